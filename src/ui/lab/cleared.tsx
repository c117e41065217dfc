import type { ReactElement } from "react";
import { sum } from "../../engine/numbers.js";
import { bold, dim, gold, good, heading, prose, type Spans, spread } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { Line, Lines } from "../kit/line.js";
import { Screen, useLookKey } from "../kit/screen.js";
import { Bench, scoreLines, useLayout, useResting } from "./bench.js";
import type { Counter, Desk } from "./desk.js";
import { amountOf, sourceOf } from "./tally.js";
import { dollars, useWords, type Words } from "./words.js";

export function payLines(words: Words, { state: { table, pay }, events }: Counter, width: number): Spans[] {
  const { content, t } = words;
  const paid = pay.map(({ source, id, amount }) =>
    spread(
      id
        ? words.catalyst(id)
        : t.unchecked(`lab.pay.${source}`, { count: table.pours, step: content.labRules.interestStep }),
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
    ...paid,
    spread(bold(t("lab.pay.total")), bold(gold(dollars(sum(pay, ({ amount }) => amount)))), width),
    "",
    ...news,
  ];
}

/** The pay for a round, beside the beaker as it was left. */
export function Cleared(desk: Desk): ReactElement {
  const { state, send, keys, overlay } = desk;
  const { content, t, words } = useWords();
  const layout = useLayout();
  const { width, rows, glass } = layout;
  const { table } = state;
  const contents = useResting(content, table.beaker);
  const goOn = (): void => void send({ type: "continue" });
  const lines = [...scoreLines(words, table.score, table.target, width), "", ...payLines(words, desk, width)];
  return (
    <Screen
      title={words.title(words.place(state))}
      status={gold(dollars(state.money))}
      help={t("lab.help.cleared")}
      overlay={overlay}
      keys={[{ keys: ["enter", "space"], label: t("key.continue"), run: goOn }, ...keys, useLookKey()]}
    >
      <Bench layout={layout} paint={(surface) => glass.paint(surface, contents)} onMouse={goOn}>
        <Line text={bold(good(t("lab.cleared")))} centre />
        <Lines lines={lines.slice(0, rows - 1)} />
      </Bench>
    </Screen>
  );
}
