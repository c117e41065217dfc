// Cards, items and traits describe themselves from their effects, so that no number is written twice.

import type { Content } from "../../content/systems/index.js";
import { signed, type Translator } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import type { Boon, Card, Weapon } from "../../engine/night/climb/content.js";
import type { Kit } from "../../engine/night/climb/state.js";
import { entriesOf } from "../../engine/records.js";
import type { Spans } from "../spans.js";
import { prose } from "../spans.js";
import { THEME } from "../theme.js";
import { seconds } from "./status.js";

const POWERS = ["pierce", "homing", "parries", "burn", "chill", "shove"] as const;

function weaponLines(t: Translator, weapon: Weapon): string[] {
  const { form, on, every, damage, count } = weapon;
  const powers = POWERS.filter((power) => weapon[power]).map((power) => t(`night.weapon.${power}`));
  const blow = t("night.weapon.blow", { damage: count > 1 ? `${damage}×${count}` : damage });
  const when = form === "orbit" ? "" : `, ${t(`night.trigger.${on}`, { seconds: seconds(every) })}`;
  return [t(`night.form.${form}`), blow + when, ...powers];
}

export interface EffectLine {
  text: string;
  good: boolean;
}

/** What one more rank does, for someone who holds `held` ranks. */
export function effectsOf(content: Content, t: Translator, { effects }: Boon, held = 0): EffectLine[] {
  const lines = effects.flatMap(({ weapon: id, ...stats }): EffectLine[] => {
    const amounts = entriesOf(stats).map(([stat, amount]) => ({
      text: t(`night.stat.${stat}`, { amount: signed(amount) }),
      good: amount > 0,
    }));
    if (id === undefined) return amounts;
    const weapon = entry(content.weapons, id);
    const stronger = [
      t("night.weapon.rank", { amount: content.nightRules.strikes.rank }),
      ...(weapon.more > 0 ? [t("night.weapon.more", { count: weapon.more })] : []),
    ];
    return [
      ...(held > 0 ? stronger : weaponLines(t, weapon)).map((text) => ({ text, good: true })),
      ...amounts,
    ];
  });
  return lines.toSorted((a, b) => Number(b.good) - Number(a.good));
}

export function effectLines(content: Content, t: Translator, boon: Boon, width: number, held = 0): Spans[] {
  return effectsOf(content, t, boon, held).flatMap(({ text, good }) =>
    prose(text, width, good ? THEME.good : THEME.bad),
  );
}

export function boonLines(content: Content, t: Translator, boon: Boon, width: number): Spans[] {
  return [...effectLines(content, t, boon, width), "", ...prose(t.text(boon.about), width, THEME.dim)];
}

export function halvesOf({ rarity, when }: Card): string[] {
  return rarity === "union" ? (when?.all ?? []).flatMap(({ card }) => card ?? []) : [];
}

/** The union that this card is half of, with the other half. */
export function unionHint(content: Content, t: Translator, kit: Kit, id: string): string | undefined {
  const union = content.cards.find((card) => halvesOf(card).includes(id) && !kit.cards[card.id]);
  const other = union && halvesOf(union).find((half) => half !== id);
  if (!union || !other) return undefined;
  const names = { other: t.text(entry(content.cards, other).name), union: t.text(union.name) };
  return t(kit.cards[other] ? "night.card.completes" : "night.card.pairs", names);
}

export function pips(held: number, most: number): string {
  return "■".repeat(held) + "□".repeat(Math.max(0, most - held));
}

export function cardList(content: Content, t: Translator, { cards }: Kit): string[] {
  return Object.entries(cards).map(
    ([id, rank]) => t.text(entry(content.cards, id).name) + (rank > 1 ? ` ${rank}` : ""),
  );
}
