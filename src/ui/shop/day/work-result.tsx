import type { ReactElement } from "react";
import { type Worked, workPhrases } from "../../../text/shop/errands.js";
import { bold, DOT, flow } from "../../../text/spans.js";
import { useCampaign } from "../../campaign/context.js";
import { Dice } from "../../kit/dice.js";
import { Line, Lines, useWidth } from "../../kit/line.js";

export const RESULT_ROWS = 5;

/** The last errand: its dice, and then what came of it. */
export function WorkResult({ worked }: { worked: Worked }): ReactElement {
  const context = useCampaign();
  const { words } = context;
  const { errand, roll, dice } = worked;
  const width = useWidth();
  const outcome = <Lines lines={flow(workPhrases(context, worked), DOT, width).slice(0, RESULT_ROWS - 3)} />;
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
