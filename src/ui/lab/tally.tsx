import type { ReactElement } from "react";
import { signed } from "../../content/translator.js";
import { totalOf } from "../../engine/lab/pour.js";
import type { Tally, TallyLine } from "../../engine/lab/state.js";
import { bold, cell, dim, gold, type Spans, spread, styled } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { Dialog } from "../kit/dialog.js";
import { Lines } from "../kit/line.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { CHIPS, dollars, MULT, useWords, type Words } from "./words.js";

export function sourceOf(words: Words, { source, id = "", detail = {} }: TallyLine): Spans {
  if (source === "reaction" || source === "muted") return [words.reaction(id), dim(` ×${detail.cells}`)];
  if (source === "catalyst") return words.catalyst(id);
  if (source === "mod") return { text: words.name(words.content.vialMods, id), colour: THEME.spirit };
  return words.t.unchecked(`lab.tally.${source}`, detail);
}

export function amountOf(words: Words, { kind, source, amount, detail }: TallyLine): Spans {
  const added = signed(amount, (size) => words.score(size));
  if (source === "muted") return dim(words.t("lab.tally.muted"));
  if (kind === "chips") return { text: added, colour: CHIPS };
  if (kind === "mult") return { text: words.t("lab.tally.mult", { amount: added }), colour: MULT };
  if (kind === "times")
    return { text: ` ×${words.score(amount)} `, colour: THEME.paper, background: MULT, bold: true };
  if (kind === "money") return gold(`${amount > 0 ? "+" : ""}${dollars(amount)}`);
  return { text: words.t.unchecked(`lab.perk.${detail?.effect}`, { amount }), colour: THEME.spirit };
}

function inBox(figure: string, background: number): Spans {
  return styled(` ${figure} `, { colour: THEME.paper, background, bold: true });
}

/** The sum as far as these lines go: chips × mult × the rest. */
export function sumOf(words: Words, lines: readonly TallyLine[], show = inBox): Spans {
  const { chips, mult } = totalOf(lines);
  const factor = lines.reduce(
    (product, { kind, amount }) => (kind === "times" ? product * amount : product),
    1,
  );
  const boxed = (value: number, background: number): Spans => show(words.score(value), background);
  return [
    lines.length > 0 && boxed(chips, CHIPS),
    lines.some(({ kind }) => kind === "mult") && [" × ", boxed(mult, MULT)],
    factor !== 1 && [" × ", boxed(Number(factor.toFixed(2)), MULT)],
  ];
}

const WIDTH = 76;
const SOURCE_WIDTH = 23;

export function workingLines(words: Words, tally: Tally, width: number): Spans[] {
  const { content, t } = words;
  function working({ source, id, detail }: TallyLine): Spans {
    const cause = content.reactions.find(
      (reaction) => reaction.id === tally.made.find((made) => made.id === id)?.cause,
    );
    return (
      source === "reaction" &&
      dim([t.unchecked("lab.tally.working", detail), cause && ` ← ${t.text(cause.name)}`])
    );
  }
  return tally.lines.map((line) =>
    spread([cell(sourceOf(words, line), SOURCE_WIDTH), working(line)], amountOf(words, line), width),
  );
}

/** The last pour's sum, with the working that there is no room for beside the beaker. */
export function TallyDialog({ tally, onClose }: { tally: Tally; onClose(): void }): ReactElement {
  const { t, words } = useWords();
  const { rows } = useSize();
  const width = WIDTH - PANEL_EDGES;
  const lines = workingLines(words, tally, width);
  return (
    <Dialog
      title={t("lab.tally.title")}
      note={words.card(tally.card)}
      width={WIDTH}
      onClose={onClose}
      keys={[{ keys: ["lab.tally", "enter"], run: onClose }]}
    >
      <Pager lines={lines} rows={rows - 7} />
      <Lines
        lines={["", spread(sumOf(words, tally.lines), bold(gold(`= ${words.score(tally.score)}`)), width)]}
      />
    </Dialog>
  );
}
