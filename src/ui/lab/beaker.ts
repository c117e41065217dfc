// The beaker, in both looks.

import type { Material } from "../../engine/lab/content.js";
import { type Chemistry, materialIn } from "../../engine/lab/physics/chemistry.js";
import { AIR, CELLS, cellAt, HEIGHT, noise, STRIDE, WIDTH } from "../../engine/lab/physics/grid.js";
import { clamp } from "../../engine/numbers.js";
import type { Cells } from "../../terminal/cells.js";
import { type Colour, mix } from "../../terminal/colour.js";
import type { Tints } from "../../text/lab/describer.js";
import { brightness, legible, THEME } from "../../text/theme.js";
import { Surface } from "../scene/surface.js";

/** Ticks for which a pixel glows after it has reacted. */
const GLOW = 5;
const BOTTLE = 7;
/** The brightness under which a glyph is written in white. */
const DARK = 110;

export interface Contents {
  cells: Int32Array;
  chemistry: Chemistry;
  /** `tick << 8 | reaction` for each cell, while a pour plays. */
  sparks?: Int32Array | undefined;
  tick?: number;
}

/** The beaker as it was last painted. `looks` has a number for what each cell showed. */
interface Picture {
  chemistry: Chemistry;
  cells: Cells;
  surface: Surface;
  looks: Int32Array;
}

/** The beaker's place on a canvas: one row for the vial, then the glass. */
export class Glass {
  readonly columns: number;
  readonly rows: number;
  /** The pixel row of the beaker's top. */
  private readonly top: number;
  private readonly counts = new Int32Array(256);
  private kept: Picture | undefined;

  constructor(
    readonly scale: number,
    readonly ascii: boolean,
    /** In high contrast. */
    private readonly tints?: Tints,
  ) {
    this.columns = WIDTH * scale + 2;
    this.rows = (HEIGHT * scale) / 2 + 2;
    this.top = ascii ? 2 : 3;
  }

  columnOf(x: number): number {
    return 1 + x * this.scale;
  }

  pixelRowOf(y: number): number {
    return this.top + y * this.scale;
  }

  rowOf(y: number): number {
    return this.pixelRowOf(y) >> 1;
  }

  xAt(column: number): number {
    return Math.floor((column - 1) / this.scale);
  }

  yAt(row: number): number {
    return clamp(Math.floor((row * 2 - 2) / this.scale), 0, HEIGHT - 1);
  }

  /** Few pixels change in a frame, so the picture is kept and only those are painted again. */
  paint(surface: Surface, contents: Contents): void {
    const { columns, rows } = surface;
    const { kept } = this;
    const isCurrent =
      kept?.chemistry === contents.chemistry && kept.cells.width === columns && kept.cells.height === rows;
    const picture = isCurrent ? kept : this.emptyPicture(surface, contents);
    this.kept = picture;
    if (this.ascii) this.paintGlyphs(picture, contents);
    else this.paintPixels(picture, contents);
    surface.paste(picture.cells);
    if (this.tints && !this.ascii) this.mark(surface, contents);
  }

  private emptyPicture(behind: Surface, { chemistry, cells: contents }: Contents): Picture {
    const cells = behind.copy();
    const surface = new Surface(
      cells,
      { x: 0, y: 0, width: cells.width, height: cells.height },
      !!this.tints,
    );
    const wall = this.colourOf(materialIn(chemistry, contents, cellAt(-1, 0)));
    const height = HEIGHT * this.scale;
    if (this.ascii) {
      for (let row = 1; row < this.rows - 1; row++) {
        surface.glyph(0, row, "|", legible(wall));
        surface.glyph(this.columns - 1, row, "|", legible(wall));
      }
      surface.text(0, this.rows - 1, `'${"-".repeat(this.columns - 2)}'`, legible(wall));
    } else {
      surface.fill(0, this.top, 1, height, wall);
      surface.fill(this.columns - 1, this.top, 1, height, wall);
      surface.fill(1, this.top + height, this.columns - 2, 1, wall);
    }
    return { chemistry, cells, surface, looks: new Int32Array(CELLS).fill(-1) };
  }

  private paintPixels({ surface, looks }: Picture, contents: Contents): void {
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0, at = cellAt(0, y); x < WIDTH; x++, at++) {
        const look = ((contents.cells[at] ?? AIR) & 255) | (glowAt(contents, at) << 8);
        if (look !== looks[at]) this.pixel(surface, x, y, this.colourAt(contents, at));
        looks[at] = look;
      }
    }
  }

  /** A material's colour, or with `at`, its shade in that cell. */
  colourOf({ id, colours }: Material, at?: number): Colour {
    return this.tints?.get(id) ?? (at === undefined ? (colours[0] ?? THEME.ink) : shadeOf(colours, at));
  }

  private colourAt(contents: Contents, at: number): Colour {
    const { cells, chemistry } = contents;
    const glow = glowAt(contents, at);
    if (glow !== 0) return chemistry.reactions[glow - 1]?.colour ?? THEME.ink;
    return this.colourOf(materialIn(chemistry, cells, at), at);
  }

  /** Writes a material's glyph on each cell that it fills, so that colour is never the only sign of what it is. */
  private mark(surface: Surface, { cells, chemistry }: Contents): void {
    const { scale, top } = this;
    const materialAt = (x: number, pixel: number): Material =>
      materialIn(chemistry, cells, cellAt(x, Math.floor((pixel - top) / scale)));
    for (let row = (top + 1) >> 1; row * 2 + 1 < top + HEIGHT * scale; row++) {
      for (let x = 0; x < WIDTH; x++) {
        const material = materialAt(x, row * 2);
        if (material.state === "air" || material.state === "wall") continue;
        if (material !== materialAt(x, row * 2 + 1)) continue;
        const colour = this.colourOf(material);
        surface.glyph(
          this.columnOf(x),
          row,
          material.glyph,
          brightness(colour) > DARK ? 0 : 0xffffff,
          colour,
        );
      }
    }
  }

  pixel(surface: Surface, x: number, y: number, colour: Colour): void {
    const { scale, top } = this;
    if (scale === 1) surface.pixel(1 + x, top + y, colour);
    else surface.fill(1 + x * scale, top + y * scale, scale, scale, colour);
  }

  /** Of a cell's two pixels, the one that is reacting, or else the rarer, so that a thin layer never vanishes. */
  private paintGlyphs({ surface, looks }: Picture, contents: Contents): void {
    const { counts, scale } = this;
    const { cells, chemistry } = contents;
    const materialAt = (at: number): number => (cells[at] ?? AIR) & 255;
    counts.fill(0);
    for (let at = 0; at < CELLS; at++) counts[materialAt(at)] = (counts[materialAt(at)] ?? 0) + 1;
    counts[AIR] = CELLS;
    const paper = chemistry.materials[AIR]?.colours[0] ?? THEME.paper;
    for (let row = 0; row < this.rows - 2; row++) {
      for (let x = 0; x < WIDTH; x++) {
        const upper = cellAt(x, scale === 1 ? row * 2 : row);
        const lower = scale === 1 ? upper + STRIDE : upper;
        const glow = glowAt(contents, upper) || glowAt(contents, lower);
        const at = (counts[materialAt(upper)] ?? 0) <= (counts[materialAt(lower)] ?? 0) ? upper : lower;
        const look = materialAt(at) | (glow << 8) | (at << 16);
        if (look === looks[upper]) continue;
        looks[upper] = look;
        const reaction = chemistry.reactions[glow - 1];
        const material = materialIn(chemistry, cells, at);
        const colour =
          reaction?.colour ?? (materialAt(at) === AIR ? paper : legible(this.colourOf(material, at)));
        for (let part = 0; part < scale; part++)
          surface.glyph(1 + x * scale + part, row + 1, reaction?.glyph ?? material.glyph, colour, paper);
      }
    }
  }

  /** A faint point of a path or a line, over empty air only. */
  dot(surface: Surface, { cells }: Contents, x: number, y: number, glyph: string, colour: Colour): void {
    if (cells[cellAt(x, y)] !== AIR || (this.ascii && cells[cellAt(x, y ^ 1)] !== AIR)) return;
    if (this.ascii) surface.glyph(this.columnOf(x), this.rowOf(y), glyph, colour);
    else this.pixel(surface, x, y, colour);
  }

  /** A mark of something's reach, over empty air only. It is a glyph in both looks, so that it is not taken for matter. */
  speck(surface: Surface, { cells, chemistry }: Contents, x: number, y: number, colour: Colour): void {
    const row = this.rowOf(y);
    const covered = [row * 2, row * 2 + 1].map((pixel) => Math.floor((pixel - this.top) / this.scale));
    if (covered.some((each) => cells[cellAt(x, each)] !== AIR)) return;
    surface.glyph(
      this.columnOf(x),
      row,
      this.ascii ? "." : "·",
      colour,
      chemistry.materials[AIR]?.colours[0],
    );
  }

  paintPath(surface: Surface, contents: Contents, path: readonly number[], material: Material): void {
    const colour = legible(this.colourOf(material));
    const air = contents.chemistry.materials[AIR]?.colours[0] ?? THEME.paper;
    path.forEach((x, y) => {
      const lean = Math.sign((path[y + 2] ?? x) - x);
      if (y % 2 === 0)
        this.dot(surface, contents, x, y, "/|\\".charAt(lean + 1), mix(colour, air, this.ascii ? 0.3 : 0.45));
    });
    const [x, y] = [path.at(-1), path.length - 1];
    if (x === undefined) return;
    if (this.ascii) surface.glyph(this.columnOf(x), this.rowOf(y - 1), "v", THEME.ink);
    else
      for (const side of [-1, 0, 1])
        this.dot(surface, contents, x + side, y - Math.abs(side), "v", THEME.ink);
  }

  /** The vial lies on its side with its mouth over column `x`. `full` is 0 to 1. */
  paintVial(surface: Surface, x: number, angle: number, material: Material, full: number): void {
    const mouth = this.columnOf(x);
    const reach = BOTTLE + 3;
    const behind = angle > 0 ? -1 : 1;
    const way = mouth + behind * reach < 0 || mouth + behind * reach >= this.columns ? -behind : behind;
    const colour = legible(this.colourOf(material));
    const filled = Math.ceil(full * BOTTLE);
    if (this.ascii) {
      const body = material.glyph.repeat(filled).padEnd(BOTTLE, " ");
      [...`${"/V\\"[Math.sign(angle) + 1]}=${way > 0 ? "(" : ")"}${body}${way > 0 ? "]" : "["}`].forEach(
        (glyph, at) => {
          surface.glyph(mouth + way * at, 0, glyph, at > 2 && at < reach ? colour : THEME.ink);
        },
      );
      return;
    }
    const glass = mix(THEME.sky, THEME.paper, 0.6);
    surface.pixel(mouth, 2, filled > 0 ? colour : glass);
    for (let at = 0; at < 3; at++)
      surface.pixel(mouth + way * at, 1, at === 0 ? THEME.ink : filled > 0 ? colour : glass);
    for (let at = 0; at < BOTTLE; at++) {
      surface.fill(mouth + way * (3 + at), 0, 1, 3, glass);
      if (at < filled) surface.fill(mouth + way * (3 + at), 1, 1, 2, colour);
    }
    surface.pixel(mouth + way * 4, 0, THEME.ink);
  }

  /** Shutters over the columns that the vial cannot be held above. */
  paintLid(surface: Surface, { min, max }: { min: number; max: number }): void {
    for (let x = 0; x < WIDTH; x++) {
      if (x >= min - 1 && x <= max + 1) continue;
      if (this.ascii) surface.text(this.columnOf(x), 1, "=".repeat(this.scale), THEME.bad);
      else this.pixel(surface, x, 0, THEME.bad);
    }
  }
}

/** The reaction that has just happened in a cell, or 0. */
function glowAt({ sparks, tick = 0 }: Contents, at: number): number {
  const spark = sparks?.[at] ?? 0;
  return spark !== 0 && tick - (spark >> 8) < GLOW ? spark & 255 : 0;
}

/** Speckles belong to the place and not the grain, so a pile at rest costs no bytes. */
function shadeOf(colours: readonly number[], at: number): Colour {
  const shade = colours.length === 1 ? 0 : ((noise(at, 0) >>> 8) % (colours.length + 1)) % colours.length;
  return colours[shade] ?? THEME.ink;
}
