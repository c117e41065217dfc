import { findEntry } from "../../engine/entries.js";
import type { LabEvent } from "../../engine/lab/actions.js";
import { type Aim, mouthOf, portionOf } from "../../engine/lab/aim.js";
import { gemFactor } from "../../engine/lab/board/finds.js";
import { partnersOf } from "../../engine/lab/foresight/partners.js";
import { facesBoss, lawsOf, working } from "../../engine/lab/laws.js";
import { isTargetMet, lessonOf, swapRefusal } from "../../engine/lab/round.js";
import { censusIn } from "../../engine/lab/scoring/facts.js";
import type { Card, LabState } from "../../engine/lab/state.js";
import type { RunHandle } from "../../text/lab/choice.js";
import type { Describer } from "../../text/lab/describer.js";
import { aboutCard } from "../../text/lab/goods.js";
import { amountOf, featLines, sourceOf, sumOf } from "../../text/lab/tally.js";
import type { Spans } from "../../text/spans.js";
import { WIDE } from "../spoken.js";
import type { Option, Page, Talk } from "../talk.js";
import { aimsOf, describeAim, describeBeaker } from "./beaker.js";
import { gearOption, inspectOption } from "./gear.js";

/** What a step did, where the next page would not say. */
export function eventLines(words: Describer, event: LabEvent): Spans[] {
  const { content, t } = words;
  if (event.type === "discovered")
    return [t("plain.lab.discovered", { name: words.reaction(event.reaction).text })];
  if (event.type === "achieved") return featLines(words, [event], WIDE);
  if (event.type === "gained" && event.goods.kind === "catalyst")
    return [t("lab.gained", { name: words.catalyst(event.goods.id).text })];
  if (event.type !== "poured" && event.type !== "worked" && event.type !== "fired") return [];
  const lines = (event.type === "fired" ? event : event.tally).lines.map((line): Spans => {
    const source = line.source === "reaction" ? words.reaction(line.id ?? "") : sourceOf(words, line);
    return [source, " ", amountOf(words, line)];
  });
  if (event.type === "fired") return lines;
  const { made, score, freed } = event.tally;
  const finds = freed.map(({ id, x }) =>
    t("plain.lab.freed", { name: words.name(content.finds, id), column: x + 2 }),
  );
  if (made.length === 0) return [t("lab.no-reaction"), ...finds];
  const sum = sumOf(words, event.tally.lines, (figure) => figure);
  return [
    ...finds,
    [t("plain.lab.scored", { score: words.score(score) }), " ", sum],
    lines.map((line) => [line, " · "]),
  ];
}

/** What in the beaker this vial reacts with, and how. */
function matches(words: Describer, state: LabState, card: Card): string {
  const { content, t } = words;
  const laws = lawsOf(content, state, card);
  const { amounts } = censusIn(content, state.table.beaker);
  const here = [...partnersOf(content, portionOf(content, laws, card).material, laws)].flatMap(
    ([id, { family }]) =>
      id in amounts && family ? `${words.material(id).text} (${t(`lab.family.${family}`)})` : [],
  );
  return here.length === 0 ? "" : t("plain.lab.reacts-here", { names: here.join(", ") });
}

function aimAt(
  talk: Talk,
  words: Describer,
  { state, send }: RunHandle,
  card: Card,
  vial: number,
): Promise<boolean> {
  const { content, t } = words;
  const laws = lawsOf(content, state, card);
  const pour = (aim: Aim): Option => ({
    label: t(aim.angle === 0 ? "plain.lab.column" : "plain.lab.tilted", {
      column: aim.x + 1,
      tilt: aim.angle,
    }),
    facts: describeAim(words, state, card, aim),
    run: () => send({ type: "pour", vial, ...aim, stay: true }),
  });
  async function byHand(): Promise<void> {
    const { min, max } = mouthOf(laws);
    const column = await talk.number(t("plain.lab.which-column"), min + 1, max + 1);
    if (column === undefined) return;
    const angle = laws.tilt > 0 ? await talk.number(t("plain.lab.which-tilt"), -laws.tilt, laws.tilt, 0) : 0;
    await talk.browse({ lines: [], options: [pour({ x: column - 1, angle: angle ?? 0 })] });
  }
  const refusal = swapRefusal(state, vial);
  return talk.browse({
    lines: [t("plain.lab.where", { vial: words.name(content.vials, card.vial) })],
    options: [
      ...aimsOf(words, state).map(pour),
      { label: t("plain.lab.by-hand"), run: byHand },
      state.puzzle === null && {
        label: t("plain.lab.swap"),
        refusal: refusal && t.refusal(refusal),
        run: () => send({ type: "swap", vial }),
      },
    ],
  });
}

export function roundPage(talk: Talk, words: Describer, run: RunHandle): Page {
  const { content, t } = words;
  const { state } = run;
  const { score, target, pours, swaps, hand, tallies, pile } = state.table;
  const lesson = lessonOf(content, state);
  const puzzle = findEntry(content.puzzles, state.puzzle ?? "");
  const factor = gemFactor(content, lawsOf(content, state), state.table);
  const awake = working(content, state);
  const asleep = state.catalysts
    .filter((held) => !awake.includes(held))
    .map(({ id }) => words.catalyst(id).text);
  const [next] = lawsOf(content, state).peek ? pile : [];
  return {
    help: t("plain.lab.help"),
    lines: [
      words.place(state),
      ...(facesBoss(content, state) && tallies.length === 0 ? words.bosses(state, WIDE) : []),
      asleep.length > 0 && t("plain.lab.asleep", { names: asleep.join(", ") }),
      puzzle
        ? t.text(puzzle.hint)
        : t("plain.lab.standing", { score: words.score(score), target: words.score(target), pours, swaps }),
      !puzzle && factor > 1 && t("plain.lab.factor", { times: factor }),
      ...describeBeaker(words, state, state.table, state.table.board),
      next && [t("plain.lab.next"), " ", words.card(next)],
      // The lessons' own words name keys, which are not used here.
      lesson &&
        (lesson.expects
          ? t("plain.lab.look-for", { name: words.name(content.reactions, lesson.expects) })
          : t("plain.lab.lesson")),
    ],
    options: [
      ...hand.map((card, vial) => ({
        label: words.card(card),
        right: String(portionOf(content, lawsOf(content, state, card), card).amount),
        facts: [matches(words, state, card)],
        details: () => aboutCard(words, state, card, WIDE),
        run: () => aimAt(talk, words, run, card, vial),
      })),
      isTargetMet(state) && { label: t("plain.lab.cash-out"), run: () => run.send({ type: "continue" }) },
      gearOption(talk, words, run),
      state.lesson === null && inspectOption(talk, words, state, state.table),
    ],
  };
}
