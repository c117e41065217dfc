import { type ReactElement, useState } from "react";
import { MODES, type Mode } from "../../engine/game.js";
import { dailySlot } from "../../storage/daily.js";
import type { SavedGame } from "../../storage/slot-list.js";
import { clip } from "../../terminal/text.js";
import { seedNote } from "../../text/seed.js";
import { describeSave, isTaken, LONGEST_NAME, suggestedName } from "../../text/slot-names.js";
import { dim } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useT } from "../host.js";
import { Confirm, Dialog } from "../kit/dialog.js";
import { Line, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { TextField } from "../kit/text-field.js";

interface SlotsProps {
  saves: readonly SavedGame[];
  onClose(): void;
}

interface PickProps extends SlotsProps {
  onPick(mode: Mode, slot: string): void;
  onRemove(save: SavedGame): void;
}

export function SlotsDialog({ saves, onPick, onRemove, onClose }: PickProps): ReactElement {
  const t = useT();
  const [selected, setSelected] = useState(0);
  const [removing, setRemoving] = useState<SavedGame>();
  if (removing) {
    const text = t("saves.confirm-delete", { slot: removing.slot });
    return (
      <Confirm
        title={t("title.continue")}
        text={text}
        yes={t("key.delete")}
        onYes={() => onRemove(removing)}
        onNo={() => setRemoving(undefined)}
      />
    );
  }
  const items = saves.map((save, index) => ({
    id: String(index),
    label: [clip(save.slot, LONGEST_NAME), dim(` · ${t(`mode.${save.mode}`)}`)],
    right: clip(describeSave(save, t), 32),
    run: () => onPick(save.mode, save.slot),
  }));
  return (
    <Dialog
      title={t("title.continue")}
      width={78}
      onClose={onClose}
      keys={[{ keys: ["title.delete"], label: t("key.delete"), run: () => setRemoving(saves[selected]) }]}
    >
      <Menu
        items={items}
        rows={14}
        initial={String(selected)}
        onSelect={({ id }) => setSelected(Number(id))}
      />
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
  const suggested = suggestedName(saves, t);
  const name = typed.trim() || suggested;
  return (
    <Dialog
      title={t("title.new")}
      onClose={onClose}
      keys={[!isTaken(saves, name) && { keys: ["enter"], label: t("key.start"), run: () => onPick(name) }]}
    >
      <Prose text={t("title.name-slot")} />
      <Line />
      <TextField value={typed} placeholder={suggested} longest={LONGEST_NAME} onChange={setTyped} />
      <Prose text={isTaken(saves, name) ? t("title.slot-taken") : ""} colour={THEME.warn} />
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

interface DailyProps extends SlotsProps {
  seed: string;
  onPick(mode: Mode, slot: string): void;
}

export function DailyDialog({ seed, saves, onPick, onClose }: DailyProps): ReactElement {
  const t = useT();
  const slot = dailySlot(seed);
  const items = MODES.map((mode) => {
    const begun = saves.find((save) => save.mode === mode && save.slot === slot);
    return {
      id: mode,
      label: t(`mode.${mode}`),
      right: begun ? clip(describeSave(begun, t), 36) : dim(t("title.daily.fresh")),
      run: () => onPick(mode, slot),
    };
  });
  return (
    <Dialog title={t("title.daily")} note={seedNote(t, seed)} onClose={onClose}>
      <Menu items={items} />
      <Line />
      <Prose text={t("title.daily.rules")} colour={THEME.dim} />
    </Dialog>
  );
}
