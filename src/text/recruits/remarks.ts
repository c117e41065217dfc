// What a fight says about the party and the hunt.
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { entry, findEntry } from "../../engine/entries.js";
import type { Field } from "../../engine/night/fight/field.js";
import { isOpen } from "../../engine/night/fight/party/commands.js";
import type { NightEvent } from "../../engine/night/reduce.js";
import { storyOf } from "../../engine/recruits/index.js";
import { THEME } from "../theme.js";
import { characterName } from "./describe.js";
import { SOUL, wishOf } from "./hunt.js";
import { allyName } from "./party.js";

export type Saying = [text: string, colour: number, seconds: number];

export function partyRemark(
  content: Content,
  t: Translator,
  event: NightEvent,
  field: Field,
): Saying | undefined {
  const named = (id: string): { name: string } => {
    const ally = findEntry(field.allies, id);
    return { name: ally ? allyName(content, t, ally) : characterName(content, t, id) };
  };
  switch (event.type) {
    case "quarry": {
      const who = named(event.character);
      const wish = wishOf(content, t, event.character);
      if (event.step === "marked" && !field.lesson)
        return [wish ? t("night.say.quarry-wish", { ...who, wish }) : t("night.say.quarry", who), SOUL, 3];
      if (event.step === "bound")
        return [
          t("night.say.bound", { ...who, chance: field.hunt?.quarry?.chance ?? 0 }),
          SOUL,
          field.hunt?.quarry ? 2.5 : 0,
        ];
      return event.step === "fled" ? [t("night.say.fled", who), THEME.dim, 1.5] : undefined;
    }
    case "cord-missed": {
      const quarry = field.hunt?.quarry;
      if (!quarry) return [t("night.say.no-quarry"), THEME.dim, 1.5];
      return quarry.step === "wild" ? [t("night.say.beat-first", named(quarry.kind)), SOUL, 1.5] : undefined;
    }
    case "move-held":
      return [t("night.say.held", named(event.ally)), THEME.dim, 1];
    case "commanded": {
      const signature = entry(content.signatures, event.signature);
      const move = t.text(signature.name);
      if (event.link === 0)
        return [
          t("night.say.early", { move, opening: t(`recruits.opening.${signature.opening}`) }),
          THEME.dim,
          1.2,
        ];
      const cry = storyOf(content, event.ally)?.cry;
      const feat = t(event.link > 1 ? "night.say.chain" : "night.say.timed", {
        move,
        link: event.link,
        times: event.power / 100,
      });
      return [cry ? `${t.text(cry)}  ${feat}` : feat, THEME.gold, 1.5];
    }
    case "recruit-joined":
      return [t("recruits.hunt.joins-bench", named(event.recruit)), THEME.good, 1.5];
    case "barrier-raised": {
      const kindred = t.text(entry(content.kindreds, event.kindred).name);
      const breaker = field.allies.find((it) => it.hp > 0 && it.kindred === event.kindred);
      return breaker
        ? [t("night.say.barrier", named(breaker.id)), THEME.gold, 2.5]
        : [t("night.say.barrier-holds", { kindred }), THEME.warn, 2.5];
    }
    case "barrier-broken":
      return [t("night.say.barrier-broken", { ...named(event.ally), wisps: event.wisps }), THEME.gold, 2];
    case "recruit-supplied":
      return [
        t("night.say.aid", {
          ...named(event.recruit),
          supply: t.text(entry(content.supplies, event.supply).name),
        }),
        THEME.good,
        1,
      ];
    case "ally-down":
      return [t("night.say.down", named(event.ally)), THEME.warn, 3];
    default:
      return undefined;
  }
}

/** Among the tips that have been given. */
export const COMMANDING = "the command key";

/** How to command, the first time that it would pay. `known` is the tips that have been given, and grows. */
export function partyTip(t: Translator, { allies }: Field, known: Set<string>): Saying | undefined {
  if (known.has(COMMANDING) || !allies.some(isOpen)) return undefined;
  known.add(COMMANDING);
  return [t("night.say.command"), THEME.gold, 3];
}
