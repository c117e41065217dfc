// What lies ahead, in words: a stage's lie, and the enemies of a fork.
import type { Content } from "../../content/systems/index.js";
import { signed, type Translator } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import { buildOf } from "../../engine/night/climb/build.js";
import {
  comesInPacks,
  FAMILY_OF,
  type Family,
  type Lure,
  type NightStage,
} from "../../engine/night/climb/content.js";
import type { Kit } from "../../engine/night/climb/state.js";
import type { Fork } from "../../engine/night/fight/field.js";
import { roomsOf } from "../../engine/night/fight/trail.js";
import { seconds } from "./status.js";

export interface Suit {
  family: Family;
  text: string;
  good: boolean;
}

/** What a stage favours, and what it hampers. */
export function suitsOf({ nightRules: { strikes } }: Content, t: Translator, { lie }: NightStage): Suit[] {
  const suit = (family: Family, percent: number): Suit => ({
    family,
    text: t("night.lie.suit", { family: t(`night.family.${family}`), amount: signed(percent - 100) }),
    good: percent > 100,
  });
  return lie ? [suit(lie.favours, strikes.favoured), suit(lie.hampers, strikes.hampered)] : [];
}

export function weaponsOfFamily(content: Content, t: Translator, kit: Kit, family: Family): string {
  const held = buildOf(content, kit).weapons.filter(({ weapon }) => FAMILY_OF[weapon.form] === family);
  return held.map(({ weapon }) => t.text(weapon.name)).join(", ") || t("night.lie.none");
}

/** The enemies on this way through a segment, its miniboss first. */
export function kindsOnFork(content: Content, stage: NightStage, index: number, fork: Fork): string[] {
  const segment = stage.segments[index];
  const rooms = segment ? roomsOf(content, stage, segment, fork) : [];
  const ids = [
    ...rooms.flatMap(({ leader }) => leader ?? []),
    ...rooms.flatMap(({ ambush }) => Object.keys(ambush.enemies)),
  ];
  return [...new Set(ids)];
}

/** Those of them that come singly. */
export function foesText(content: Content, t: Translator, kinds: readonly string[]): string {
  const singles = kinds.map((id) => entry(content.enemies, id)).filter((it) => !comesInPacks(it));
  return t("night.fork.foes", { names: singles.map(({ name }) => t.text(name)).join(", ") });
}

/** What reaching a stage's prize gives. */
export function lureGifts(t: Translator, lure: Lure): string {
  return [
    ...(["blow", "wisps", "chill", "clears", "rallies"] as const).map(
      (gift) => lure[gift] && t(`night.lure.${gift}`),
    ),
    lure.heat && t("night.lure.heat", { amount: lure.heat }),
    lure.time && t("night.lure.time", { seconds: seconds(lure.time) }),
  ]
    .filter(Boolean)
    .join(", ");
}
