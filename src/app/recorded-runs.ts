import { gameVersion } from "../content/built-in.js";
import type { Content } from "../content/systems/index.js";
import type { Game, Typed } from "../engine/game.js";
import { Failure, type Warn } from "../storage/failure.js";
import { readInput } from "../storage/files.js";
import { contentHashes, type Header, parseRecording, type RecordingPart } from "../storage/recording.js";
import type { Context } from "./context.js";
import { loadGame } from "./load-game.js";
import { packsOfRecording } from "./packs.js";

/** One run of a recording, with the rules and content that it was played on. */
export interface RecordedRun {
  game: Game;
  content: Content;
  start: unknown;
  /** `line` is in the recording's file. */
  actions: readonly { line: number; action: Typed }[];
}

interface Opened {
  game: Game;
  content: Content;
  hashes: Record<string, string>;
}

async function openFor({ options }: Context, header: Header, warn: Warn): Promise<Opened> {
  const { game, content } = await loadGame(
    header.mode,
    packsOfRecording(header.packs, options),
    options.allowCode,
    warn,
  );
  return { game, content, hashes: contentHashes(game, content) };
}

function runOf(
  { game, content, hashes }: Opened,
  path: string,
  { header, actions, line }: RecordingPart,
): RecordedRun {
  const changed = Object.keys(header.content).filter(
    (section) => hashes[section] !== header.content[section],
  );
  const { version } = header;
  if (changed.length > 0 && version !== gameVersion())
    throw new Failure("recording.other-version", { path, version, now: gameVersion() });
  if (changed.length > 0) {
    throw new Failure("recording.other-content", {
      path,
      sections: changed.join(", "),
      packs: header.packs.join(", ") || "-",
    });
  }
  const start = game.restore(content, header.state);
  if (start === undefined) throw new Failure("recording.bad-line", { path, line });
  return {
    game,
    content,
    start,
    actions: actions.map(({ line, action: raw }) => {
      const action = game.parseAction(raw);
      if (!action) throw new Failure("recording.bad-line", { path, line });
      return { line, action };
    }),
  };
}

/** Reads a recording and opens the content of each of its parts. It is refused if it cannot be played as it was. */
export async function openRecording(context: Context, path: string, warn: Warn): Promise<RecordedRun[]> {
  const parts = parseRecording(path, await readInput(path));
  if (parts.length === 0) throw new Failure("recording.not-one", { path, line: 1 });
  const games = new Map<string, Opened>();
  const runs: RecordedRun[] = [];
  for (const part of parts) {
    const key = JSON.stringify([part.header.mode, part.header.packs]);
    const opened = games.get(key) ?? (await openFor(context, part.header, warn));
    games.set(key, opened);
    runs.push(runOf(opened, path, part));
  }
  return runs;
}
