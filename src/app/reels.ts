import type { Content } from "../content/systems/index.js";
import type { Game } from "../engine/game.js";
import { Failure } from "../storage/failure.js";
import { contentHashes, type Header, readRecording, type Take } from "../storage/recording.js";
import type { Reel } from "../ui/replay/tape.js";
import { type Context, packPaths, printFailure } from "./context.js";
import { openGame, packsWith } from "./open-game.js";

/** A reel before its screens are loaded. */
export type BareReel = Omit<Reel, "Play">;

interface Opened {
  game: Game;
  content: Content;
  hashes: Record<string, string>;
}

async function openFor({ options, t }: Context, header: Header): Promise<Opened> {
  const { game, content } = await openGame(
    header.mode,
    packsWith(header.packs, packPaths(options)),
    options.allowCode,
    (failure) => printFailure(failure, t),
  );
  return { game, content, hashes: contentHashes(game, content) };
}

function reelOf({ game, content, hashes }: Opened, path: string, { header, actions, line }: Take): BareReel {
  const changed = Object.keys(header.content).filter(
    (section) => hashes[section] !== header.content[section],
  );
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

/** Reads a recording and opens the content of each of its takes. It is refused if it cannot be played as it was. */
export async function openReels(context: Context, path: string): Promise<BareReel[]> {
  const takes = readRecording(path);
  if (takes.length === 0) throw new Failure("recording.not-one", { path, line: 1 });
  const games = new Map<string, Opened>();
  const reels: BareReel[] = [];
  for (const take of takes) {
    const key = JSON.stringify([take.header.mode, take.header.packs]);
    const opened = games.get(key) ?? (await openFor(context, take.header));
    games.set(key, opened);
    reels.push(reelOf(opened, path, take));
  }
  return reels;
}
