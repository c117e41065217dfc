import type { Context } from "../../app/context.js";
import type { RecordedRun } from "../../app/recorded-runs.js";
import { settingsFor } from "../../app/settings.js";
import type { Command } from "../../sound/mixer.js";
import { Soundtrack } from "../../sound/soundtrack.js";
import { samplesIn, wavOf } from "../../sound/tape.js";
import { LONGEST_WAV_SAMPLES } from "../../sound/wav.js";
import { Failure } from "../../storage/failure.js";
import { writeOutput } from "../../storage/files.js";
import { readSettings, type Settings } from "../../storage/settings.js";
import { Asciicast } from "../../terminal/asciicast.js";
import { type Clock, FakeClock } from "../../terminal/clock.js";
import { inert } from "../../terminal/text.js";
import { SMALLEST } from "../../ui/display/settings.js";
import { FRAME, film } from "../../ui/replay/film.js";
import { withScreens } from "../../ui/replay/timeline.js";
import type { SoundSource } from "../../ui/sound/context.js";
import { printJson } from "../print.js";

export interface ExportOptions {
  cast?: string;
  wav?: string;
  size?: { columns: number; rows: number };
}

/** A cast shows every second frame, which is as much as its players draw. */
const CAST_EVERY = 2;
/** Frames between two chances for a signal to be answered. */
const BREATHE_EVERY = 120;

/** Sound that goes to a tape. */
function tapeSource(clock: Clock, tape: { at: number; command: Command }[]): SoundSource {
  const output = { send: (command: Command) => tape.push({ at: clock.now(), command }) };
  return {
    isForbidden: false,
    takeOffer: () => false,
    open(onOpen) {
      onOpen(new Soundtrack(output, clock));
      return () => undefined;
    },
  };
}

/** The player's language and look, at the game's usual pace and volumes, so that a cast and a WAV always keep time. */
function filmSettings(context: Context): Settings {
  const { language, ascii, highContrast } = settingsFor(context);
  return readSettings({ ascii, highContrast, sound: true }, language);
}

/** `replay --cast` and `--wav`. */
export async function exportReplay(
  context: Context,
  bare: RecordedRun[],
  asked: ExportOptions,
): Promise<void> {
  const { options, t } = context;
  const { size = SMALLEST } = asked;
  const settings = filmSettings(context);
  const clock = new FakeClock();
  const tape: { at: number; command: Command }[] = [];
  const cast = new Asciicast(size.columns, size.rows, t("app.name"));
  const sound = asked.wav === undefined ? undefined : tapeSource(clock, tape);
  let frame = 0;
  for (const screen of film(await Promise.all(bare.map(withScreens)), settings, size, sound)) {
    if (asked.cast !== undefined && frame % CAST_EVERY === 0)
      cast.show(clock.now(), screen.cells(), settings.ascii);
    clock.advance(FRAME);
    if (++frame % BREATHE_EVERY === 0) await new Promise(setImmediate);
  }
  const length = clock.now();
  if (asked.wav !== undefined && samplesIn(length) > LONGEST_WAV_SAMPLES)
    throw new Failure("recording.too-long", { path: asked.wav }, 2);
  if (asked.cast !== undefined) await writeOutput(asked.cast, cast.finish(length, size.rows));
  if (asked.wav !== undefined) await writeOutput(asked.wav, wavOf(tape, length));
  const seconds = Math.round(length / 100) / 10;
  if (options.json) printJson({ cast: asked.cast, wav: asked.wav, seconds });
  else
    for (const path of [asked.cast, asked.wav].flatMap((written) => written ?? []))
      process.stderr.write(`${inert(t("cli.wrote", { path, seconds }))}\n`);
}
