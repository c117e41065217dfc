// Names, numbers and descriptions as they appear on every Lab screen.

import type { Content } from "../../content/systems/index.js";
import { Wording } from "../../content/systems/lab/wording.js";
import { grouped, signed, type Translator } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import { isSealed } from "../../engine/lab/aim.js";
import { type Big, big, digitsOf } from "../../engine/lab/big.js";
import { isGem, isGuarded } from "../../engine/lab/board/finds.js";
import { distinct, isSame } from "../../engine/lab/cards.js";
import type { BossRule, Material, Reaction } from "../../engine/lab/content.js";
import { partnersOf } from "../../engine/lab/foresight/partners.js";
import type { Card, Held, LabState, PlacedFind, Tally } from "../../engine/lab/state.js";
import type { Archetype, Laws, Rarity } from "../../engine/lab/vocabulary.js";
import type { PlainKey } from "../../engine/messages.generated.js";
import type { Colour } from "../../terminal/colour.js";
import type { Guide } from "../guide.js";
import { bold, DOT, dim, flow, good, joined, prose, type Spans, type Styled, styled } from "../spans.js";
import { legible, THEME } from "../theme.js";

/** One colour for each material, by id, in place of its own. */
export type Tints = ReadonlyMap<string, Colour>;

type Look = Pick<Reaction, "glyph" | "colour">;

export const CHIPS = THEME.sky;
export const MULT = THEME.bad;
export const RARITY_COLOURS: Record<Rarity, Colour> = {
  common: THEME.ink,
  uncommon: THEME.good,
  rare: THEME.warn,
  legendary: THEME.spirit,
};

/** The digits from which a score is abbreviated, and from which it is written with an exponent. */
const ABBREVIATED = 7;
const SCIENTIFIC = 12;
/** The zeros in each language's large units, which are the messages `lab.large-1` and `lab.large-2`. */
const UNITS = { ko: [4, 8], en: [6, 9] };

/** The message that names a round of an ante, counted from 0. */
export const roundKey = (round: number): PlainKey =>
  (["lab.round-1", "lab.round-2"] as const)[round] ?? "lab.round-3";

export const dollars = (amount: number): string => `${amount < 0 ? "-" : ""}$${grouped(Math.abs(amount))}`;

export class Describer extends Wording {
  declare readonly content: Content;

  constructor(
    content: Content,
    t: Translator,
    private readonly look: "pixels" | "ascii" | "words",
    private readonly tints?: Tints,
    readonly shows: Guide["shows"] = () => true,
  ) {
    super(content, t);
  }

  /** What a material looks like in the beaker: its glyph, or a chip of its colour. */
  private swatch(glyph: string): string {
    return { pixels: "■ ", ascii: `${glyph} `, words: "" }[this.look];
  }

  private ink({ id, colours }: Material): Colour {
    return legible(this.tints?.get(id) ?? colours[0] ?? THEME.ink);
  }

  /** Rounded down, so that a score never looks as if it had reached its target when it has not. */
  score(value: Big | number): string {
    const number = typeof value === "number" ? big(value) : value;
    const digits = digitsOf(number);
    if (digits < ABBREVIATED) return grouped(number.m);
    const lead = String(Math.floor(number.m));
    if (digits >= SCIENTIFIC) return `${lead[0]}.${lead.slice(1, 3)}e${digits - 1}`;
    const units = UNITS[this.t.language].filter((zeros) => digits > zeros);
    const before = digits - (units.at(-1) ?? 0);
    return this.t(units.length === 1 ? "lab.large-1" : "lab.large-2", {
      amount: Number(`${lead.slice(0, before)}.${lead.slice(before, 3)}`),
    });
  }

  material(id: string): Styled {
    const material = entry(this.content.materials, id);
    return { text: this.swatch(material.glyph) + this.t.text(material.name), colour: this.ink(material) };
  }

  reaction(id: string): Styled {
    const { name, colour, glyph } = entry(this.content.reactions, id);
    return { text: (this.look === "words" ? "" : `${glyph} `) + this.t.text(name), colour };
  }

  /** The sign and the colour that a family's reactions share. */
  familyLook(family: Archetype): Look {
    return this.content.reactions.find((each) => each.family === family) ?? { glyph: "?", colour: THEME.ink };
  }

  /** A find as the beaker marks it. A gem has the look of the family that frees it. */
  findMark({ id, family }: Pick<PlacedFind, "id" | "family">): Styled {
    const { glyph, colour } = family ? this.familyLook(family) : entry(this.content.finds, id);
    const multiplies = isGem(this.content, { id });
    const usual = isSealed(this.content, { id }) ? "★[]" : multiplies ? "◆<>" : "●()";
    const [shape, open, close] = isGuarded(this.content, { id }) ? "◇{}" : usual;
    const marks = { pixels: `${shape}${glyph}`, ascii: `${open}${glyph}${close}`, words: "" };
    return { text: marks[this.look], colour: THEME.paper, background: colour, bold: true };
  }

  findName({ id, family }: Pick<PlacedFind, "id" | "family">): string {
    const name = this.name(this.content.finds, id);
    return family ? this.t("lab.gem-of", { family: this.t(`lab.family.${family}`), name }) : name;
  }

  /** A reaction that has yet to be discovered shows only its family. */
  reactionIf(known: boolean, id: string): Styled {
    const { glyph, colour, family } = entry(this.content.reactions, id);
    if (known || !family) return this.reaction(id);
    const spoken = this.t("lab.unknown-of", { family: this.t(`lab.family.${family}`) });
    return { text: this.look === "words" ? spoken : `${glyph} ???`, colour };
  }

  card({ vial, mod }: Card): Spans {
    const material = entry(this.content.materials, entry(this.content.vials, vial).material);
    const treated = mod !== undefined && {
      text: `${this.name(this.content.vialMods, mod)} `,
      colour: THEME.spirit,
    };
    return styled([this.swatch(material.glyph), treated, this.name(this.content.vials, vial)], {
      colour: this.ink(material),
    });
  }

  /** The vial or the tool that made a tally. */
  maker({ card, tool = "" }: Pick<Tally, "card" | "tool">): Spans {
    return card ? this.card(card) : this.name(this.content.tools, tool);
  }

  /** Each kind once, with its count. */
  cards(cards: readonly Card[]): Spans[] {
    return distinct(cards).map((card) => {
      const count = cards.filter((other) => isSame(card, other)).length;
      return [this.card(card), count > 1 && dim(` (${count})`)];
    });
  }

  catalyst(id: string): Styled {
    const { name, rarity } = entry(this.content.catalysts, id);
    return { text: this.t.text(name), colour: RARITY_COLOURS[rarity] };
  }

  /** What a catalyst has grown so far, and how long it has left. */
  growth({ id, chips, mult, times, rounds }: Held): Spans {
    const { lasts } = entry(this.content.catalysts, id);
    return joined(
      [
        chips !== 0 && { text: signed(chips), colour: CHIPS },
        mult !== 0 && { text: signed(mult), colour: MULT },
        times !== 0 && { text: `×${Number((1 + times).toFixed(2))}`, colour: MULT },
        lasts !== undefined && dim(this.t("lab.rounds-left", { count: lasts - rounds })),
      ],
      " ",
    );
  }

  aboutCatalyst(id: string, width: number): Spans[] {
    const catalyst = entry(this.content.catalysts, id);
    const tags = [
      this.t(`lab.rarity.${catalyst.rarity}`),
      this.t(`lab.role.${catalyst.role}`),
      ...catalyst.archetypes.map((each) => this.t(`lab.archetype.${each}`)),
    ];
    const {
      lace = [],
      chaser = [],
      deposit = [],
      convert = [],
      device = [],
      shatter = [],
    } = catalyst.changes ?? {};
    const devices = device.map((each) => entry(this.content.devices, each.id));
    const brought = [...lace, ...chaser, ...deposit, ...devices, ...shatter][0]?.material ?? convert[0]?.to;
    return [
      ...(this.shows("lab.tags") ? flow(tags.map(dim), DOT, width) : []),
      ...prose(this.power(catalyst), width),
      ...prose(this.t.text(catalyst.note), width, THEME.dim),
      ...(brought ? this.partners(brought, width, 1) : []),
    ];
  }

  /** "Reacts with", in at most `rows` lines. What is `present` comes first and is marked, then what is `nearby`. */
  partners(
    material: string,
    width: number,
    rows: number,
    laws?: Laws,
    present: readonly string[] = [],
    nearby: readonly string[] = [],
  ): Spans[] {
    const rank = (id: string): number => (present.includes(id) ? 2 : Number(nearby.includes(id)));
    const partners = partnersOf(this.content, material, laws);
    const creatures = this.content.devices.flatMap(
      (each) => (each.kind === "creature" && each.material) || [],
    );
    const ids = [...partners.keys()]
      .filter((id) => !creatures.includes(id))
      .sort((a, b) => rank(b) - rank(a));
    const items = ids.map((id): Spans => {
      const name = { ...this.material(id), text: this.name(this.content.materials, id) };
      return present.includes(id) ? bold([name, good("✓")]) : name;
    });
    const lines = (count: number): Spans[] => {
      const shown = [
        ...items.slice(0, count),
        ...(count < ids.length ? [dim(`+${ids.length - count}`)] : []),
      ];
      return flow(
        [
          dim(this.t("lab.reacts-with")),
          ...shown.map((item, at) => [item, at < shown.length - 1 && dim(",")]),
        ],
        " ",
        width,
      );
    };
    let count = ids.length;
    while (count > 0 && lines(count).length > rows) count--;
    return lines(count);
  }

  /** The reactants and products of a reaction, as items to flow into lines. */
  recipe({ of, with: others, becomes, leaves }: Reaction): Spans[] {
    const either = (ids: string[]): Spans[] => ids.map((id, at) => [at > 0 && dim("/ "), this.material(id)]);
    const products = [...new Set([becomes, leaves])].flatMap((id) =>
      id && entry(this.content.materials, id).state !== "air" ? id : [],
    );
    return [
      ...either(of),
      ...(others.length > 0 ? [bold("+"), ...either(others)] : [dim(this.t("lab.by-itself"))]),
      bold("→"),
      ...(products.length > 0 ? products.map((id) => this.material(id)) : [dim(this.t("lab.absorbed"))]),
    ];
  }

  /** One who has never had a swap is not told that a boss takes it away. */
  override boss(boss: BossRule): string {
    const { swaps: _swaps, ...changes } = boss.changes ?? {};
    return super.boss(this.shows("lab.swaps") ? boss : { ...boss, changes });
  }

  bosses({ bosses }: LabState, width: number, title: "lab.boss" | "lab.boss-ahead" = "lab.boss"): Spans[] {
    return bosses.flatMap((id) => [
      { text: this.t(title, { name: this.name(this.content.bossRules, id) }), colour: THEME.bad },
      ...prose(this.boss(entry(this.content.bossRules, id)), width, THEME.dim),
    ]);
  }

  /** The top line, which starts with the mode as it does everywhere. */
  title(where: string): string {
    return `${this.t("mode.lab")} · ${where}`;
  }

  /** Where the run is. */
  place({
    ante,
    round,
    puzzle,
  }: Pick<LabState, "ante" | "round"> & Partial<Pick<LabState, "puzzle">>): string {
    if (puzzle) return this.t("lab.place.puzzle", { name: this.name(this.content.puzzles, puzzle) });
    const antes = this.content.labRules.targets.length;
    return this.t(ante > antes ? "lab.place.endless" : "lab.place", {
      ante,
      antes,
      round: this.t(roundKey(round)),
    });
  }
}
