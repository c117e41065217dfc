import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { type Context, savesFolder } from "../../app/context.js";
import { loadGame } from "../../app/load-game.js";
import { modeNamed } from "../../app/modes/index.js";
import { packsOfSave } from "../../app/packs.js";
import { adoptSave, readImport } from "../../app/saved-games.js";
import { MODES, type Mode } from "../../engine/game.js";
import { type Message, message } from "../../engine/messages.js";
import { shareCodeOf } from "../../engine/share-code.js";
import { Failure } from "../../storage/failure.js";
import { writeOutput } from "../../storage/files.js";
import { seal } from "../../storage/format.js";
import { listSlots, type SavedGame } from "../../storage/slot-list.js";
import { withSlot } from "../../storage/slots.js";
import { inert, padEnd, widthOf } from "../../terminal/text.js";
import { describeSave } from "../../text/slot-names.js";
import { printFailure, printJson } from "../print.js";

export interface SavesOptions {
  mode?: string;
  slot?: string;
  yes?: boolean;
}

function say({ options, t }: Context, done: Message): void {
  if (options.json) printJson({ ok: true, ...done.params });
  else process.stdout.write(`${inert(t.message(done))}\n`);
}

/** A folder that cannot be read is an error, but does not hide the slots in the others. */
function slotsIn({ options, t }: Context, modes: readonly Mode[]): SavedGame[] {
  const failures = new Map<string, Failure>();
  const slots = listSlots(savesFolder(options), modes, (failure) => failures.set(failure.message, failure));
  const [first] = failures.values();
  if (first && slots.length === 0) throw first;
  for (const failure of failures.values()) printFailure(failure, t);
  return slots;
}

/** Anything but a yes, the end of input included, changes nothing. */
async function confirm(question: string, { yes }: SavesOptions): Promise<void> {
  if (yes) return;
  process.stderr.write(`${inert(question)} [y/N] `);
  for await (const answer of createInterface({ input: process.stdin })) {
    // ㅛ is what y types with a Korean input method on.
    if (/^\s*(y|yes|ㅛ|예|네)\s*$/i.test(answer)) return;
    break;
  }
  if (!process.stdin.isTTY) process.stderr.write("\n");
  throw new Failure("saves.not-confirmed");
}

function findSlot(context: Context, slot: string, { mode }: SavesOptions): SavedGame {
  const all = slotsIn(context, mode === undefined ? MODES : [modeNamed(mode)]);
  const [found, ...others] = all.filter((each) => each.slot === slot);
  if (!found) throw new Failure("saves.no-such-slot", { slot });
  if (others.length > 0) {
    throw new Failure(
      "saves.which-mode",
      { slot, known: [found, ...others].map((each) => each.mode).join(", ") },
      2,
    );
  }
  return found;
}

export function listSaves(context: Context): void {
  const { options, t } = context;
  const folder = savesFolder(options);
  const slots = slotsIn(context, MODES);
  if (options.json) {
    const described = slots.map(({ mode, slot, save }) => ({
      mode,
      slot,
      savedAt: save ? new Date(save.savedAt).toISOString() : null,
      summary: save?.summary ?? null,
    }));
    printJson({ folder, slots: described });
    return;
  }
  const width = Math.max(0, ...slots.map(({ slot }) => widthOf(inert(slot)))) + 2;
  const lines = slots.map(
    (row) => padEnd(inert(row.slot), width) + padEnd(row.mode, 10) + describeSave(row, t),
  );
  process.stdout.write(
    `${(lines.length > 0 ? lines : [t("saves.none", { path: folder })]).map(inert).join("\n")}\n`,
  );
}

export async function exportSave(
  context: Context,
  slot: string,
  path: string | undefined,
  asked: SavesOptions,
): Promise<void> {
  const { save } = findSlot(context, slot, asked);
  if (!save) throw new Failure("saves.unreadable", { slot });
  // A copy holds its original's name, and must not be imported over it.
  const exported = seal({ ...save, slot }, 1);
  if (path === undefined) {
    printJson(exported);
    return;
  }
  if (existsSync(path)) await confirm(context.t("saves.confirm-replace", { what: path }), asked);
  await writeOutput(path, `${JSON.stringify(exported)}\n`);
  say(context, message("saves.exported", { slot, path }));
}

/** Prints the share code of the run in a slot. */
export async function printCode(context: Context, slot: string, asked: SavesOptions): Promise<void> {
  const { save } = findSlot(context, slot, asked);
  if (!save) throw new Failure("saves.unreadable", { slot });
  const { paths } = packsOfSave(save, context.options);
  const { game, content } = await loadGame(save.mode, paths, context.options.allowCode, (failure) =>
    printFailure(failure, context.t),
  );
  const state = game.restore(content, save.state);
  const code = state === undefined ? undefined : shareCodeOf(game, state);
  if (code === undefined) throw new Failure("saves.unreadable", { slot });
  if (context.options.json) printJson({ code });
  else process.stdout.write(`${code}\n`);
}

export async function importSave(context: Context, path: string, asked: SavesOptions): Promise<void> {
  const { options, t } = context;
  const save = await readImport(path);
  const slot = (asked.slot ?? save.slot).normalize("NFC");
  const folder = savesFolder(options);
  if (listSlots(folder, [save.mode]).some((each) => each.slot === slot)) {
    await confirm(t("saves.confirm-replace", { what: slot }), asked);
  }
  for (const pack of adoptSave(options, slot, save))
    process.stderr.write(`${inert(t("saves.without-pack", { path: pack }))}\n`);
  say(context, message("saves.imported", { slot, mode: save.mode }));
}

export async function deleteSave(context: Context, slot: string, asked: SavesOptions): Promise<void> {
  const { mode } = findSlot(context, slot, asked);
  await confirm(context.t("saves.confirm-delete", { slot }), asked);
  withSlot(savesFolder(context.options), mode, slot, (held) => held.erase(), context.options);
  say(context, message("saves.deleted", { slot, mode }));
}
