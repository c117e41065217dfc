import { signed } from "../../content/translator.js";
import type { Named } from "../../engine/entries.js";
import type { LabEvent } from "../../engine/lab/actions.js";
import { isGem } from "../../engine/lab/board/finds.js";
import { totalOf } from "../../engine/lab/scoring/pour.js";
import { tidy } from "../../engine/lab/scoring/triggers.js";
import type { LabState, Tally, TallyLine } from "../../engine/lab/state.js";
import { PERKS } from "../../engine/lab/vocabulary.js";
import { sum } from "../../engine/numbers.js";
import { isOneOf } from "../../engine/records.js";
import { type Idea, isShown } from "../guide.js";
import { cell, dim, gold, prose, type Spans, spread, styled } from "../spans.js";
import { THEME } from "../theme.js";
import { CHIPS, type Describer, dollars, MULT } from "./describer.js";

export function sourceOf(words: Describer, { source, id = "", detail = {} }: TallyLine): Spans {
  if (source === "reaction" || source === "muted") return words.reaction(id);
  if (source === "catalyst") return words.catalyst(id);
  if (source === "mod") return { text: words.name(words.content.vialMods, id), colour: THEME.spirit };
  const { finds, bossRules, tools, skipRewards } = words.content;
  if (source === "find" || source === "boss" || source === "tool" || source === "reward")
    return words.name<Named>({ find: finds, boss: bossRules, tool: tools, reward: skipRewards }[source], id);
  if (source === "sweep") return gold(words.t(words.shows("lab.sweeps") ? "lab.sweep" : "lab.all-gems"));
  if (detail.most) return words.t("lab.tally.types-capped", { most: Number(detail.most) });
  return words.t(`lab.tally.${source}`, { count: Number(detail.count) });
}

export function amountOf(words: Describer, { kind, source, amount, detail }: TallyLine): Spans {
  const added = signed(amount, (size) => words.score(size));
  if (source === "muted") return dim(words.t("lab.tally.muted"));
  if (kind === "chips") return { text: added, colour: CHIPS };
  if (kind === "mult") return { text: words.t("lab.tally.mult", { amount: added }), colour: MULT };
  if (kind === "times")
    return { text: ` ×${words.score(amount)} `, colour: THEME.paper, background: MULT, bold: true };
  if (kind === "money") return gold(`${amount > 0 ? "+" : ""}${dollars(amount)}`);
  const effect = detail?.effect;
  return isOneOf(PERKS, effect) && { text: words.t(`lab.perk.${effect}`, { amount }), colour: THEME.spirit };
}

function inBox(figure: string, background: number): Spans {
  return styled(` ${figure} `, { colour: THEME.paper, background, bold: true });
}

/** The sum as far as these lines go: chips × mult × the rest. */
export function sumOf(words: Describer, lines: readonly TallyLine[], show = inBox): Spans {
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

/** For each gem that a pour freed, what it multiplied by. The last one has the sweep too. */
export function gemGains({ freed, lines }: Tally): (Tally["freed"][number] & { text: string })[] {
  const gains = freed.flatMap((gem) => {
    const line = lines.find(({ kind, source, id }) => kind === "times" && source === "find" && id === gem.id);
    return line ? { ...gem, text: `×${line.amount}` } : [];
  });
  const [last, sweep] = [gains.at(-1), lines.find(({ source }) => source === "sweep")];
  return last && sweep ? gains.with(-1, { ...last, text: `${last.text}×${sweep.amount}` }) : gains;
}

const SOURCE_WIDTH = 23;

export function workingLines(words: Describer, tally: Tally, width: number): Spans[] {
  const { content, t } = words;
  function working({ source, id, detail }: TallyLine): Spans {
    const cause = content.reactions.find(
      (reaction) => reaction.id === tally.made.find((made) => made.id === id)?.cause,
    );
    return (
      source === "reaction" &&
      dim([
        t.message({ key: "lab.tally.working", params: detail ?? {} }),
        cause && ` ← ${t.text(cause.name)}`,
      ])
    );
  }
  return tally.lines.map((line) =>
    spread([cell(sourceOf(words, line), SOURCE_WIDTH), working(line)], amountOf(words, line), width),
  );
}

export function featLines(words: Describer, events: readonly LabEvent[], width: number): Spans[] {
  const { content, t, shows } = words;
  // A first round has ideas enough. The codex keeps what it achieved.
  return events.flatMap((event) =>
    event.type === "achieved" && shows("lab.catalysts")
      ? prose(
          t("lab.achieved", { name: words.name(content.labAchievements, event.achievement) }),
          width,
          THEME.spirit,
        )
      : [],
  );
}

/** Under a guided pour that scores: first how the sum is made, and then why the gem came free. */
export function lessonAfter(
  { t }: Describer,
  { lesson }: LabState,
  { made, freed }: Tally,
  width: number,
): Spans[] {
  if (lesson === null || made.length === 0) return [];
  return ["", ...prose(t(freed.length === 0 ? "lab.mult-lesson" : "lab.sign-lesson"), width, THEME.sky)];
}

const PERK_IDEAS: Record<string, Idea> = { swaps: "lab.swaps", tools: "lab.tools", levelUp: "lab.levels" };

/** A row for each line, but one each for all the gems' chips, their mult and their product. With `tight`, the pour's own mult is one row too. */
export function foldedRows(
  words: Describer,
  lines: readonly TallyLine[],
  width: number,
  tight: boolean,
): Spans[] {
  const hasSweeps = words.shows("lab.sweeps");
  const groupOf = ({ source, kind, id = "" }: TallyLine): "lab.gems" | "lab.tally.own" | undefined => {
    if (source === "find" && kind === "mult" && !hasSweeps) return "lab.tally.own";
    if (source === "sweep") return hasSweeps ? undefined : "lab.gems";
    if (source === "find")
      return kind !== "money" && kind !== "perk" && isGem(words.content, { id }) ? "lab.gems" : undefined;
    return (tight || !hasSweeps) && (source === "base" || source === "types" || source === "depth")
      ? "lab.tally.own"
      : undefined;
  };
  return lines.flatMap((line): Spans[] => {
    const isPrize = line.source === "find" && (line.kind === "money" || line.kind === "perk");
    if (isPrize && !(words.shows("lab.finds") && isShown(words, PERK_IDEAS[String(line.detail?.effect)])))
      return [];
    const group = groupOf(line);
    if (group === "lab.tally.own" && !words.shows("lab.chains")) return [];
    const isSwept =
      group === "lab.gems" &&
      line.kind === "times" &&
      !hasSweeps &&
      lines.some(({ source }) => source === "sweep");
    const alike = lines.filter(
      (other) => other === line || (group && groupOf(other) === group && other.kind === line.kind),
    );
    if (alike[0] !== line) return [];
    const amount =
      line.kind === "times"
        ? tidy(alike.reduce((product, each) => product * each.amount, 1))
        : sum(alike, (each) => each.amount);
    return [
      spread(
        group && alike.length > 1 ? words.t(isSwept ? "lab.all-gems" : group) : sourceOf(words, line),
        amountOf(words, { ...line, amount }),
        width,
      ),
    ];
  });
}
