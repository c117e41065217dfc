import type { PayLine } from "../../engine/lab/state.js";
import { sum } from "../../engine/numbers.js";
import { type Idea, isShown } from "../guide.js";
import { bold, dim, gold, heading, prose, type Spans, spread } from "../spans.js";
import { THEME } from "../theme.js";
import type { RunHandle } from "./choice.js";
import { type Describer, dollars } from "./describer.js";
import { wayLines } from "./ending.js";
import { amountOf, sourceOf } from "./tally.js";

/** Until then each is counted in the round's own pay. */
const LISTED_WITH: Partial<Record<PayLine["source"], Idea>> = {
  spare: "lab.pay.spare",
  overkill: "lab.pay.overkill",
  sweep: "lab.pay.sweep",
  interest: "lab.interest",
};

export function payLines(words: Describer, { state, events }: RunHandle, width: number): Spans[] {
  const { content, t } = words;
  const { table, pay } = state;
  const isListed = ({ source }: PayLine): boolean => isShown(words, LISTED_WITH[source]);
  const unlisted = sum(pay, (line) => (isListed(line) ? 0 : line.amount));
  const paid = pay
    .filter((line) => isListed(line) && (line.amount !== 0 || words.shows("lab.reroll")))
    .map((line) => (line.source === "round" ? { ...line, amount: line.amount + unlisted } : line))
    .map(({ source, id = "", amount }) =>
      spread(
        source === "catalyst"
          ? words.catalyst(id)
          : t(`lab.pay.${source}`, {
              count: table.pours,
              step: content.labRules.interestStep,
              pay: content.labRules.sweepPay,
              steps: content.labRules.overkill.join(", "),
            }),
        (amount === 0 ? dim : gold)(dollars(amount)),
        width,
      ),
    );
  const news = events.flatMap((event): Spans[] => {
    if (event.type === "fired")
      return event.lines
        .filter(({ kind }) => kind === "perk")
        .map((line) => spread(sourceOf(words, line), amountOf(words, line), width));
    return event.type === "spent"
      ? prose(
          t(event.rescued ? "lab.rescued" : "lab.spent", { name: words.catalyst(event.catalyst).text }),
          width,
          THEME.warn,
        )
      : [];
  });
  return [
    heading(t("lab.pay"), width),
    // A first round's pay is one figure.
    ...(words.shows("lab.catalysts") ? paid : []),
    spread(bold(t("lab.pay.total")), bold(gold(dollars(sum(pay, ({ amount }) => amount)))), width),
    "",
    ...news,
    ...wayLines(words, state, width),
  ];
}
