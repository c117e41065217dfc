import type { ReactElement } from "react";
import { entry } from "../../engine/entries.js";
import { lawsOf, stakeRank } from "../../engine/lab/laws.js";
import type { Held, LabState } from "../../engine/lab/state.js";
import { sortedCards } from "../../engine/lab/view.js";
import type { Power } from "../../engine/lab/vocabulary.js";
import { seedNote } from "../../text/seed.js";
import { bad, cell, flow, heading, plain, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { Dialog } from "../kit/dialog.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { useWords, type Words } from "./words.js";

const WIDTH = 78;
const NAME = 24;

/** Everything that the run holds and every rule in force. */
export function buildLines(words: Words, state: LabState, width: number): Spans[] {
  const { content, t } = words;
  const row = (name: Spans, power: Power): Spans[] =>
    prose(words.power(power), width - NAME, THEME.dim).map((line, at) => [
      cell(at === 0 && name, NAME),
      line,
    ]);
  const grown = (held: Held): Spans[] =>
    plain(words.growth(held)) ? [[cell("", NAME), words.growth(held)]] : [];
  const part = (key: string, lines: Spans[]): Spans[] =>
    lines.length > 0 ? [heading(t.unchecked(key), width), ...lines] : [];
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
        ...row(words.catalyst(held.id), entry(content.catalysts, held.id)),
        ...grown(held),
      ]),
    ),
    ...part(
      "lab.round-3",
      state.bosses.flatMap((id) => row(bad(words.name(content.bossRules, id)), entry(content.bossRules, id))),
    ),
    ...part("lab.deck", flow(words.cards(sortedCards(state.cards)), "  ", width)),
    ...part("lab.to-draw", state.phase === "round" ? flow(toDraw, "  ", width) : []),
    ...part("lab.levels", flow(levels, "  ", width)),
    ...part(
      "lab.standing",
      standing.flatMap((each) => (each.changes ? row(t.text(each.name), each) : [])),
    ),
  ];
}

export function BuildDialog({ state, onClose }: { state: LabState; onClose(): void }): ReactElement {
  const { t, words } = useWords();
  const { rows } = useSize();
  const width = WIDTH - PANEL_EDGES;
  const lines = buildLines(words, state, width);
  return (
    <Dialog
      title={t("lab.build")}
      note={seedNote(t, state.seed)}
      width={WIDTH}
      onClose={onClose}
      keys={[{ keys: ["lab.build", "enter"], run: onClose }]}
    >
      <Pager lines={lines} rows={rows - 4} />
    </Dialog>
  );
}
