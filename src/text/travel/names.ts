// The words and pictures of Travel's things, as each country has them.

import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import { SECOND } from "../../engine/time.js";
import type { Good } from "../../engine/travel/content.js";
import { countryOf } from "../../engine/travel/itinerary.js";

export function goodName(content: Content, t: Translator, stage: string, id: string): string {
  const { kind, name } = entry(content.travelGoods, id);
  const regional = countryOf(content, stage).items[kind];
  return t.text(name, { item: regional ? t.text(regional.name) : t(`travel.kind.${kind}`) });
}

export function goodEffect(t: Translator, { kind, power }: Good): string {
  return t(`travel.effect.${kind}`, { power });
}

export function stageName(content: Content, t: Translator, stage: string): string {
  return t.text(entry(content.travelStages, stage).name);
}

/** For the top line: the mode, the country and the city. */
export function whereabouts(content: Content, t: Translator, stage: string): string {
  return [t("mode.travel"), t.text(countryOf(content, stage).name), stageName(content, t, stage)].join(" · ");
}

export function seconds(t: Translator, ticks: number): string {
  return t("travel.seconds", { seconds: (ticks / SECOND).toFixed(1) });
}

export function hearts(content: Content, lives: number): string {
  return "♥".repeat(lives) + "♡".repeat(Math.max(0, content.travelRules.lives - lives));
}
