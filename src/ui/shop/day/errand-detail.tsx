// How any errand is offered: its price on the row, its chance and outcomes below.

import type { ReactElement } from "react";
import { shopAction } from "../../../engine/campaign/reduce.js";
import { unmetParts } from "../../../engine/campaign/terms.js";
import type { Refusal } from "../../../engine/game.js";
import type { Errand } from "../../../engine/shop/actions.js";
import type { Work } from "../../../engine/shop/content.js";
import { isAtLeast, tirednessAt } from "../../../engine/shop/owner/owner.js";
import { quote } from "../../../engine/shop/owner/work.js";
import { describeNeeds } from "../../../text/campaign/describe-conditions.js";
import { describeEffects } from "../../../text/campaign/describe-effects.js";
import { bad, bold, cell, DOT, dim, flow, padded, plain, prose, type Spans } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { type Running, useRunning } from "../../campaign/context.js";
import { Lines, useWidth } from "../../kit/line.js";
import type { MenuItem } from "../../kit/menu.js";

export interface ErrandItem extends MenuItem {
  work: Work;
  errand: Errand;
  about: string;
}

export function explain(
  { campaign, t, words }: Running,
  work: Work,
  refusal: Refusal | undefined,
): string | undefined {
  if (refusal?.code !== "not-needed") return refusal && t.refusal(refusal);
  return describeNeeds(words, unmetParts(campaign, work.when));
}

export function errandItem(running: Running, work: Work, errand: Errand, label: Spans): ErrandItem {
  const { campaign, t, send } = running;
  const { hours, cost, chance, refusal } = quote(campaign, work, errand);
  return {
    id: JSON.stringify(errand),
    label,
    work,
    errand,
    about: t.text(work.about),
    right: [
      cost > 0 && t.wonShort(cost),
      cell(t("campaign.hours", { hours }), t.language === "ko" ? 6 : 4, "right"),
      cell(chance !== undefined && `${chance}%`, 4, "right"),
    ],
    refusal: explain(running, work, refusal),
    run: () => send(shopAction(errand)),
  };
}

/** Its check, its fatigue and both its outcomes; or why it cannot be done. */
export function errandFacts(
  { campaign, t, words }: Running,
  { work, errand, refusal }: ErrandItem,
  width: number,
): Spans[] {
  const { check, chance, fatigue } = quote(campaign, work, errand);
  const after = tirednessAt(campaign, campaign.shopState.fatigue + fatigue);
  const [success = [], failure = []] = (["success", "failure"] as const).map((went) => [
    ...describeEffects(words, work[went]),
    ...(work.exp ? [t("campaign.exp", { exp: work.exp[went] })] : []),
  ]);
  const isCertain = (phrase: Spans): boolean =>
    [success, failure].every((phrases) => phrases.some((other) => plain(other) === plain(phrase)));
  const outcome = (key: string, [first, ...rest]: Spans[]): Spans[] =>
    first ? flow([[check && dim(`${t.unchecked(key)}: `), first], ...rest], DOT, width) : [];
  const chancy = (phrases: Spans[]): Spans[] => phrases.filter((phrase) => !isCertain(phrase));
  const terms = [
    check?.stat && [t("campaign.check", { stat: t(`stat.${check.stat}`) }), " ", bold(`${chance}%`)],
    fatigue > 0 && [
      t("effect.fatigue", { by: `+${fatigue}` }),
      isAtLeast(after, "weak") && bad(` → ${t.unchecked(`tiredness.${after}`)}`),
    ],
  ];
  return refusal
    ? prose(refusal, width, THEME.warn)
    : [
        ...flow(terms, DOT, width),
        ...outcome("dice.success", chancy(success)),
        ...outcome("dice.failure", chancy(failure)),
        ...outcome("campaign.either-way", success.filter(isCertain)),
      ];
}

/** `rows` keeps the height steady as the selection moves. What is least needed is cut first. */
export function ErrandDetail({ item, rows }: { item: ErrandItem; rows: number }): ReactElement {
  const running = useRunning();
  const width = useWidth();
  const facts = errandFacts(running, item, width);
  const told = prose(item.about, width, THEME.dim);
  const lines = [...(told.length + facts.length <= rows ? told : []), ...facts];
  return <Lines lines={padded(lines, rows)} />;
}
