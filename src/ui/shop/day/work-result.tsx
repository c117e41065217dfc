import type { ReactElement } from "react";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { findEntry } from "../../../engine/entries.js";
import { describeEffects } from "../../../text/campaign/describe-effects.js";
import { bold, DOT, flow, good, type Spans } from "../../../text/spans.js";
import { type Running, useRunning } from "../../campaign/context.js";
import { Dice } from "../../kit/dice.js";
import { Line, Lines, useWidth } from "../../kit/line.js";

export type Worked = Extract<CampaignEvent, { type: "worked" }>;

export const RESULT_ROWS = 5;

export function workPhrases(
  { campaign, t, words }: Running,
  { errand, roll, progress, paid }: Worked,
): Spans[] {
  const work = findEntry(campaign.content.work, errand.work);
  const went = roll?.success === false ? "failure" : "success";
  const stat = errand.stat ?? work?.check?.stat;
  const exp = (work?.exp?.[went] ?? 0) + (roll?.success ? campaign.content.shopRules.stats.expOnSuccess : 0);
  return [
    progress !== undefined && good(t("campaign.progress", { progress })),
    errand.amount !== undefined && good(t("campaign.bought", { amount: errand.amount, paidWon: paid })),
    ...describeEffects(words, work?.[went]),
    stat && exp > 0 && good(t("effect.exp", { what: t(`stat.${stat}`), by: `+${exp}` })),
  ];
}

/** The last errand: its dice, and then what came of it. */
export function WorkResult({ worked }: { worked: Worked }): ReactElement {
  const running = useRunning();
  const { words } = running;
  const { errand, roll, dice } = worked;
  const width = useWidth();
  const outcome = <Lines lines={flow(workPhrases(running, worked), DOT, width).slice(0, RESULT_ROWS - 3)} />;
  const rolled = roll ?? dice;
  const label = words.name("work", errand.work);
  if (rolled !== undefined) {
    return (
      <Dice roll={rolled} label={label} passThrough>
        {outcome}
      </Dice>
    );
  }
  return (
    <>
      <Line text={bold(label)} />
      {outcome}
    </>
  );
}
