// The shop's goods as cards.

import { entry } from "../../../engine/entries.js";
import type { Goods } from "../../../engine/lab/state.js";
import type { Colour } from "../../../terminal/colour.js";
import { mix } from "../../../terminal/colour.js";
import type { Describer } from "../../../text/lab/describer.js";
import { RARITY_COLOURS } from "../../../text/lab/describer.js";
import type { ShopItem } from "../../../text/lab/shop-items.js";
import type { Spans, Styled } from "../../../text/spans.js";
import { bad, bold, dim, gold, padded, plain, prose, runs, spanWidth, styled } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { Scene, type Size } from "../../scene/scene.js";
import { poseOf } from "../../scene/sprites.js";
import type { Surface } from "../../scene/surface.js";
import { paintRuns } from "../../scene/words.js";

export interface CardSize {
  columns: number;
  rows: number;
  /** Of the art. */
  scale: number;
}

/** The rows of a card's art, and of its name. */
const ART = 4;
const NAME = 2;
const WIDEST = 26;

/** Cards share the window's width. A large window doubles their art, and adds their rules. */
export function cardSize({ columns, rows }: Size, count: number): CardSize {
  const width = Math.min(WIDEST, Math.floor(columns / Math.max(6, count)));
  const scale = rows >= 44 && width >= 20 ? 2 : 1;
  const rules = width < 17 ? 0 : rows >= 44 ? 5 : rows >= 32 ? 4 : 0;
  return { columns: width, rows: 2 + ART * scale + NAME + rules, scale };
}

interface Face {
  icon: string;
  /** Of the art's main colour, and of the border. */
  tint: Colour;
  border: Colour;
  rules: string;
}

function faceOf(words: Describer, { kind, id = "" }: Goods): Face {
  const { content, t } = words;
  const plainFace = (tint: Colour, rules: string, icon: string = kind): Face => ({
    icon,
    tint,
    border: THEME.dim,
    rules,
  });
  switch (kind) {
    case "catalyst": {
      const catalyst = entry(content.catalysts, id);
      const { colour } = words.familyLook(catalyst.archetypes[0] ?? "variety");
      return {
        ...plainFace(colour, words.power(catalyst), catalyst.icon ?? "flask"),
        border: RARITY_COLOURS[catalyst.rarity],
      };
    }
    case "tool":
      return plainFace(
        THEME.sky,
        words.tool(entry(content.tools, id)),
        entry(content.tools, id).icon ?? "hammer",
      );
    case "level":
      return plainFace(entry(content.reactions, id).colour, t("lab.kind.level"), "arrow");
    case "mod":
      return plainFace(THEME.spirit, words.power(entry(content.vialMods, id)), "bottle");
    case "voucher":
      return plainFace(THEME.gold, words.power(entry(content.vouchers, id)), "ticket");
    case "beaker":
      return plainFace(THEME.sky, t.text(entry(content.beakers, id).about), "flask");
    case "vialPack":
      return plainFace(THEME.warn, t("lab.card.vialPack"), "crate");
    case "levelPack":
      return plainFace(THEME.good, t("lab.card.levelPack"), "book");
  }
}

/** `at` is its place in the row. */
export function paintCard(
  surface: Surface,
  words: Describer,
  ascii: boolean,
  size: CardSize,
  at: number,
  { card, refusal }: ShopItem,
  chosen: boolean,
): void {
  if (!card) return;
  const { columns, rows, scale } = size;
  const [left, inner] = [at * columns, columns - 2];
  const face = faceOf(words, card.goods);
  const [topLeft, across, topRight, side, bottomLeft, bottomRight] = chosen ? "╔═╗║╚╝" : "╭─╮│╰╯";
  const edge = { colour: chosen ? THEME.gold : mix(face.border, THEME.paper, 0.3) };
  const border = (first: Spans, start: Spans, end: Spans, last: Spans): Styled[] => {
    const kept = spanWidth([start, end]) <= inner && end;
    return styled(
      [first, start, (across ?? "").repeat(Math.max(0, inner - spanWidth([start, kept]))), kept, last],
      edge,
    );
  };
  const kind =
    card.goods.kind === "catalyst"
      ? words.t(`lab.rarity.${entry(words.content.catalysts, card.goods.id).rarity}`)
      : words.t(`lab.kind.${card.goods.kind}`);
  paintRuns(surface, left, 0, border(topLeft, at < 9 && gold(String(at + 1)), dim(kind), topRight));
  paintRuns(
    surface,
    left,
    rows - 1,
    border(bottomLeft, bold((refusal ? bad : gold)(card.price)), card.tag, bottomRight),
  );
  for (let row = 1; row < rows - 1; row++) {
    for (const column of [left, left + columns - 1]) surface.glyph(column, row, side ?? "", edge.colour);
  }
  const sprite = words.content.art[`lab.icon.${face.icon}`] ?? words.content.art["lab.icon.flask"];
  const palette = { m: face.tint, d: mix(face.tint, THEME.paper, 0.45) };
  if (sprite)
    new Scene(surface, ascii, scale).sprite(
      poseOf(sprite, card.goods.id ?? ""),
      Math.floor((left + columns / 2) / scale),
      2 / scale + ART * 2,
      { palette, centred: true },
    );
  const lines = [
    ...padded(prose(plain(card.name), inner, runs(card.name)[0]?.colour).map(bold), NAME),
    ...prose(face.rules, inner, THEME.dim),
  ];
  lines.slice(0, rows - 2 - ART * scale).forEach((line, row) => {
    paintRuns(surface, left + 1 + ((inner - spanWidth(line)) >> 1), 1 + ART * scale + row, runs(line));
  });
}
