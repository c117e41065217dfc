import { type ReactElement, useState } from "react";
import type { Translator } from "../../content/translator.js";
import type { Mode } from "../../engine/game.js";
import { clip } from "../../terminal/text.js";
import { type SavedGame, useT } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { dim } from "../kit/spans.js";
import { TextField } from "../kit/text-field.js";
import { THEME } from "../theme.js";

/** In cells. */
const LONGEST_NAME = 24;

export function describeSave({ mode, summary }: SavedGame, t: Translator): string {
  return summary ? t(`${mode}.summary`, summary) : t("title.unreadable");
}

interface SlotsProps {
  saves: readonly SavedGame[];
  onClose(): void;
}

export function SlotsDialog({
  saves,
  onPick,
  onClose,
}: SlotsProps & { onPick(mode: Mode, slot: string): void }): ReactElement {
  const t = useT();
  const items = saves.map((save) => ({
    id: `${save.mode}/${save.slot}`,
    label: [clip(save.slot, LONGEST_NAME), dim(` · ${t(`mode.${save.mode}`)}`)],
    right: clip(describeSave(save, t), 32),
    run: () => onPick(save.mode, save.slot),
  }));
  return (
    <Dialog title={t("title.continue")} width={78} onClose={onClose}>
      <Menu items={items} rows={14} />
    </Dialog>
  );
}

export function NewSlotDialog({
  saves,
  onPick,
  onClose,
}: SlotsProps & { onPick(slot: string): void }): ReactElement {
  const t = useT();
  const [typed, setTyped] = useState("");
  const taken = (name: string): boolean =>
    saves.some(({ mode, slot }) => mode === "campaign" && slot === name);
  const suggestions = Array.from({ length: saves.length + 1 }, (_, index) =>
    t("title.slot-name", { number: index + 1 }),
  );
  const suggested = suggestions.find((name) => !taken(name)) ?? "";
  const name = typed.trim() || suggested;
  return (
    <Dialog
      title={t("title.new")}
      onClose={onClose}
      keys={[!taken(name) && { keys: ["enter"], label: t("key.start"), run: () => onPick(name) }]}
    >
      <Prose text={t("title.name-slot")} />
      <Line />
      <TextField value={typed} placeholder={suggested} longest={LONGEST_NAME} onChange={setTyped} />
      <Prose text={taken(name) ? t("title.slot-taken") : ""} colour={THEME.warn} />
    </Dialog>
  );
}

interface ModeDialogProps {
  title: string;
  modes: readonly Mode[];
  onPick(mode: Mode): void;
  onClose(): void;
}

export function ModeDialog({ title, modes, onPick, onClose }: ModeDialogProps): ReactElement {
  const t = useT();
  return (
    <Dialog title={title} height={modes.length + 5} onClose={onClose}>
      <Menu
        items={modes.map((mode) => ({ id: mode, label: t(`mode.${mode}`), run: () => onPick(mode) }))}
        detail={({ id }) => (
          <>
            <Line />
            <Prose text={t(`mode.${id}.about`)} colour={THEME.dim} />
          </>
        )}
      />
    </Dialog>
  );
}
