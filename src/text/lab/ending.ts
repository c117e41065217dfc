import { entry } from "../../engine/entries.js";
import type { Reason } from "../../engine/lab/autopsy.js";
import { missedWay } from "../../engine/lab/rehearsal.js";
import type { LabProgress, LabState } from "../../engine/lab/state.js";
import { type Idea, isShown } from "../guide.js";
import { prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import { aboutGuard } from "./board.js";
import type { Describer } from "./describer.js";
import { contentsOf, progressLine } from "./unlocks.js";

/** The reasons that rely on an idea. */
const RELIES_ON: Partial<Record<Reason["code"], Idea>> = {
  order: "lab.sweeps",
  shallow: "lab.chains",
  lowLevels: "lab.levels",
};

/** No lines for a reason that would need an introduction. */
export function explain(words: Describer, { code, params, ids = [] }: Reason, width: number): Spans[] {
  const { content, t } = words;
  if (!isShown(words, RELIES_ON[code])) return [];
  const said = code === "gems" && !words.shows("lab.sweeps") ? "gems-first" : code;
  const names = ids
    .map((id) => (code === "boss" ? words.name(content.bossRules, id) : words.catalyst(id).text))
    .join(", ");
  const rules =
    code === "boss"
      ? content.bossRules.filter(({ id }) => ids.includes(id)).map((boss) => words.boss(boss))
      : [];
  return prose(
    t.message({ key: `lab.why.${said}`, params: { ...params, names, rules: rules.join(" ") } }),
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
  if (way.length > 0 || !advice) return way;
  // A deck's advice is about the order of the gems, which comes with sweeps.
  return prose(words.shows("lab.sweeps") ? words.t.text(advice) : words.t("lab.tip.signs"), width, THEME.sky);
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
