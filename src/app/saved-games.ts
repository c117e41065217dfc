// Saves that are not open: checking one, and putting one in a slot.
import type { Game } from "../engine/game.js";
import { Failure } from "../storage/failure.js";
import { readExport, type Save } from "../storage/save.js";
import { withSlot } from "../storage/slots.js";
import { type Options, savesFolder } from "./context.js";
import { modeEntry } from "./modes/index.js";
import { locatePacks, playableContent, remember } from "./packs.js";

/** The path of the first field that fails the mode's schema, such as `state.shop.cash`. */
export function firstBadField(game: Game, state: unknown): string | undefined {
  const issue = game.schema?.safeParse(state).error?.issues[0];
  return issue && ["state", ...issue.path.map(String)].join(".");
}

/** Anyone can work out a checksum, so the state must open too, and its summary is made afresh. */
export async function readImport(path: string): Promise<Save> {
  const save = await readExport(path);
  const [game, content] = await Promise.all([modeEntry(save.mode).game(), playableContent([])]);
  try {
    const state = game.restore(content, save.state);
    if (state !== undefined && save.slot.trim() !== "") {
      game.view(content, state);
      game.legalActions(content, state);
      return { ...save, summary: game.summary(state) };
    }
  } catch {
    // A state that makes the rules throw is refused like any other bad one.
  }
  const field = firstBadField(game, save.state);
  throw field ? new Failure("saves.bad-field", { path, field }) : new Failure("saves.not-a-save", { path });
}

/** Puts a save in a slot, without the packs that are not on this machine. Returns those. */
export function adoptSave(options: Options, name: string, save: Save): string[] {
  const { found, missing } = locatePacks(save, options);
  withSlot(
    savesFolder(options),
    save.mode,
    name,
    (slot) => slot.write({ ...save, ...remember(found) }),
    options,
  );
  return missing;
}
