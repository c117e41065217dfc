import { createInterface } from "node:readline";
import type { Context } from "../../app/context.js";
import { packPaths } from "../../app/packs.js";
import { settingsFor } from "../../app/settings.js";
import { BUILT_IN, openContent } from "../../content/built-in.js";
import { watchContent } from "../../content/files.js";
import { formatProblem } from "../../content/problem.js";
import { findEntry } from "../../engine/entries.js";
import type { SoundContent } from "../../sound/content.js";
import type { Command } from "../../sound/mixer.js";
import { cueScore, formLength } from "../../sound/score.js";
import { type Output, openSpeaker } from "../../sound/speaker.js";
import { wavOf } from "../../sound/tape.js";
import { Failure } from "../../storage/failure.js";
import { writeOutput } from "../../storage/files.js";
import { inert } from "../../terminal/text.js";
import { printFailure } from "../print.js";
import { PLAYER_SCRIPT } from "../sound-source.js";

export interface SoundSubject {
  section: "cues" | "tunes";
  id: string;
}

/** Milliseconds for the last sample to leave the device. */
const DRAIN = 300;

/** What plays it from its start, and the milliseconds that a cue, or once through a tune, takes. */
function renditionOf(content: SoundContent, { section, id }: SoundSubject): [Command[], number] {
  const { instruments, cues, bands, tunes } = content;
  const load: Command[] = [{ type: "tune" }, { type: "load", content: { instruments, cues, bands, tunes } }];
  const [cue, tune] = [findEntry(cues, id), findEntry(tunes, id)];
  if (section === "cues")
    return [[...load, { type: "cue", id }], cue ? cueScore(content, cue).length * 1000 : 0];
  return [[...load, { type: "tune", id }], tune ? formLength(content, tune) * 1000 : 0];
}

/** At a terminal it plays again on Enter and whenever a file is saved, until Ctrl+C or Ctrl+D. */
function audition({ options, t }: Context, subject: SoundSubject, speaker: Output): Promise<void> {
  const packs = packPaths(options);
  async function playAgain(): Promise<void> {
    const { content, problems } = await openContent(packs);
    for (const problem of problems) console.error(formatProblem(problem, t));
    if (problems.some(({ severity }) => severity === "error")) return;
    for (const command of renditionOf(content, subject)[0]) speaker.send(command);
  }
  console.log(t("sound.preview.again"));
  watchContent([BUILT_IN, ...packs], playAgain);
  return new Promise((done) =>
    createInterface({ input: process.stdin }).on("line", playAgain).on("close", done),
  );
}

/** `preview` of a cue or a tune. Asking for it is asking for sound, so only the volumes are taken from the settings. */
export async function previewSound(
  context: Context,
  content: SoundContent,
  subject: SoundSubject,
  wav: string | undefined,
): Promise<void> {
  const { options, t } = context;
  const [commands, length] = renditionOf(content, subject);
  const seconds = Math.round(length / 100) / 10;
  if (wav !== undefined) {
    const tape = commands.map((command) => ({ at: 0, command }));
    await writeOutput(wav, wavOf(tape, length + (subject.section === "cues" ? DRAIN : 0)));
    process.stderr.write(`${inert(t("cli.wrote", { path: wav, seconds }))}\n`);
    return;
  }
  if (options.mute) throw new Failure("sound.trouble.forbidden", {}, 2);
  await new Promise<void>((done, fail) => {
    const speaker = openSpeaker(
      PLAYER_SCRIPT,
      (fault) => fail(new Failure(`sound.trouble.${fault}`)),
      () => {
        const { music, effects } = settingsFor(context);
        console.log(inert(t("sound.preview.playing", { id: subject.id, seconds })));
        for (const command of [{ type: "volumes", music, effects } as const, ...commands])
          speaker.send(command);
        if (process.stdin.isTTY) void audition(context, subject, speaker).then(done);
        else setTimeout(done, length + DRAIN);
      },
    );
  }).catch((failure: Failure) => {
    printFailure(failure, t);
    process.exitCode = failure.exitCode;
  });
  // The watchers of files, and the player, would keep the command alive.
  process.exit();
}
