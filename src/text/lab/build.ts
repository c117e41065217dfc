import { entry } from "../../engine/entries.js";
import { sortedCards } from "../../engine/lab/cards.js";
import { lawsOf, stakeRank } from "../../engine/lab/laws.js";
import type { Held, LabState } from "../../engine/lab/state.js";
import type { PlainKey } from "../../engine/messages.generated.js";
import { bad, cell, flow, heading, plain, prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import type { Describer } from "./describer.js";

const NAME = 24;

/** Everything that the run holds and every rule in force. */
export function buildLines(words: Describer, state: LabState, width: number): Spans[] {
  const { content, t } = words;
  const row = (name: Spans, rules: string): Spans[] =>
    prose(rules, width - NAME, THEME.dim).map((line, at) => [cell(at === 0 && name, NAME), line]);
  const grown = (held: Held): Spans[] =>
    plain(words.growth(held)) ? [[cell("", NAME), words.growth(held)]] : [];
  const part = (key: PlainKey, lines: Spans[]): Spans[] =>
    lines.length > 0 ? [heading(t(key), width), ...lines] : [];
  const standing = [
    entry(content.decks, state.deck),
    ...content.stakes.slice(0, stakeRank(content, state.stake) + 1),
    ...state.vouchers.map((id) => entry(content.vouchers, id)),
    ...state.pacts.map((id) => ({
      name: entry(content.labVisitors, id).name,
      ...entry(content.labVisitors, id).takes,
    })),
  ];
  const { pile } = state.table;
  const toDraw = lawsOf(content, state).peek
    ? pile.map((card) => words.card(card))
    : words.cards(sortedCards(pile));
  const levels = Object.entries(state.levels).map(
    ([id, above]): Spans => [words.reaction(id), " ", t("lab.level", { level: above + 1 })],
  );
  return [
    ...part(
      "lab.catalysts",
      state.catalysts.flatMap((held) => [
        ...row(words.catalyst(held.id), words.power(entry(content.catalysts, held.id))),
        ...grown(held),
      ]),
    ),
    ...part(
      "lab.round-3",
      state.bosses.flatMap((id) =>
        row(bad(words.name(content.bossRules, id)), words.boss(entry(content.bossRules, id))),
      ),
    ),
    ...part(
      "lab.tools",
      state.tools.flatMap((id) => row(words.name(content.tools, id), words.tool(entry(content.tools, id)))),
    ),
    ...part("lab.deck", flow(words.cards(sortedCards(state.cards)), "  ", width)),
    ...part("lab.to-draw", state.phase === "round" ? flow(toDraw, "  ", width) : []),
    ...part("lab.levels", flow(levels, "  ", width)),
    ...part(
      "lab.standing",
      standing.flatMap((each) => (each.changes ? row(t.text(each.name), words.power(each)) : [])),
    ),
  ];
}
