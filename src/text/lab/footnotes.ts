// The bottom of the column beside the beaker: a lesson, a refusal, or the boss and the catalysts.

import { entry, findEntry } from "../../engine/entries.js";
import { isSealed } from "../../engine/lab/aim.js";
import { gemsLeft, isGuarded } from "../../engine/lab/board/finds.js";
import type { Lesson } from "../../engine/lab/content.js";
import { facesBoss, slotsOf, working } from "../../engine/lab/laws.js";
import { COACHED_UNTIL } from "../../engine/lab/progress.js";
import { isTargetMet, lessonOf } from "../../engine/lab/round.js";
import { censusIn } from "../../engine/lab/scoring/facts.js";
import type { LabState, PlacedFind, Tally } from "../../engine/lab/state.js";
import { bar } from "../meters.js";
import {
  bad,
  bold,
  DOT,
  dim,
  flow,
  good,
  heading,
  plain,
  prose,
  type Spans,
  spanWidth,
  spread,
  warn,
} from "../spans.js";
import { THEME } from "../theme.js";
import { aboutGuard } from "./board.js";
import type { RunHandle } from "./choice.js";
import type { Describer } from "./describer.js";
import { amountOf, featLines, sourceOf } from "./tally.js";

function lessonLines(words: Describer, { text, expects }: Lesson, width: number): Spans[] {
  const { content, t } = words;
  const reaction = findEntry(content.reactions, expects ?? "");
  const hint = reaction
    ? prose(t("lab.look-for", { sign: reaction.glyph, name: t.text(reaction.name) }), width, THEME.dim)
    : [];
  return [...prose(t.text(text), width, THEME.sky), ...hint];
}

/**
 * The catalysts with their rules, then as names alone, then only those that are `firing`: the fullest that fits is shown.
 */
export function shelves(
  words: Describer,
  state: LabState,
  width: number,
  firing: readonly string[],
): Spans[][] {
  const { content, t } = words;
  const { catalysts } = state;
  if (catalysts.length === 0) return [[]];
  const awake = working(content, state);
  const title = heading(t("lab.catalysts"), width, `${catalysts.length}/${slotsOf(content, state)}`);
  const names = catalysts.map((held): Spans => {
    const name = words.catalyst(held.id);
    if (!awake.includes(held)) return dim(`(${name.text})`);
    return firing.includes(held.id) ? [good("✓"), bold(name)] : name;
  });
  const lit = names.filter((_, slot) => firing.includes(catalysts[slot]?.id ?? ""));
  const count = heading(
    t("lab.catalysts"),
    width,
    t("lab.firing", { count: lit.length, all: catalysts.length }),
  );
  const explained = catalysts.flatMap((held, slot) => [
    spread(names[slot], words.growth(held), width),
    ...prose(words.power(entry(content.catalysts, held.id)), width, THEME.dim),
  ]);
  return [
    [title, ...explained],
    [title, ...flow(names, DOT, width)],
    flow(names, DOT, width),
    [count, ...flow(lit, DOT, width)],
    [count],
  ];
}

/** For a boss that must be worn down: how much of it is left, and how much may be. */
function bossMeters(words: Describer, { bosses, table }: LabState, width: number): Spans[] {
  const { content } = words;
  return bosses.flatMap((id): Spans[] => {
    const limit = entry(content.bossRules, id).rule?.when?.over;
    if (!limit) return [];
    const amount = censusIn(content, table.beaker).amounts[limit.material] ?? 0;
    const figure = amount > limit.amount ? bad(` ${amount} > ${limit.amount}`) : good(` ${amount} ✓`);
    const name = [words.material(limit.material), " "];
    const room = Math.max(1, width - spanWidth([name, figure]));
    return [
      [name, bar(amount / (2 * limit.amount), room, amount > limit.amount ? THEME.bad : THEME.good), figure],
    ];
  });
}

function tipFor(
  { content, shows }: Describer,
  state: LabState,
): "signs" | "guard" | "gems" | "sweep" | "last" | undefined {
  if (state.unlocks.bestAnte >= COACHED_UNTIL || facesBoss(content, state) || state.ante > 1)
    return undefined;
  const left = gemsLeft(content, state.table);
  if (left.length === 0) return "last";
  if (shows("lab.guards") && left.some((gem) => isGuarded(content, gem))) return "guard";
  if (!shows("lab.sweeps")) return "signs";
  return left.length > 1 ? "gems" : "sweep";
}

export function footnotes(
  words: Describer,
  { state, events }: RunHandle,
  notice: string | undefined,
  width: number,
  room: number,
  /** The catalysts that the pour would set off. Undefined where the catalysts are shown elsewhere. */
  firing: readonly string[] | undefined,
  /** The way past its guard or its seal is told. */
  aimedAt: PlacedFind | undefined,
  /** The note on a new idea. Once the player has taken aim, it gives way to the way past a guard. */
  { note, hasAimed }: { note: readonly Spans[]; hasAimed: boolean },
): Spans[] {
  const { content, t, shows } = words;
  const lesson = lessonOf(content, state);
  if (state.puzzle !== null && !notice)
    return prose(t.text(entry(content.puzzles, state.puzzle).hint), width, THEME.sky).slice(0, room);
  if (lesson || notice) {
    return [
      ...(lesson ? lessonLines(words, lesson, width) : []),
      ...(notice ? prose(notice, width, THEME.warn) : []),
    ].slice(0, room);
  }
  if (isTargetMet(state))
    return prose(t(shows("lab.sweeps") ? "lab.play-on" : "lab.target-met"), width, THEME.good).slice(0, room);
  const fired = events
    .flatMap((event) => (event.type === "fired" ? event.lines : []))
    .map((line) => spread(sourceOf(words, line), amountOf(words, line), width))
    .concat(featLines(words, events, width));
  const hint =
    aimedAt && isSealed(content, aimedAt)
      ? [t("lab.tip.seal")]
      : aboutGuard(words, shows("lab.guards") ? aimedAt : undefined);
  if (note.length > 0 && !(hasAimed && hint.length > 0)) return note.slice(0, room);
  const isLoose =
    shows("lab.loose") &&
    gemsLeft(content, state.table).some(({ loose }) => loose) &&
    !facesBoss(content, state);
  const hintLines =
    hint.length === 0 && isLoose
      ? prose(t("lab.about.loose"), width, THEME.warn)
      : hint.flatMap((text) => prose(text, width, THEME.sky));
  fired.unshift(...hintLines);
  const rules: Spans[] = words
    .bosses(state, width)
    .map((line, at) => (at === 0 ? bold(bad(plain(line))) : warn(plain(line))));
  rules.splice(1, 0, ...bossMeters(words, state, width));
  const coming = shows("lab.boss") ? state.bosses : [];
  const ahead = words.bosses({ ...state, bosses: coming }, width, "lab.boss-ahead");
  const brief = coming.map((id) => dim(t("lab.boss-ahead", { name: words.name(content.bossRules, id) })));
  const advice = tipFor(words, state);
  const tip = advice ? prose(t(`lab.tip.${advice}`), width, THEME.sky) : [];
  const choices = firing ? shelves(words, state, width, firing) : [[]];
  const held = choices.find((lines) => lines.length + tip.length <= room) ?? [];
  if (advice && fired.length === 0 && tip.length <= room) return [...held, ...tip, ...brief].slice(0, room);
  const layouts = choices.flatMap((shelf) =>
    facesBoss(content, state)
      ? [[...fired, ...rules, ...shelf]]
      : [
          [...fired, ...shelf, "", ...ahead],
          [...fired, ...shelf, ...brief],
        ],
  );
  if (!facesBoss(content, state) && hintLines.length > 0) layouts.push([...fired, ...brief], hintLines);
  else layouts.push(facesBoss(content, state) ? rules : [...fired, ...brief]);
  return (
    layouts.find((lines) => lines.length <= room) ?? [
      ...(layouts.at(-1) ?? []).slice(0, room - 1),
      dim(t("lab.see-build")),
    ]
  );
}

/** A line for each pour of the round, with the signs of its reactions. */
export function poursSoFar(words: Describer, { table }: LabState, width: number): Spans[] {
  const signs = ({ made }: Tally): Spans =>
    made.map(({ id }) => ({ ...words.reaction(id), text: entry(words.content.reactions, id).glyph }));
  const lines = table.tallies.map((tally) =>
    spread([words.maker(tally), " ", signs(tally)], words.score(tally.score), width),
  );
  return lines.length === 0 ? [] : [heading(words.t("lab.so-far"), width), ...lines];
}
