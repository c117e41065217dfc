import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { type Context, savesFolder } from "../../app/context.js";
import { modeEntry, modeNamed } from "../../app/modes/index.js";
import { playableContent } from "../../app/packs.js";
import type { Params } from "../../engine/game.js";
import { readExport } from "../../storage/export.js";
import { Failure } from "../../storage/failure.js";
import { seal } from "../../storage/format.js";
import { replaceFile } from "../../storage/lines.js";
import { adoptSave, type Listed, listSlots, type Save, withSlot } from "../../storage/slots.js";
import { inert, padEnd, widthOf } from "../../terminal/text.js";
import { printJson } from "../print.js";

export interface SlotOptions {
  mode?: string;
  slot?: string;
  yes?: boolean;
}

function say({ options, t }: Context, key: string, params: Params): void {
  if (options.json) printJson({ ok: true, ...params });
  else process.stdout.write(`${inert(t.unchecked(key, params))}\n`);
}

/** Anything but a yes, the end of input included, changes nothing. */
async function confirm(question: string, { yes }: SlotOptions): Promise<void> {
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

function findSlot({ options }: Context, slot: string, { mode }: SlotOptions): Listed {
  const all = listSlots(savesFolder(options), mode === undefined ? undefined : [modeNamed(mode)]);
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

export function listSaves({ options, t }: Context): void {
  const folder = savesFolder(options);
  const slots = listSlots(folder);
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
  const lines = slots.map(({ mode, slot, save }) =>
    [
      padEnd(inert(slot), width),
      padEnd(mode, 10),
      save ? t.unchecked(`${mode}.summary`, save.summary) : t("title.unreadable"),
    ].join(""),
  );
  process.stdout.write(
    `${(lines.length > 0 ? lines : [t("saves.none", { path: folder })]).map(inert).join("\n")}\n`,
  );
}

export async function exportSave(
  context: Context,
  slot: string,
  path: string | undefined,
  asked: SlotOptions,
): Promise<void> {
  const { save } = findSlot(context, slot, asked);
  if (!save) throw new Failure("saves.unreadable", { slot });
  if (path === undefined) {
    printJson(seal(save, 1));
    return;
  }
  if (existsSync(path)) await confirm(context.t("saves.confirm-replace", { what: path }), asked);
  replaceFile(path, `${JSON.stringify(seal(save, 1))}\n`);
  say(context, "saves.exported", { slot, path });
}

/** Anyone can work out a checksum, so the state must open too, and its summary is made afresh. */
async function vetted(save: Save, path: string): Promise<Save> {
  const [game, content] = await Promise.all([modeEntry(save.mode).game(), playableContent([])]);
  try {
    const state = game.restore(content, save.state);
    if (state !== undefined && save.slot.trim() !== "") {
      game.view(content, state);
      game.legalActions(content, state);
      return { ...save, summary: game.summary(state) };
    }
  } catch {
    // The rules tripped over its shape, which is the same answer.
  }
  throw new Failure("saves.not-a-save", { path });
}

export async function importSave(context: Context, path: string, asked: SlotOptions): Promise<void> {
  const { options, t } = context;
  const save = await vetted(readExport(path), path);
  const slot = (asked.slot ?? save.slot).normalize("NFC");
  const folder = savesFolder(options);
  if (listSlots(folder, [save.mode]).some((each) => each.slot === slot)) {
    await confirm(t("saves.confirm-replace", { what: slot }), asked);
  }
  for (const pack of adoptSave(folder, slot, save))
    process.stderr.write(`${inert(t("saves.without-pack", { path: pack }))}\n`);
  say(context, "saves.imported", { slot, mode: save.mode });
}

export async function deleteSave(context: Context, slot: string, asked: SlotOptions): Promise<void> {
  const { mode } = findSlot(context, slot, asked);
  await confirm(context.t("saves.confirm-delete", { slot }), asked);
  withSlot(savesFolder(context.options), mode, slot, (held) => held.erase());
  say(context, "saves.deleted", { slot, mode });
}
