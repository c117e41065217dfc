import { type ReactElement, useState } from "react";
import { signed } from "../../content/translator.js";
import { entry, findEntry } from "../../engine/entries.js";
import { armFor, buildOf, heldCards, plainArm, weaponOf } from "../../engine/night/climb/build.js";
import { FAMILY_OF, type Item } from "../../engine/night/climb/content.js";
import { glazable, isGlaze } from "../../engine/night/climb/glazes.js";
import { isArrivingGuided } from "../../engine/night/climb/guide.js";
import { isChoosingWeapons, passWisps, withCard } from "../../engine/night/climb/offers.js";
import { suitOf } from "../../engine/night/climb/power.js";
import type { Choice, Night } from "../../engine/night/climb/state.js";
import {
  boonLines,
  cardAdvice,
  effectLines,
  effectList,
  pips,
  placesText,
  RARITY_COLOURS,
  rankHeld,
} from "../../text/night/boons.js";
import { waitingAtCards } from "../../text/night/introductions.js";
import type { Spans } from "../../text/spans.js";
import { DOT, joined, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { type AppState, useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Lines, Prose } from "../kit/line.js";
import { useNewIdea } from "../kit/new-idea.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { Glazing } from "./glazing.js";
import { useKeeper } from "./keeper.js";
import { hueOfGlaze } from "./scene/shine.js";
import { type NightProps, Settling } from "./screens.js";
import { type Face, Spread } from "./spread.js";

const WIDTH = 79;

/** A card as it would be taken: its next rank. */
export function cardFace(
  { content, t }: Pick<AppState, "content" | "t">,
  { kit, climb, level }: Night,
  id: string,
  run: () => void,
): Face {
  const taken = entry(content.cards, id);
  const held = kit.cards[id] ?? 0;
  const rank = withCard(content, { kit, level }, id).cards[id] ?? 1;
  // A rank of a weapon that has been transformed goes to what it became.
  const card = heldCards(content, kit).find(({ transforms }) => transforms === id) ?? taken;
  const weapon = findEntry(content.weapons, weaponOf(card) ?? "");
  const family = weapon && FAMILY_OF[weapon.form];
  // The border has room for one word. A weapon's rarity is left to the colour of its name.
  const isRanked = card.rarity === "common" || card.rarity === "rare";
  const kind =
    family && isRanked
      ? t(`night.family.${family}`)
      : card.rarity !== "common" && t(`night.rarity.${card.rarity}`);
  const stage = findEntry(content.nightStages, climb?.stage ?? "");
  const arm = weapon && (armFor(content, kit, buildOf(content, kit), card.id) ?? plainArm(weapon));
  const suit = arm ? suitOf(content.nightRules, stage, arm) - 100 : 0;
  return {
    id,
    icon: card.id,
    name: t.text(card.name),
    note: (kind ? `${kind} · ` : "") + (rank > 1 ? pips(rank, taken.ranks) : t("night.card.new")),
    colour: card.rarity === "glaze" ? hueOfGlaze(content, card) : RARITY_COLOURS[card.rarity],
    lines: (width) => [
      ...(held === 0 && rank > 1 ? prose(t("night.card.arrives", { rank }), width, THEME.gold) : []),
      ...effectLines(content, t, card, width, rankHeld(content, kit, card), rank - held),
      ...(suit === 0
        ? []
        : prose(t("night.lie.here", { amount: signed(suit) }), width, suit > 0 ? THEME.gold : THEME.bad)),
      ...prose(t.text(card.about), width, THEME.dim),
    ],
    run,
  };
}

function CardChoice({ state, send, offer }: NightProps & { offer: string[] }): ReactElement {
  const { night } = state;
  const keeper = useKeeper({ state, send });
  const { shows } = keeper;
  const introduction = useNewIdea({
    ...keeper,
    waiting: waitingAtCards(keeper, night, offer),
    beat: `${night.level} ${night.picks}`,
    hasKey: false,
  });
  const app = useApp();
  const { content, t } = app;
  const rerolls = night.climb?.rerolls ?? 0;
  const isPacking = isArrivingGuided(night.climb) && isChoosingWeapons(content, night);
  const owed = isPacking
    ? t("night.card.packing")
    : night.picks > 1 && t("night.card.owed", { count: night.picks - 1 });
  const [glaze, setGlaze] = useState<string>();
  const isGlazes = offer.every((id) => isGlaze(content, id));
  function pick(card: string, onto?: string): void {
    const asks = isGlazes && onto === undefined && glazable(content, night.kit).length > 1;
    setGlaze(asks ? card : undefined);
    if (!asks) send({ type: "pick", card, ...(onto !== undefined && { onto }) });
  }
  if (glaze)
    return (
      <Glazing
        night={night}
        glaze={glaze}
        onPick={(onto) => pick(glaze, onto)}
        onClose={() => setGlaze(undefined)}
      />
    );
  const note = introduction.lines(WIDTH - PANEL_EDGES);
  const adviceOn = (id: string): string =>
    isGlazes ? t("night.glaze.advice", content.nightRules.cards.glazes) : cardAdvice(content, t, night, id);
  return (
    <Dialog
      title={t(isGlazes ? "night.glaze.offer" : "night.card.title", { level: night.level })}
      note={joined([owed, !isGlazes && shows("cards.places") && placesText(content, t, night)], DOT)}
      width={WIDTH}
      keys={[
        rerolls > 0 && {
          keys: ["night.reroll"],
          label: shows("cards.reroll") && t("night.card.reroll", { count: rerolls }),
          run: () => send({ type: "reroll" }),
        },
        {
          keys: ["night.pass"],
          label:
            shows("cards.pass") &&
            t("night.card.pass", { wisps: night.climb ? passWisps(content, night.climb) : 0 }),
          run: () => send({ type: "pass" }),
        },
      ]}
    >
      <Settling />
      <Spread
        key={`${night.picks} ${offer.join()}`}
        faces={offer.map((id) => cardFace(app, night, id, () => pick(id)))}
        below={({ id }) =>
          (isGlazes || shows("cards.unions")) && <Prose text={adviceOn(id)} colour={THEME.spirit} />
        }
      />
      <Lines lines={note} />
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
    icon: item.id,
    name: t.text(item.name),
    note: `${t(`night.part.${item.part}`)} ${"★".repeat(item.tier)}`,
    colour: THEME.gold,
    lines: (width) => boonLines(content, t, item, width),
    run: () => send({ type: "equip", item: item.id }),
  });
  function trade({ id }: Face): ReactElement {
    const worn = wornFor(id);
    const effects = worn && effectList(content, t, worn);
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
      icon: worn?.id,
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
      keys={[{ keys: ["escape", "night.pass"], label: t("night.item.leave"), run: leave }]}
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
