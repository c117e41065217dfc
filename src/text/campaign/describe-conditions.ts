import { grouped } from "../../content/translator.js";
import { OUTING_MEASURES } from "../../engine/campaign/outings/terms.js";
import type { Story } from "../../engine/campaign/types.js";
import type { Range } from "../../engine/numbers.js";
import { MEASURES } from "../../engine/shop/conditions.js";
import type { Wording } from "./wording.js";

const NAMED_IN = {
  visited: "travelStages",
  cleared: "nightStages",
  hasRecruit: "recruitable",
  working: "recruitable",
} as const;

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

function describeTerm(words: Wording, term: string, argument: unknown): string[] {
  const { t } = words;
  const either = (name: (id: string) => string): string => (argument as string[]).map(name).join(" / ");
  const ranges = (name: (key: string) => string): string[] =>
    Object.entries(argument as Record<string, Range>).map(([key, range]) =>
      describeRange(words, name(key), range),
    );
  if (term in MEASURES || term in OUTING_MEASURES)
    return [
      describeRange(
        words,
        t.unchecked(`measure.${term}`),
        argument as Range,
        term === "cash" ? t.won : grouped,
      ),
    ];
  switch (term) {
    case "stat":
      return ranges((stat) => t.unchecked(`stat.${stat}`));
    case "research":
      return ranges((line) => t("needs.research", { line: t.unchecked(`line.${line}`) }));
    case "season":
    case "weekday":
      return [either((word) => t.unchecked(`${term}.${word}`))];
    case "character":
      return [either((id) => words.name("characters", id))];
    case "sells":
    case "knows":
      return [t(`needs.${term}`, { what: either((id) => words.name("recipes", id)) })];
    case "sellsCategory":
      return [t("needs.sells", { what: either((category) => t.unchecked(`category.${category}`)) })];
    case "open":
      return [either((to) => t.unchecked(`outing.${to}`))];
    case "rival":
      return [either((id) => words.shop(id))];
    case "difficulty":
      return [either((id) => words.name("difficulties", id))];
    case "visited":
    case "cleared":
    case "hasRecruit":
    case "working":
      return [t(`needs.${term}`, { what: either((id) => words.name(NAMED_IN[term], id)) })];
    case "any":
      return [(argument as Story["condition"][]).map((part) => describeParts(words, [part])).join(" / ")];
    default:
      // Flags and past events are the story's own secrets.
      return [t("needs.story")];
  }
}

function describeParts(words: Wording, parts: Story["condition"][]): string {
  const phrases = parts.flatMap((part) =>
    Object.entries(part).flatMap(([term, argument]) => describeTerm(words, term, argument)),
  );
  return [...new Set(phrases)].join(", ");
}

/** Why something cannot be taken, from the parts of its condition that fail. */
export function describeNeeds(words: Wording, unmet: Story["condition"][]): string {
  return words.t("needs.these", { what: describeParts(words, unmet) });
}
