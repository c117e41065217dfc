// What a recruit does in a fight, in words and numbers.
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import type { Weapon } from "../../engine/night/climb/content.js";
import type { Signature, SignatureArgs } from "../../engine/night/fight/party/content.js";
import { entriesOf, tableOf } from "../../engine/records.js";
import type { Perks } from "../../engine/recruits/index.js";
import { applyEffects, type Terms } from "../../engine/terms.js";
import { seconds } from "../night/status.js";

export interface MoveWords {
  content: Content;
  t: Translator;
  /** What a blow that content gives as this comes to, for this recruit beside this hero. */
  damage(base: number): number;
}

const POWERS = ["pierce", "homing", "parries", "burn", "chill", "shove"] as const;

function blowText({ t, damage }: MoveWords, weapon: Weapon): string {
  if (weapon.form === "mend") return t("recruits.move.mend", { amount: weapon.damage });
  const each = damage(weapon.damage);
  const powers = POWERS.filter((power) => weapon[power]).map((power) =>
    t(`night.weapon.${power}`).toLowerCase(),
  );
  return [
    t("night.weapon.blow", { damage: weapon.count > 1 ? `${each}×${weapon.count}` : each }),
    ...powers,
  ].join(", ");
}

export function actionText(words: MoveWords, weapon: Weapon): string {
  return words.t("recruits.move.action", { blow: blowText(words, weapon), seconds: seconds(weapon.every) });
}

const PHRASES: Terms<MoveWords, SignatureArgs, string> = {
  strike(words, id) {
    const weapon = entry(words.content.weapons, id);
    return `${words.t(`night.form.${weapon.form}`)} (${blowText(words, weapon)})`;
  },
  ...tableOf(
    ["smite", "counter", "reflect", "burn"],
    (term) =>
      ({ t, damage }: MoveWords, base: number) =>
        t(`recruits.move.${term}`, { amount: damage(base) }),
  ),
  ...tableOf(
    ["hex", "stun", "ward", "rally"],
    (term) =>
      ({ t }: MoveWords, ticks: number) =>
        t(`recruits.move.${term}`, { seconds: seconds(ticks) }),
  ),
  ...tableOf(
    ["chill", "execute", "devour", "heal", "fetch", "rob"],
    (term) =>
      ({ t }: MoveWords, amount: number) =>
        t(`recruits.move.${term}`, { amount }),
  ),
  ...tableOf(
    ["push", "gather", "strip", "clear", "hush", "lift", "dash", "reload"],
    (term) =>
      ({ t }: MoveWords) =>
        t(`recruits.move.${term}`),
  ),
};

/** Pixels within which a move is said to be close by, and from which it covers the screen. */
const [CLOSE, WHOLE] = [28, 80];

const DAMAGING: (keyof SignatureArgs)[] = ["strike", "smite", "counter", "reflect", "burn"];

export function dealsDamage({ effects }: Signature): boolean {
  return effects.some((effect) => DAMAGING.some((term) => term in effect));
}

export function effectsText(words: MoveWords, effects: Signature["effects"]): string {
  return applyEffects(PHRASES, words, effects).join(". ");
}

export function signatureText(words: MoveWords, { effects, reach }: Signature): string {
  const range =
    reach >= WHOLE ? [] : [words.t(reach <= CLOSE ? "recruits.move.close" : "recruits.move.wide")];
  return `${[effectsText(words, effects), ...range].join(". ")}.`;
}

export function perksText(t: Translator, perks: Perks, times = 1): string {
  return entriesOf(perks)
    .map(([perk, amount]) => t(`recruits.perk.${perk}`, { amount: amount * times }))
    .join(", ");
}
