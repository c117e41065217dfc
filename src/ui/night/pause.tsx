import { type ReactElement, useState } from "react";
import { signed } from "../../content/translator.js";
import { entry, findEntry } from "../../engine/entries.js";
import { heldCards } from "../../engine/night/climb/build.js";
import { keptAtDeath } from "../../engine/night/climb/climb.js";
import { PARTS } from "../../engine/night/climb/content.js";
import { damageShares, shareOf } from "../../engine/night/climb/shares.js";
import { OTHER_SOURCES } from "../../engine/night/climb/state.js";
import { keysOf } from "../../engine/records.js";
import type { MenuItem } from "../../text/menu-item.js";
import { bar } from "../../text/meters.js";
import { boonLines, placesText, RARITY_COLOURS, totalOf, unionHint } from "../../text/night/boons.js";
import { cell, dim, gold, padded, prose, type Spans, styled } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useBookAndSettings } from "../app/book-and-settings.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Confirm, Dialog } from "../kit/dialog.js";
import { Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, PANEL_EDGES, Row } from "../kit/panel.js";
import { useKeeper } from "./keeper.js";
import { CardIcon, ICON } from "./scene/icon.js";
import { HALT_WIDTH, type HaltProps } from "./screens.js";

const LIST = 36;
const DETAIL = HALT_WIDTH - PANEL_EDGES - LIST - 2;
const BAR = 8;

/** Closing the game here costs the same as giving up, and the prompt says so. */
export function GiveUp({ state, send, climb, onNo }: HaltProps & { onNo(): void }): ReactElement {
  const { content, t } = useApp();
  // Before a first card, there is nothing to lose.
  const hasLittle = !useKeeper({ state, send }).shows("cards.choice");
  return (
    <Confirm
      title={t("night.quit.title")}
      text={t(hasLittle ? "night.quit.first" : "night.quit.text", {
        percent: 100 - keptAtDeath(content, climb.streak),
      })}
      yes={t("night.quit.yes")}
      onYes={() => send({ type: "abandon" })}
      onNo={onNo}
    />
  );
}

interface Entry extends MenuItem {
  icon?: string;
  lines?: Spans[];
}

/** The ways out, and under them the build: each card with its share of the damage, and its effect when selected. */
export function Pause({ resume, ...props }: HaltProps & { resume(): void }): ReactElement {
  const { content, t } = useApp();
  const rows = Math.min(28, useSize().rows - 9);
  const [quitting, setQuitting] = useState(false);
  const [selected, setSelected] = useState("resume");
  const asides = useBookAndSettings("night");
  if (asides.dialog) return asides.dialog;
  if (quitting) return <GiveUp {...props} onNo={() => setQuitting(false)} />;
  const { climb, send } = props;
  const { night } = props.state;
  const { kit } = night;

  const held = heldCards(content, kit);
  const cards = held.map((card): Entry => {
    const rank = kit.cards[card.id] ?? 0;
    const share = shareOf(content, kit, climb, card);
    const isTransformed = held.some(({ transforms }) => transforms === card.id);
    const percent = isTransformed
      ? dim("→")
      : "dealt" in share
        ? gold(`${share.dealt}%`)
        : share.adds !== 0 && dim(`${signed(share.adds)}%`);
    const hint = unionHint(content, t, kit, card.id);
    return {
      id: `card ${card.id}`,
      icon: card.id,
      label: styled(t.text(card.name), { colour: RARITY_COLOURS[card.rarity] }),
      right: [card.ranks > 1 && dim(`${rank}/${card.ranks}`), cell(percent, 6, "right")],
      lines: [
        ...boonLines(content, t, totalOf(card, rank), DETAIL),
        ...(hint ? prose(hint, DETAIL, THEME.spirit) : []),
      ],
    };
  });
  const gear = PARTS.flatMap((part) => kit.gear[part] ?? []).map((id): Entry => {
    const item = entry(content.items, id);
    const [label, right] = [t.text(item.name), dim(t(`night.part.${item.part}`))];
    return { id: `item ${id}`, icon: id, label, right, lines: boonLines(content, t, item, DETAIL) };
  });
  const items: Entry[] = [
    { id: "resume", label: t("night.pause.resume"), run: resume },
    climb.practice
      ? { id: "quit", label: t("night.practice.stop"), run: () => send({ type: "abandon" }) }
      : { id: "quit", label: t("night.quit.title"), run: () => setQuitting(true) },
    ...asides.items,
    ...cards,
    ...gear,
  ];

  function sourceName(source: string): string {
    const other = keysOf(OTHER_SOURCES).find((name) => OTHER_SOURCES[name] === source);
    return other ? t(`night.pause.source.${other}`) : t.text(findEntry(content.weapons, source)?.name ?? {});
  }
  const chart = damageShares(climb).map(([source, percent]) => [
    cell(sourceName(source), DETAIL - BAR - 5),
    bar(percent / 100, BAR, THEME.gold),
    cell(`${percent}%`, 5, "right"),
  ]);
  const key =
    cards.length > 0 ? prose(t("night.pause.shares"), DETAIL, THEME.dim) : [dim(t("night.pause.no-cards"))];
  const chosen = items.find(({ id }) => id === selected);
  const iconRows = chosen?.icon ? ICON.rows : 0;
  const lines = chosen?.lines ?? [...chart.slice(0, rows - 4), "", ...key];
  return (
    <Dialog
      title={t("night.pause.title")}
      note={placesText(content, t, night)}
      width={HALT_WIDTH}
      onClose={resume}
      keys={[{ keys: ["pause"], run: resume }]}
    >
      <Row>
        <Column width={LIST}>
          <Menu items={items} rows={rows} initial={selected} onSelect={({ id }) => setSelected(id)} />
        </Column>
        <Column width={2} />
        <Column width={DETAIL}>
          {chosen?.icon && <CardIcon id={chosen.icon} />}
          <Lines lines={padded(lines, Math.min(rows, Math.max(12, iconRows + lines.length)) - iconRows)} />
        </Column>
      </Row>
      {!climb.practice && <Prose text={t("night.pause.warning")} colour={THEME.warn} />}
    </Dialog>
  );
}
