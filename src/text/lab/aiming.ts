// The column beside the beaker while a pour is aimed. Each part keeps its rows, so that nothing moves as the vial does.

import { entry } from "../../engine/entries.js";
import { portionOf } from "../../engine/lab/aim.js";
import { gemFactor, gemsLeft, sweepTimes, timesOf } from "../../engine/lab/board/finds.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import { guessedTally } from "../../engine/lab/foresight/guess.js";
import type { Preview } from "../../engine/lab/foresight/preview.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { poursMade } from "../../engine/lab/scoring/facts.js";
import { tidy } from "../../engine/lab/scoring/triggers.js";
import type { LabState } from "../../engine/lab/state.js";
import type { Spans } from "../spans.js";
import { bold, dim, gold, heading, leading, padded, prose, spread } from "../spans.js";
import { THEME } from "../theme.js";
import { findLines, matchesOn, shownOutlook } from "./board.js";
import { chainLines } from "./chain.js";
import type { Describer } from "./describer.js";

const MOST_DOTS = 8;
const MOST_GEM_ROWS = 4;

/** The catalysts that the sure part of the chain would set off. */
export function likelyToFire(words: Describer, state: LabState, pour: Pour, preview: Preview): string[] {
  const { finds } = state.table;
  const freed = finds.filter((_, at) => shownOutlook(preview, words).nears.includes(at));
  const sure = preview.chain.filter(({ guess }) => !guess);
  return guessedTally(words.content, state, pour, sure, freed).lines.flatMap(({ source, id }) =>
    source === "catalyst" && id !== undefined ? id : [],
  );
}

/** Above the hand: the score, the pours that are left, and the gems. */
export function standingLines(
  words: Describer,
  state: LabState,
  preview: Preview,
  width: number,
  isTall: boolean,
): Spans[] {
  const { content, t } = words;
  const { table } = state;
  const laws = lawsOf(content, state);
  const isRun = state.puzzle === null && state.lesson === null;
  const hasSweeps = isRun && words.shows("lab.sweeps");
  const hasSwaps = isRun && words.shows("lab.swaps");
  const made = Math.min(poursMade(table), Math.max(0, MOST_DOTS - table.pours));
  const pours = [
    dim(`${t("lab.pours")} `),
    gold(table.pours > MOST_DOTS ? String(table.pours) : "●".repeat(table.pours)),
    dim("○".repeat(made)),
  ];
  const swaps = [
    table.swaps > 0 && gold(`${t.key("lab.swap")} `),
    dim(t("lab.swaps", { count: table.swaps })),
  ];
  const finds = findLines(
    words,
    state,
    table,
    width,
    isTall && words.shows("lab.finds"),
    shownOutlook(preview, words),
  );
  const factor = gemFactor(content, laws, table);
  const [last, ...others] = gemsLeft(content, table);
  const each = timesOf(content, laws, last && others.length === 0 ? last.id : content.labRules.gem);
  const worth =
    factor > 1 ? bold(t("lab.gems-now", { times: factor })) : dim(t("lab.gems-each", { times: each }));
  const title =
    last && others.length === 0 && hasSweeps
      ? heading(
          t("lab.gems"),
          width,
          bold(gold(t("lab.gems-last", { times: tidy(factor * each * sweepTimes(content, laws, last)) }))),
        )
      : heading(
          [t("lab.gems"), state.puzzle === null && [" ", worth]],
          width,
          hasSweeps && last && t("lab.if-last"),
        );
  const [next] = laws.peek ? table.pile : [];
  return [
    ...(state.puzzle === null ? [spread(pours, hasSwaps && swaps, width)] : []),
    ...(finds.length > 0 ? [title] : []),
    ...finds.slice(0, isTall ? undefined : MOST_GEM_ROWS),
    heading(
      t("lab.hand"),
      width,
      next ? ["→ ", words.card(next)] : hasSwaps && t("lab.pile", { count: table.pile.length }),
    ),
  ];
}

/** Under the hand: what the vial reacts with here, and the chain that this aim is likely to set off. */
export function foresightLines(
  words: Describer,
  state: LabState,
  { card, angle }: Pick<Pour, "card" | "angle">,
  preview: Preview,
  width: number,
  rows: { matches: number; chain: number },
): Spans[] {
  const { content, t } = words;
  const laws = lawsOf(content, state, card);
  const found = matchesOn(words, laws, state.table, portionOf(content, laws, card).material);
  const matches =
    found.length > 0 ? leading([dim(t("lab.reacts-with")), ...found], " ", width, rows.matches) : [];
  const treatment =
    card.mod && rows.matches > 2
      ? prose(words.power(entry(content.vialMods, card.mod)), width, THEME.spirit).slice(0, 1)
      : [];
  const tilt = angle !== 0 && t("lab.tilt", { arrows: (angle < 0 ? "←" : "→").repeat(Math.abs(angle)) });
  const chain = chainLines(words, preview.chain, width, rows.chain);
  return [
    ...padded([...treatment, ...(matches.length > 0 ? matches : [dim(t("lab.no-matches"))])], rows.matches),
    heading(
      t(preview.score ? "lab.preview.all" : "lab.preview"),
      width,
      preview.score ? bold(gold(`= ${words.score(preview.score)}`)) : tilt,
    ),
    ...padded(
      chain.length > 0 ? chain : [dim(t(preview.blind ? "lab.preview.blind" : "lab.preview.none"))],
      rows.chain,
    ),
  ];
}
