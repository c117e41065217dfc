// Conditions as short phrases, to say why something cannot be taken.

import { grouped } from "../../content/translator.js";
import { OUTING_MEASURES } from "../../engine/campaign/outings/terms.js";
import type { CampaignConditions, Story } from "../../engine/campaign/types.js";
import { entry } from "../../engine/entries.js";
import type { Range } from "../../engine/numbers.js";
import { entriesOf, keysOf, tableOf } from "../../engine/records.js";
import { MEASURES } from "../../engine/shop/conditions.js";
import { applyEffects, type Terms } from "../../engine/terms.js";
import type { NamedList, Wording } from "./wording.js";

function describeRange(
  { t }: Wording,
  what: string,
  { min, max }: Range,
  show: (value: number) => string = grouped,
): string {
  if (min === undefined) return t("needs.at-most", { what, max: show(max ?? 0) });
  if (max === undefined) return t("needs.at-least", { what, min: show(min) });
  return t("needs.between", { what, min: show(min), max: show(max) });
}

const either = <Word>(all: readonly Word[], name: (word: Word) => string): string =>
  all.map(name).join(" / ");

const named =
  (list: NamedList, need?: "sells" | "knows" | "visited" | "cleared" | "hasRecruit" | "working") =>
  (words: Wording, ids: string[]): string => {
    const what = either(ids, (id) => words.name(list, id));
    return need ? words.t(`needs.${need}`, { what }) : what;
  };

/** Flags and past events are the story's own secrets. */
const secret = ({ t }: Wording): string => t("needs.story");

const NEEDS: Terms<
  Wording,
  CampaignConditions & Pick<Story["condition"], "all" | "any" | "not">,
  string | string[]
> = {
  ...tableOf(
    [...keysOf(MEASURES), ...keysOf(OUTING_MEASURES)],
    (measure) => (words: Wording, range: Range) =>
      describeRange(
        words,
        words.t(`measure.${measure}`),
        range,
        measure === "cash" || measure === "yearProfit" ? words.t.won : grouped,
      ),
  ),
  day: (words, range) =>
    range.min !== undefined && range.max === undefined
      ? words.t("needs.from-day", { day: range.min })
      : describeRange(words, words.t("measure.day"), range),
  stat: (words, ranges) =>
    entriesOf(ranges).map(([stat, range]) => describeRange(words, words.t(`stat.${stat}`), range)),
  research: (words, ranges) =>
    entriesOf(ranges).map(([line, range]) =>
      describeRange(words, words.t("needs.research", { line: words.t(`line.${line}`) }), range),
    ),
  season: ({ t }, seasons) => either(seasons, (season) => t(`season.${season}`)),
  weekday: ({ t }, weekdays) => either(weekdays, (weekday) => t(`weekday.${weekday}`)),
  open: ({ t }, outings) => either(outings, (to) => t(`outing.${to}`)),
  sellsCategory: ({ t }, categories) =>
    t("needs.sells", { what: either(categories, (category) => t(`category.${category}`)) }),
  character: named("characters"),
  weather: named("weathers"),
  occasion: ({ t }, kinds) => either(kinds, (kind) => t(`power.occasion.${kind}`)),
  district: named("districts"),
  fitting: named("fittings"),
  style: named("shopStyles"),
  staffTrait: named("staffTraits"),
  rival: named("rivals"),
  difficulty: named("difficulties"),
  sells: named("recipes", "sells"),
  knows: named("recipes", "knows"),
  visited: named("travelStages", "visited"),
  cleared: named("nightStages", "cleared"),
  hasRecruit: named("recruitable", "hasRecruit"),
  working: named("recruitable", "working"),
  bond: (words, { spirit, hearts }) =>
    describeRange(words, words.t("needs.bond", { what: words.name("recruitable", spirit) }), hearts),
  keepsake: named("keepsakes"),
  afford: ({ t }) => t("needs.afford"),
  counter: (words, ranges) =>
    entriesOf(ranges).map(([id, range]) => {
      const { name } = entry(words.content.counters, id);
      return name ? describeRange(words, words.t.text(name), range) : secret(words);
    }),
  all: describeParts,
  any: (words, parts) => either(parts, (part) => describeParts(words, [part])),
  ...tableOf(
    ["not", "flag", "seen", "running", "canCopy", "short", "behindBy", "city", "stage", "spirit", "family"],
    () => secret,
  ),
};

export function describeParts(words: Wording, parts: Story["condition"][]): string {
  return [...new Set(applyEffects(NEEDS, words, parts).flat())].join(", ");
}

/** Why something cannot be taken, from the parts of its condition that fail. */
export function describeNeeds(words: Wording, unmet: Story["condition"][]): string {
  return words.t("needs.these", { what: describeParts(words, unmet) });
}
