// What is said of a board: its finds, its materials, and whatever the cursor is on.

import { entry, findEntry } from "../../engine/entries.js";
import type { Scene } from "../../engine/lab/aim.js";
import { isSealed, portionOf } from "../../engine/lab/aim.js";
import { isGem, isGuarded, settingOf, sweepTimes } from "../../engine/lab/board/finds.js";
import { distinct } from "../../engine/lab/cards.js";
import type { Reaction } from "../../engine/lab/content.js";
import { partnersOf } from "../../engine/lab/foresight/partners.js";
import type { Preview } from "../../engine/lab/foresight/preview.js";
import { inspect } from "../../engine/lab/foresight/preview.js";
import { lawsOf } from "../../engine/lab/laws.js";
import type { Point } from "../../engine/lab/physics/pixels.js";
import { censusIn } from "../../engine/lab/scoring/facts.js";
import type { Card, LabState, Layout, PlacedFind, TableDevice } from "../../engine/lab/state.js";
import type { Laws } from "../../engine/lab/vocabulary.js";
import { best } from "../../engine/numbers.js";
import type { Spans, Styled } from "../spans.js";
import { bold, cell, dim, flow, gold, good, joined, prose, spanWidth, spread, warn } from "../spans.js";
import { THEME } from "../theme.js";
import type { Describer } from "./describer.js";

export type Outlook = Pick<Preview, "nears" | "buries" | "spoils">;

/** From this width a find's line has its whole name, and not just its family. */
const ROOMY = 40;
/** The rows from which the legend is a table, and the cells of its names. */
const LEGEND = { rows: 8, name: 15 };

const signOf = ({ glyph, colour }: Reaction): Styled => ({ text: `${glyph} `, colour, bold: true });

export function boardName(
  { content, t }: Describer,
  { shape }: LabState,
  { id }: Pick<Layout, "id">,
): string {
  return t.text((findEntry(content.boards, id ?? "") ?? entry(content.beakers, shape)).name);
}

/** What the pour being aimed is expected to do to a find. */
export function fateOf(
  { nears, buries, spoils }: Outlook,
  find: number,
): "likely" | "buried" | "spoilt" | undefined {
  return nears.includes(find)
    ? "likely"
    : buries.includes(find)
      ? "buried"
      : spoils.includes(find)
        ? "spoilt"
        : undefined;
}

/** On screen, whether a pour reaches a gem is for the player to judge, unless the `oracle` switch tells. */
export function shownOutlook(preview: Preview, { shows }: Describer): Outlook {
  const warnings = shows("lab.burying") ? preview : { buries: [], spoils: [] };
  return { ...warnings, nears: preview.score ? preview.nears : [] };
}

/** Columns from where a stream lands within which it is taken to be meant for a find. */
const AIMED = 7;

/** The find nearest to where the stream lands, if any is near. */
export function findAimedAt({ finds }: Pick<Scene, "finds">, { path }: Preview): PlacedFind | undefined {
  const gap = ({ x }: Point): number => Math.abs(x + 1 - (path.at(-1) ?? Number.POSITIVE_INFINITY));
  return best(
    finds.filter((find) => !find.freed && gap(find) <= AIMED),
    (find) => -gap(find),
  );
}

/** The finds from left to right, with their places in the scene's list. */
export const fromTheLeft = ({ finds }: Pick<Scene, "finds">): [number, PlacedFind][] =>
  [...finds.entries()].sort(([, a], [, b]) => a.x - b.x);

/** Undefined for a lesser find, and where no sweep is scored. */
function sweepOf({ content, shows }: Describer, state: LabState, find: PlacedFind): number | undefined {
  const counts =
    isGem(content, find) && state.puzzle === null && state.lesson === null && shows("lab.sweeps");
  return counts ? sweepTimes(content, lawsOf(content, state), find) : undefined;
}

/** For a guarded gem, a material that would free it: one of the deck's, or else one on the board. */
export function neededBy(
  words: Describer,
  state: LabState,
  scene: Scene,
  find: PlacedFind,
): string | undefined {
  const { content } = words;
  if (!isGuarded(content, find)) return undefined;
  const laws = lawsOf(content, state);
  const partners = partnersOf(content, settingOf(content, scene.beaker, find).id, laws);
  return [
    ...state.cards.map((card) => portionOf(content, laws, card).material),
    ...materialsOn(words, scene),
  ].find((id) => partners.has(id) && partners.get(id)?.family === find.family);
}

/** A line for each gem, and with `all` for the other finds too: its mark, its setting, its fate, and its sweep. */
export function findLines(
  words: Describer,
  state: LabState,
  scene: Scene,
  width: number,
  all: boolean,
  outlook?: Outlook,
): Spans[] {
  const { content, t } = words;
  return fromTheLeft(scene)
    .filter(([, find]) => all || isGem(content, find))
    .map(([at, find]) => {
      const mark = words.findMark(find);
      if (find.freed) return spread(dim([mark.text, " ", words.findName(find)]), good("✓"), width);
      const setting = words.material(settingOf(content, scene.beaker, find).id);
      const fate = outlook && fateOf(outlook, at);
      const brief = find.family && t(isSealed(content, find) ? "lab.sealed" : `lab.family.${find.family}`);
      const name = (width < ROOMY && brief) || words.findName(find);
      const sweep = sweepOf(words, state, find);
      const right = joined(
        [
          fate
            ? bold((fate === "likely" ? good : warn)(t(`lab.fate.${fate}`)))
            : find.loose && words.shows("lab.loose") && warn(t("lab.loose")),
          sweep !== undefined && bold(gold(`×${sweep}`)),
        ],
        " ",
      );
      const needed = words.shows("lab.guards") ? neededBy(words, state, scene, find) : undefined;
      if (needed !== undefined) {
        const wanted = { ...words.material(needed), text: words.name(content.materials, needed) };
        const whole = [mark, " ", setting, dim(" ← "), wanted];
        return spread(spanWidth([whole, right]) < width ? whole : [mark, dim(" ← "), wanted], right, width);
      }
      const named = [mark, " ", { text: name, colour: mark.background ?? THEME.ink }, " ", setting];
      const isNamed = !find.family || isSealed(content, find) || words.shows("lab.families");
      return spread(
        isNamed && spanWidth([named, right]) < width ? named : [mark, " ", setting],
        right,
        width,
      );
    });
}

/** The materials in a beaker, the most plentiful first. */
export function materialsOn({ content }: Describer, { beaker }: Pick<Scene, "beaker">): string[] {
  return Object.entries(censusIn(content, beaker).amounts)
    .sort(([, a], [, b]) => b - a)
    .map(([id]) => id);
}

/** What a material reacts with in this beaker, each with the reaction's sign. The settings of finds come first. */
export function matchesOn(words: Describer, laws: Laws, scene: Scene, material: string): Spans[] {
  const { content } = words;
  const partners = partnersOf(content, material, laws);
  const settings = scene.finds.flatMap((find) =>
    find.freed ? [] : settingOf(content, scene.beaker, find).id,
  );
  return [...new Set([...settings, ...materialsOn(words, scene)])].flatMap((id) => {
    const reaction = partners.get(id);
    return reaction ? [[signOf(reaction), words.name(content.materials, id)]] : [];
  });
}

export function aboutSweep(words: Describer, state: LabState, find: PlacedFind): string[] {
  const times = sweepOf(words, state, find);
  return times === undefined ? [] : [words.t("lab.sweeps-for", { times })];
}

/** How the guard over this find or the seal on it is got past, if it has one. */
export function aboutGuard({ content, t }: Describer, find: PlacedFind | undefined): string[] {
  if (find && isSealed(content, find)) return [t("lab.about.sealed")];
  const guard = findEntry(content.labRules.guarded.guards, find?.guard ?? "");
  return guard ? [t.text(guard.note)] : [];
}

export function aboutFind(words: Describer, state: LabState, find: PlacedFind): string {
  const { content, t } = words;
  const freed = find.family
    ? t("lab.freed-by", { family: t(`lab.family.${find.family}`) })
    : t("lab.freed-by-any");
  return [
    ...aboutGuard(words, find),
    words.find(entry(content.finds, find.id)),
    ...aboutSweep(words, state, find),
    freed,
    ...(find.loose ? [t("lab.about.loose")] : []),
  ].join(" ");
}

export function aboutDevice(words: Describer, { id, shut }: TableDevice): string {
  const name = words.name(words.content.devices, id);
  return `${shut ? words.t("lab.is-shut", { name }) : name}: ${words.device(id)}.`;
}

/** All that is known of one pixel. What the deck pours heads its list of partners. */
export function sightingLines(
  words: Describer,
  state: LabState,
  scene: Scene,
  point: Point,
  width: number,
): Spans[] {
  const { content, t } = words;
  const { material, partners, find, device } = inspect(content, state, scene, point);
  const pouredBy = (cards: readonly Card[]): string[] =>
    cards.map(({ vial }) => entry(content.vials, vial).material);
  const [inHand, inDeck] = [pouredBy(state.phase === "round" ? state.table.hand : []), pouredBy(state.cards)];
  const present = materialsOn(words, scene);
  const rank = (id: string): number =>
    inHand.includes(id) ? 3 : inDeck.includes(id) ? 2 : Number(present.includes(id));
  const isLoose = material.state === "powder" || material.state === "liquid";
  return [
    ...(find
      ? [
          [words.findMark(find), " ", bold(words.findName(find))],
          ...prose(aboutFind(words, state, find), width, THEME.dim),
        ]
      : []),
    ...(device ? prose(aboutDevice(words, device), width, THEME.sky) : []),
    spread(
      bold(words.material(material.id)),
      dim([
        t(`lab.state.${material.state}`),
        isLoose && ` ${t("lab.weighs", { density: material.density })}`,
      ]),
      width,
    ),
    ...partners
      .toSorted((a, b) => rank(b.material) - rank(a.material))
      .map(({ material: other, reaction, known }) =>
        spread(
          [rank(other) > 1 ? good("✓") : " ", words.material(other)],
          words.reactionIf(known, reaction),
          width,
        ),
      ),
  ];
}

/** The materials on a board. With a row for each, it also lists the vials that react with them. */
export function legendLines(
  words: Describer,
  state: LabState,
  scene: Scene,
  width: number,
  rows: number,
): Spans[] {
  const { content } = words;
  const ids = materialsOn(words, scene);
  if (rows < Math.min(ids.length, LEGEND.rows))
    return flow(
      ids.map((id) => words.material(id)),
      "  ",
      width,
    ).slice(0, rows);
  const cards = distinct(state.phase === "round" ? state.table.hand : state.cards);
  return ids.slice(0, rows).map((id) => {
    const vials = cards.flatMap((card): Spans[] => {
      const laws = lawsOf(content, state, card);
      const reaction = partnersOf(content, id, laws).get(portionOf(content, laws, card).material);
      return reaction ? [[signOf(reaction), dim(words.name(content.vials, card.vial))]] : [];
    });
    return [cell(words.material(id), LEGEND.name), flow(vials, " ", width - LEGEND.name)[0]];
  });
}
