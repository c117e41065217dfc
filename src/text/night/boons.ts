// Cards, items and traits describe themselves from their effects, so that no number is written twice.

import type { Content } from "../../content/systems/index.js";
import { signed, type Translator } from "../../content/translator.js";
import { entry, findEntry } from "../../engine/entries.js";
import { buildOf, placeOf, placesTaken, weaponOf } from "../../engine/night/climb/build.js";
import {
  type Boon,
  type Card,
  DRAWBACKS,
  type NightStage,
  type Stat,
  type Weapon,
} from "../../engine/night/climb/content.js";
import { halvesOf, placesFor, withCard } from "../../engine/night/climb/offers.js";
import { type Against, powerOf } from "../../engine/night/climb/power.js";
import type { Kit, Night } from "../../engine/night/climb/state.js";
import { percentOf } from "../../engine/night/fight/space.js";
import { entriesOf } from "../../engine/records.js";
import type { Spans } from "../spans.js";
import { prose } from "../spans.js";
import { THEME } from "../theme.js";
import { seconds } from "./status.js";

/** Stats whose messages give the amount with no sign. */
const UNSIGNED: readonly Stat[] = ["twin", "stand", "lend", "hop", "burst", "dashRefund"];
const POWERS = ["pierce", "homing", "parries", "burn", "chill", "shove"] as const;

/** A weapon's blow and its shots at a rank. */
function atRank({ nightRules }: Content, weapon: Weapon, rank: number): Pick<Weapon, "damage" | "count"> {
  return {
    damage: percentOf(weapon.damage, 100 + nightRules.strikes.rank * (rank - 1)),
    count: weapon.count + weapon.more * (rank - 1),
  };
}

function weaponLines(content: Content, t: Translator, weapon: Weapon, rank: number): string[] {
  const { form, on, every } = weapon;
  const { damage, count } = atRank(content, weapon, rank);
  const powers = POWERS.filter((power) => weapon[power]).map((power) => t(`night.weapon.${power}`));
  const blow = t("night.weapon.blow", { damage: count > 1 ? `${damage}×${count}` : damage });
  const when = form === "orbit" ? "" : `, ${t(`night.trigger.${on}`, { seconds: seconds(every) })}`;
  return [t(`night.form.${form}`), blow + when, ...powers];
}

function raisedLines(
  content: Content,
  t: Translator,
  weapon: Weapon,
  rank: number,
  gained: number,
): string[] {
  const [from, to] = [atRank(content, weapon, rank), atRank(content, weapon, rank + gained)];
  return [
    t("night.weapon.raised", { from: from.damage, to: to.damage }),
    ...(weapon.more > 0 ? [t("night.weapon.multiplied", { from: from.count, to: to.count })] : []),
  ];
}

/** The rank that a held card's lines start from. A union's weapon has the ranks of the one that it transformed. */
export function rankHeld(content: Content, kit: Kit, card: Card): number {
  const own = kit.cards[card.id] ?? 0;
  const held = buildOf(content, kit).weapons.find(({ weapon }) => weapon.id === weaponOf(card));
  return own > 0 ? (held?.rank ?? own) : 0;
}

export interface EffectLine {
  text: string;
  good: boolean;
}

/** What one more rank does, for someone who holds `held` ranks. A weapon may have `gained` more than one. */
export function effectsOf(
  content: Content,
  t: Translator,
  { effects }: Boon,
  held = 0,
  gained = 1,
): EffectLine[] {
  const lines = effects.flatMap(({ weapon: id, ...stats }): EffectLine[] => {
    const amounts = entriesOf(stats).map(([stat, amount]) => ({
      text: t(`night.stat.${stat}`, { amount: UNSIGNED.includes(stat) ? String(amount) : signed(amount) }),
      good: amount > 0 !== DRAWBACKS.includes(stat),
    }));
    if (id === undefined) return amounts;
    const weapon = entry(content.weapons, id);
    return [
      ...(held > 0
        ? raisedLines(content, t, weapon, held, gained)
        : weaponLines(content, t, weapon, gained)
      ).map((text) => ({
        text,
        good: true,
      })),
      ...amounts,
    ];
  });
  return lines.toSorted((a, b) => Number(b.good) - Number(a.good));
}

export function effectLines(
  content: Content,
  t: Translator,
  boon: Boon,
  width: number,
  held = 0,
  gained = 1,
): Spans[] {
  return effectsOf(content, t, boon, held, gained).flatMap(({ text, good }) =>
    prose(text, width, good ? THEME.good : THEME.bad),
  );
}

export function boonLines(content: Content, t: Translator, boon: Boon, width: number): Spans[] {
  return [...effectLines(content, t, boon, width), "", ...prose(t.text(boon.about), width, THEME.dim)];
}

export const RARITY_COLOURS: Record<Card["rarity"], number> = {
  common: THEME.ink,
  rare: THEME.sky,
  union: THEME.spirit,
  pact: THEME.gold,
  garnish: THEME.good,
  secret: THEME.warn,
  bargain: THEME.bad,
  glaze: THEME.gold,
};

/** A boon's effects on one line. */
export function effectList(content: Content, t: Translator, boon: Boon): string {
  return effectsOf(content, t, boon)
    .map(({ text }) => text)
    .join(", ");
}

/** What a union transforms, or the union that this card is half of: the one whose other half is held, if any. */
export function unionHint(content: Content, t: Translator, kit: Kit, id: string): string | undefined {
  const nameOf = (card: string): string => t.text(entry(content.cards, card).name);
  const { transforms } = entry(content.cards, id);
  const glazed = kit.cards[id] && findEntry(content.cards, kit.glazes?.[id] ?? "");
  if (glazed) return t("night.glaze.on", { name: t.text(glazed.name) });
  if (transforms) return t("night.card.transforms", { name: nameOf(transforms) });
  const pairs = content.cards.flatMap((union) => {
    const other = halvesOf(union).find((half) => half !== id);
    return other && halvesOf(union).includes(id) && !kit.cards[union.id] ? [{ union, other }] : [];
  });
  const pair = pairs.find(({ other }) => kit.cards[other]) ?? pairs[0];
  if (!pair) return undefined;
  const names = { other: nameOf(pair.other), union: nameOf(pair.union.id) };
  const hint = t(kit.cards[pair.other] ? "night.card.completes" : "night.card.pairs", names);
  const rank = content.nightRules.cards.unionRank;
  const isEarly = pair.union.transforms && (kit.cards[pair.union.transforms] ?? 0) < rank;
  return isEarly ? `${hint} ${t("night.card.union-rank", { rank })}` : hint;
}

export function placesText(content: Content, t: Translator, night: Night): string {
  return t("night.card.places", {
    weapons: placesTaken(content, night.kit, "weapon"),
    weaponPlaces: placesFor(content, night, "weapon"),
    others: placesTaken(content, night.kit, "other"),
    otherPlaces: placesFor(content, night, "other"),
  });
}

export function pips(held: number, most: number): string {
  if (held > most) return `■+${held - most}`;
  return "■".repeat(held) + "□".repeat(Math.max(0, most - held));
}

/** All that the ranks held of a card come to. */
export function totalOf(card: Card, rank: number): Card {
  const effects = card.effects.map(({ weapon, ...stats }) => ({
    ...Object.fromEntries(entriesOf(stats).map(([stat, amount]) => [stat, amount * rank])),
    weapon,
  }));
  return { ...card, effects };
}

/** The percent by which a kit is estimated to deal more than the one held. */
export function gainOver(
  content: Content,
  held: Kit,
  raised: Kit,
  against: Against,
  stage?: NightStage,
): number {
  const [before, after] = [powerOf(content, held, stage, against), powerOf(content, raised, stage, against)];
  return Math.round((100 * after) / Math.max(1, before) - 100);
}

/** The percent that taking a card is estimated to add to the whole build, against each sort of foe. */
function gainsOf(content: Content, night: Night, id: string): Record<Against, number> {
  const raised = withCard(content, night, id);
  const gain = (against: Against): number => gainOver(content, night.kit, raised, against);
  return { crowd: gain("crowd"), boss: gain("boss") };
}

/** Those gains in words, if there are any. */
export function gainText(content: Content, t: Translator, night: Night, id: string): string | undefined {
  const { crowd, boss } = gainsOf(content, night, id);
  return crowd === 0 && boss === 0
    ? undefined
    : t("night.card.adds", { crowd: signed(crowd), boss: signed(boss) });
}

/** Points of percent by which a card must add more against one sort of foe than the other, to be called for it. */
const LEANING = 12;

/** What a card is for. An offer gives no figure, because the largest would choose for the player. */
function leaningText(content: Content, t: Translator, night: Night, id: string): string | undefined {
  const { crowd, boss } = gainsOf(content, night, id);
  if (Math.min(crowd, boss) < 0 && Math.max(crowd, boss) <= 0) return t("night.card.leans.less");
  if (Math.abs(crowd - boss) < Math.max(LEANING, Math.min(crowd, boss) / 2)) return undefined;
  return t(crowd > boss ? "night.card.leans.crowd" : "night.card.leans.boss");
}

/** The line under an offer: what a card is for, and the union that it leads to. */
export function cardAdvice(content: Content, t: Translator, night: Night, id: string): string {
  const { kit } = night;
  const endsLone =
    !kit.cards[id] && placeOf(entry(content.cards, id)) && buildOf(content, kit).stats.lone > 0;
  const parts = [
    leaningText(content, t, night, id),
    endsLone ? t("night.card.lone") : unionHint(content, t, kit, id),
  ];
  return parts.filter(Boolean).join(" · ") || " ";
}
