import { type ReactElement, useState } from "react";
import type { Host } from "../../app/host.js";
import { MODES, type Mode } from "../../engine/game.js";
import type { SavedGame } from "../../storage/slot-list.js";
import type { MenuItem } from "../../text/menu-item.js";
import { describeSave } from "../../text/slot-names.js";
import { dim, gold } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Gap, Line, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import type { RuleBook } from "../rule-book/dialog.js";
import { useTune } from "../sound/context.js";
import { SoundOffer, useSoundOffer } from "../sound/offer.js";
import { SettingsDialog } from "./settings.js";
import { DailyDialog, ModeDialog, NewSlotDialog, SlotsDialog } from "./title-dialogs.js";
import { type TitleItem, TitleScene } from "./title-scene.js";

interface TitleProps {
  host: Host;
  initial: TitleItem | undefined;
  onPlay(mode: Mode, slot?: string): void;
  onCollection(): void;
}

type Item = MenuItem & { id: TitleItem };

const MENU_WIDTH = 28;

export function Title({ host, initial, onPlay, onCollection }: TitleProps): ReactElement {
  const { t } = useApp();
  const { columns, rows } = useSize();
  const [saves, setSaves] = useState(() => host.savedGames());
  const [dialog, setDialog] = useState<"continue" | "new" | "arcade" | "daily" | "book" | "settings">();
  // The rule book quotes every system's rules, which the first screen should not wait for.
  const [book, setBook] = useState<{ RuleBook: typeof RuleBook }>();
  async function openBook(): Promise<void> {
    setBook(await import("../rule-book/dialog.js"));
    setDialog("book");
  }
  const close = (): void => setDialog(undefined);
  const [latest] = saves;
  const [selected, setSelected] = useState<TitleItem>(initial ?? (latest ? "continue" : "new"));
  const offersSound = useSoundOffer();
  useTune("title");
  const arcade = MODES.filter((mode) => mode !== "campaign");

  function remove({ mode, slot }: SavedGame): void {
    host.remove(mode, slot);
    setSaves(host.savedGames());
    close();
  }

  const item = (id: TitleItem, run: () => void, refusal?: string | false): Item => ({
    id,
    label: t(`title.${id}`),
    run,
    refusal: refusal || undefined,
  });
  const items = [
    item("continue", () => setDialog("continue"), !latest && t("title.no-saves")),
    item("new", () => setDialog("new")),
    item("arcade", () => setDialog("arcade")),
    item("daily", () => setDialog("daily")),
    item("collection", onCollection),
    item("book", openBook),
    item("settings", () => setDialog("settings")),
    item("quit", host.quit),
  ];
  function about({ id, refusal }: Item): string {
    if (id !== "continue") return t(`title.${id}.about`);
    return latest ? `${latest.slot}\n${describeSave(latest, t)}` : (refusal ?? "");
  }
  const overlays = {
    settings: <SettingsDialog onClose={close} />,
    continue: <SlotsDialog saves={saves} onPick={onPlay} onRemove={remove} onClose={close} />,
    new: <NewSlotDialog saves={saves} onPick={(slot) => onPlay("campaign", slot)} onClose={close} />,
    arcade: <ModeDialog title={t("title.arcade")} modes={arcade} onPick={onPlay} onClose={close} />,
    daily: <DailyDialog seed={host.today()} saves={saves} onPick={onPlay} onClose={close} />,
    book: book && <book.RuleBook onClose={close} />,
  };
  return (
    <Screen
      title={gold(t("app.name"))}
      status={dim(`v${host.version}`)}
      help={t("title.help")}
      keys={[useLookKey(), { keys: ["title.quit"], label: t("key.quit"), run: host.quit }]}
      overlay={dialog && overlays[dialog]}
    >
      <Row grow>
        <TitleScene
          at={selected}
          columns={columns - MENU_WIDTH}
          rows={rows - SCREEN_EDGES - Number(offersSound)}
        />
        <Column width={MENU_WIDTH}>
          <Panel grow>
            <Line />
            <Prose text={t("title.tagline")} colour={THEME.spirit} />
            <Line />
            <Menu
              items={items}
              initial={selected}
              onSelect={({ id }) => setSelected(id)}
              detail={(chosen) => (
                <>
                  <Gap />
                  <Prose text={about(chosen)} colour={THEME.dim} />
                </>
              )}
            />
          </Panel>
        </Column>
      </Row>
      {offersSound && <SoundOffer />}
    </Screen>
  );
}
