// What is said of a board: its finds, its materials, and whatever the cursor is on.

import { entry, findEntry } from "../../engine/entries.js";
import type { Scene } from "../../engine/lab/aim.js";
import { isGem, settingOf, timesOf } from "../../engine/lab/board/finds.js";
import { partnersOf } from "../../engine/lab/foresight/partners.js";
import type { Preview } from "../../engine/lab/foresight/preview.js";
import { inspect } from "../../engine/lab/foresight/preview.js";
import type { Point } from "../../engine/lab/physics/pixels.js";
import { censusIn } from "../../engine/lab/scoring/facts.js";
import { tidy } from "../../engine/lab/scoring/triggers.js";
import type { Card, LabState, Layout, PlacedFind, TableDevice } from "../../engine/lab/state.js";
import type { Laws } from "../../engine/lab/vocabulary.js";
import type { Spans } from "../spans.js";
import { bold, DOT, dim, good, prose, spread, warn } from "../spans.js";
import { THEME } from "../theme.js";
import type { Describer } from "./describer.js";

type Outlook = Pick<Preview, "nears" | "buries" | "spoils">;

/** From this width a find's line also names its family. */
const ROOMY = 40;

export function boardName(
  { content, t }: Describer,
  { shape }: LabState,
  { id }: Pick<Layout, "id">,
): string {
  return t.text((findEntry(content.boards, id ?? "") ?? entry(content.beakers, shape)).name);
}

/** What the pour being aimed would do to a find. */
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

/** The finds from left to right, with their places in the scene's list. */
export const fromTheLeft = ({ finds }: Pick<Scene, "finds">): [number, PlacedFind][] =>
  [...finds.entries()].sort(([, a], [, b]) => a.x - b.x);

/** A line for each gem, and with `all` for the other finds too: its mark, its setting, and its fate. */
export function findLines(
  words: Describer,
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
      return spread(
        [mark, " ", width >= ROOMY && [words.findName(find), DOT], setting],
        fate && bold((fate === "likely" ? good : warn)(t(`lab.fate.${fate}`))),
        width,
      );
    });
}

/** What the freed gems multiply by, all together. */
export function gemFactor({ content }: Describer, laws: Laws, { finds }: Scene): number {
  const factors = finds.map((find) => (find.freed && !laws.fleeting ? timesOf(content, laws, find.id) : 1));
  return tidy(factors.reduce((product, factor) => product * factor, 1));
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
    return reaction
      ? [
          [
            { text: `${reaction.glyph} `, colour: reaction.colour, bold: true },
            words.name(content.materials, id),
          ],
        ]
      : [];
  });
}

export function aboutFind(words: Describer, find: PlacedFind): string {
  const { content, t } = words;
  const freed = find.family
    ? t("lab.freed-by", { family: t(`lab.family.${find.family}`) })
    : t("lab.freed-by-any");
  return `${words.find(entry(content.finds, find.id))} ${freed}`;
}

export function aboutDevice(words: Describer, { id }: TableDevice): string {
  return `${words.name(words.content.devices, id)}: ${words.device(id)}.`;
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
          ...prose(aboutFind(words, find), width, THEME.dim),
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
