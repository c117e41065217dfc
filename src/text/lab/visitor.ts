import type { LabContent } from "../../engine/lab/content.js";
import { catalystsTaken, moneyTaken } from "../../engine/lab/shop/visitor.js";
import type { LabState } from "../../engine/lab/state.js";
import { prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import type { Describer } from "./describer.js";

export function priceLines(
  words: Describer,
  state: LabState,
  visitor: LabContent["labVisitors"][number],
  width: number,
): Spans[] {
  const { content, t } = words;
  const { takes } = visitor;
  const given = catalystsTaken(content, state, visitor).map(({ id }) => words.catalyst(id).text);
  return [
    takes.money && t("lab.takes.money", { amount: moneyTaken(state, visitor) }),
    takes.catalysts && t("lab.takes.catalysts", { count: takes.catalysts, names: given.join(", ") || "-" }),
    takes.vials && t("lab.takes.vials", { count: takes.vials }),
    takes.changes && t("lab.takes.changes", { changes: words.power(takes) }),
    visitor.chance !== undefined &&
      t("lab.bet-odds", { chance: visitor.chance, fails: 100 - visitor.chance }),
  ].flatMap((line) => (line ? prose(line, width, THEME.warn) : []));
}
