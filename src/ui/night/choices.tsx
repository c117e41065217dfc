import type { ReactElement } from "react";
import { entry } from "../../engine/entries.js";
import type { Card, Item } from "../../engine/night/climb/content.js";
import type { Choice } from "../../engine/night/climb/state.js";
import { boonLines, effectLines, effectsOf, pips, unionHint } from "../../text/night/boons.js";
import type { Spans } from "../../text/spans.js";
import { prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Prose } from "../kit/line.js";
import { type NightProps, Settling } from "./screens.js";
import { type Face, Spread } from "./spread.js";

const WIDTH = 79;
export const RARITY_COLOURS: Record<Card["rarity"], number> = {
  common: THEME.ink,
  rare: THEME.sky,
  union: THEME.spirit,
};

function CardChoice({ state: { night }, send, offer }: NightProps & { offer: string[] }): ReactElement {
  const { content, t } = useApp();
  const rerolls = night.climb?.rerolls ?? 0;
  const faces = offer.map((id): Face => {
    const card = entry(content.cards, id);
    const held = night.kit.cards[id] ?? 0;
    const rarity = card.rarity === "common" ? "" : `${t(`night.rarity.${card.rarity}`)} · `;
    return {
      id,
      name: t.text(card.name),
      note: rarity + (held > 0 ? pips(held + 1, card.ranks) : t("night.card.new")),
      colour: RARITY_COLOURS[card.rarity],
      lines: (width) => [
        ...effectLines(content, t, card, width, held),
        "",
        ...prose(t.text(card.about), width, THEME.dim),
      ],
      run: () => send({ type: "pick", card: id }),
    };
  });
  return (
    <Dialog
      title={t("night.card.title", { level: night.level - night.picks + 1 })}
      note={night.picks > 1 && t("night.card.owed", { count: night.picks - 1 })}
      width={WIDTH}
      keys={[
        rerolls > 0 && {
          keys: ["night.reroll"],
          label: t("night.card.reroll", { count: rerolls }),
          run: () => send({ type: "reroll" }),
        },
      ]}
    >
      <Settling />
      <Spread
        key={`${night.picks} ${offer.join()}`}
        faces={faces}
        below={({ id }) => (
          <Line text={{ text: unionHint(content, t, night.kit, id) ?? "", colour: THEME.spirit }} />
        )}
      />
    </Dialog>
  );
}

function ItemChoice({ state: { night }, send, choice }: NightProps & { choice: Choice }): ReactElement {
  const { content, t } = useApp();
  const leave = (): unknown => send({ type: "leave-item" });
  const wornFor = (id: string): Item | undefined => {
    const worn = night.kit.gear[entry(content.items, id).part];
    return worn === undefined ? undefined : entry(content.items, worn);
  };
  const faceOf = (item: Item): Face => ({
    id: item.id,
    name: t.text(item.name),
    note: `${t(`night.part.${item.part}`)} ${"★".repeat(item.tier)}`,
    colour: THEME.gold,
    lines: (width) => boonLines(content, t, item, width),
    run: () => send({ type: "equip", item: item.id }),
  });
  function trade({ id }: Face): ReactElement {
    const worn = wornFor(id);
    const effects =
      worn &&
      effectsOf(content, t, worn)
        .map(({ text }) => text)
        .join(", ");
    const bare = entry(content.items, id).part === "weapon" ? "night.item.first-weapon" : "night.item.free";
    const text = worn
      ? t("night.item.replaces", { name: t.text(worn.name), effects: effects ?? "" })
      : t(bare);
    return <Prose text={text} colour={worn ? THEME.warn : THEME.dim} />;
  }
  function keeping(offered: string): Face {
    const worn = wornFor(offered);
    const lines = (width: number): Spans[] => (worn ? boonLines(content, t, worn, width) : []);
    const name = worn ? t("night.item.keep", { name: t.text(worn.name) }) : t("night.item.pass");
    return {
      id: offered,
      name,
      note: worn ? t("night.item.worn") : "",
      colour: THEME.ink,
      lines,
      run: leave,
    };
  }
  const boss = night.climb && entry(content.bosses, entry(content.nightStages, night.climb.stage).lair.boss);
  const faces = choice.offer.map((id) => faceOf(entry(content.items, id)));
  const isReward = choice.of === "reward";
  return (
    <Dialog
      title={t(isReward ? "night.item.reward" : "night.item.chest")}
      width={WIDTH}
      keys={[{ keys: ["escape", "n"], label: t("night.item.leave"), run: leave }]}
    >
      <Settling />
      {isReward && boss && <Prose text={t.text(boss.farewell)} />}
      <Spread faces={isReward ? faces : [...faces, ...choice.offer.map(keeping)]} below={trade} />
    </Dialog>
  );
}

export function ChoiceDialog({ choice, ...props }: NightProps & { choice: Choice }): ReactElement {
  return choice.of === "card" ? (
    <CardChoice {...props} offer={choice.offer} />
  ) : (
    <ItemChoice {...props} choice={choice} />
  );
}
