// What an opening asks and gives, for the dice page and for the fitting that offers it.

import type { Opening } from "../../../engine/shop/week/content.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeEffects } from "../../campaign/describe-effects.js";
import { DOT, flow, prose, type Spans } from "../../spans.js";
import { THEME } from "../../theme.js";
import { powerPhrases } from "../premises/powers.js";

export function needOf({ t }: CampaignContext, { dice, roll, sum: total, within }: Opening): string {
  return [
    roll && t("week.need.roll", { dice, ...roll }),
    total && t("week.need.sum", { dice, ...total }),
    within !== undefined && t("week.need.within", { dice, within }),
    !roll && !total && within === undefined && t("week.need.roll", { dice, min: 1, max: 100 }),
  ]
    .filter(Boolean)
    .join(", ");
}

export function givenBy({ words }: CampaignContext, { powers, effects }: Opening): Spans[] {
  return [...powerPhrases(words, powers), ...describeEffects(words, effects)];
}

export function fittingOpeningLines(context: CampaignContext, fitting: string, width: number): Spans[] {
  return context.campaign.content.openings
    .filter((opening) => opening.fitting === fitting)
    .flatMap((opening) => [
      ...prose(context.t("week.opening.own", { need: needOf(context, opening) }), width, THEME.gold),
      ...flow(givenBy(context, opening), DOT, width - 1).map((line) => [" ", line]),
    ]);
}
