// A hunt in words: what to do now, and what came of it.
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { entry, findEntry } from "../../engine/entries.js";
import type { Field } from "../../engine/night/fight/field.js";
import { isDoneWhileTied } from "../../engine/night/fight/hunt/deeds.js";
import { canTie, gripOf } from "../../engine/night/fight/hunt/hunt.js";
import type { Quarry } from "../../engine/night/fight/hunt/state.js";
import { isHolding, isRearing } from "../../engine/night/fight/hunt/tricks.js";
import { baitModifier, type Capture, conditionModifier } from "../../engine/recruits/index.js";
import { SECOND } from "../../engine/time.js";
import { bar } from "../meters.js";
import { bold, dim, gold, good, joined, prose, type Spans, styled, warn } from "../spans.js";
import { THEME } from "../theme.js";
import { characterName, dishName } from "./describe.js";
import type { Keeper } from "./keeper.js";
import { HEART } from "./sheet.js";

/** The colour of a quarry, its soul and the cord. */
export const SOUL: number = HEART;

/** What a kind's condition asks, in a few words. */
export function wishOf(content: Content, t: Translator, kind: string): string | undefined {
  return t.find(`recruits.how.${findEntry(content.recruitable, kind)?.condition}`);
}

function wishPart(content: Content, t: Translator, quarry: Quarry): Spans {
  const wish = wishOf(content, t, quarry.kind);
  const times = t("recruits.hunt.odds", { times: content.recruitRules.capture.condition });
  if (wish === undefined) return undefined;
  if (quarry.changedBy.includes(conditionModifier.id)) return good(`✓ ${wish}`);
  // Sparing is still open while it is loose. Anything else had to be met before it fell.
  if (!isDoneWhileTied(quarry)) {
    const isOpen =
      quarry.step === "loose" && findEntry(content.recruitable, quarry.kind)?.condition === "spared";
    return dim(isOpen ? `${wish} ${times}` : t("recruits.hunt.unmet", { wish }));
  }
  return [
    gold(bold(`${wish} ${times} `)),
    bar(quarry.done / Math.max(1, content.nightRules.hunt.deed), 4, THEME.gold),
  ];
}

/** What the grip asks for just now. */
function gripPart({ nightRules: { hunt } }: Content, t: Translator, field: Field, quarry: Quarry): Spans {
  const [way, away] = quarry.x < field.hero.x ? ["←", "→"] : ["→", "←"];
  const urge = (text: string): Spans => warn(bold(text));
  const holds = isHolding(hunt, field, quarry);
  if (quarry.slipped) return urge(t("recruits.hunt.again"));
  if (isRearing(hunt, quarry)) return urge(t("recruits.hunt.jump"));
  if (quarry.trick === "brace") return (holds ? bold : urge)(t("recruits.hunt.drag", { way: away }));
  if (!holds) return urge(t("recruits.hunt.follow", { way }));
  return t(quarry.trick ? `recruits.hunt.hold.${quarry.trick}` : "recruits.hunt.hold");
}

/** What to do about a soul that is loose or tied. */
export function huntLine(content: Content, t: Translator, field: Field): Spans | undefined {
  const quarry = field.hunt?.quarry;
  if (!quarry || (quarry.step !== "loose" && quarry.step !== "tied")) return undefined;
  const rules = content.nightRules.hunt;
  const left = dim(t("recruits.move.wait", { seconds: Math.ceil(quarry.left / SECOND) }));
  const way = quarry.x < field.hero.x ? "←" : "→";
  // The lesson teaches the cord alone.
  const wish = !field.lesson && wishPart(content, t, quarry);
  if (quarry.step === "loose") {
    const call = canTie(rules, field.hero, quarry)
      ? styled(bold(t("recruits.hunt.tie")), { colour: SOUL })
      : warn(t("recruits.hunt.nearer", { way }));
    return joined([call, wish, left], "  ");
  }
  const grip = gripOf(rules, quarry);
  const bait = quarry.changedBy.includes(baitModifier.id) && good(`✓ ${t("recruits.bait")}`);
  const hold = grip < 100 ? gripPart(content, t, field, quarry) : good(t("recruits.hunt.held"));
  return joined([[hold, " ", bar(grip / 100, 6, SOUL)], wish, bait, left], "  ");
}

/** After a soul has slipped away: what would raise its next roll. */
export function adviceLines({ content, t, roster, shows }: Keeper, capture: Capture, width: number): Spans[] {
  const { character } = capture;
  const { dish } = entry(content.recruitable, character);
  const { bait, condition, miss } = content.recruitRules.capture;
  const had = "roll" in capture ? capture.changedBy : [];
  const wish = !had.includes(conditionModifier.id) && wishOf(content, t, character);
  return [
    ...prose(t("recruits.hunt.slipped", { name: characterName(content, t, character), more: miss }), width),
    ...prose(wish ? t("recruits.hunt.try-wish", { wish, times: condition }) : "", width, THEME.gold),
    ...prose(
      dish && dish !== roster.bait && shows("party")
        ? t("recruits.hunt.try-bait", { dish: dishName(content, t, dish), times: bait })
        : "",
      width,
      THEME.gold,
    ),
  ];
}
