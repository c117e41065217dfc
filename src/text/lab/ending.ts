import { entry } from "../../engine/entries.js";
import type { Reason } from "../../engine/lab/autopsy.js";
import { missedWay } from "../../engine/lab/rehearsal.js";
import type { LabProgress, LabState } from "../../engine/lab/state.js";
import { prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import { aboutGuard } from "./board.js";
import type { Describer } from "./describer.js";
import { contentsOf, progressLine } from "./unlocks.js";

export function explain(words: Describer, { code, params, ids = [] }: Reason, width: number): Spans[] {
  const { content, t } = words;
  const names = ids
    .map((id) => (code === "boss" ? words.name(content.bossRules, id) : words.catalyst(id).text))
    .join(", ");
  const rules =
    code === "boss"
      ? content.bossRules.filter(({ id }) => ids.includes(id)).map((boss) => words.boss(boss))
      : [];
  return prose(
    t.message({ key: `lab.why.${code}`, params: { ...params, names, rules: rules.join(" ") } }),
    width - 2,
  ).map((line, at) => [at === 0 ? "· " : "  ", line]);
}

/** How a guarded gem that was left could have been freed. */
export function wayLines(words: Describer, state: LabState, width: number): Spans[] {
  const { content, t } = words;
  const way = missedWay(content, state);
  if (!way) return [];
  const vials = way.pours.map(({ card }) => words.name(content.vials, card.vial)).join(", ");
  const chain = way.reactions.map((id) => words.name(content.reactions, id)).join(" → ");
  const told = [t("lab.way-was", { vials, chain }), ...aboutGuard(words, state.table.finds[way.gem])];
  return prose(told.join(" "), width, THEME.sky);
}

/** What to try next: the way to a guarded gem, or else what suits this deck. */
export function adviceLines(words: Describer, state: LabState, width: number): Spans[] {
  if (state.gaveUp) return [];
  const [way, { advice }] = [wayLines(words, state, width), entry(words.content.decks, state.deck)];
  return way.length > 0 || !advice ? way : prose(words.t.text(advice), width, THEME.sky);
}

/** How far it is to the next unlock, and what this run has opened. */
export function researchLines(
  words: Describer,
  state: LabState,
  progress: LabProgress,
  width: number,
): Spans[] {
  const { content, t } = words;
  const opened = content.labUnlocks.filter(
    ({ points }) =>
      !progress.everything && points > progress.points - state.earned && points <= progress.points,
  );
  return [
    progressLine(words, progress),
    ...(opened.length > 0
      ? prose(
          t("lab.unlocked", { things: opened.map((unlock) => contentsOf(words, unlock)).join(", ") }),
          width,
          THEME.good,
        )
      : []),
  ];
}
