// Screens as SVG, still or moving.
import { BOLD, type Cells, COVERED, PIXELS } from "../src/terminal/cells.js";
import { hex, THEME } from "../src/text/theme.js";

const [WIDTH, HEIGHT] = [10, 20];

/** The colours of a cell's upper and lower halves. */
function halvesOf({ glyphs, fg, bg }: Cells, index: number): number[] {
  const [ink = 0, paper = 0] = [fg[index], bg[index]];
  return glyphs[index] === PIXELS ? [ink, paper] : glyphs[index] === "█" ? [ink, ink] : [paper, paper];
}

/** These cells, as one path for each colour and one text for each glyph. `ground` is already behind them. */
function shapesOf(cells: Cells, indexes: readonly number[], ground?: number): string {
  const { width, glyphs, fg, flags } = cells;
  const fills = new Map<number, { x: number; y: number; length: number }[]>();
  for (const half of [0, 1]) {
    for (const index of indexes) {
      const [x, y] = [(index % width) * WIDTH, Math.floor(index / width) * HEIGHT + half * WIDTH];
      const colour = halvesOf(cells, index)[half] ?? 0;
      const bars = fills.get(colour) ?? [];
      const last = bars.at(-1);
      if (last?.y === y && last.x + last.length === x) last.length += WIDTH;
      else if (colour !== ground) fills.set(colour, [...bars, { x, y, length: WIDTH }]);
    }
  }
  const texts = indexes.flatMap((index) => {
    const glyph = glyphs[index] ?? " ";
    if ([" ", COVERED, PIXELS, "█"].includes(glyph)) return [];
    const middle = (index % width) * WIDTH + (glyphs[index + 1] === COVERED ? WIDTH : WIDTH / 2);
    const weight = (flags[index] ?? 0) & BOLD ? ' font-weight="bold"' : "";
    const place = `x="${middle}" y="${Math.floor(index / width) * HEIGHT + 15}"`;
    return `<text ${place} fill="${hex(fg[index] ?? 0)}"${weight}>${glyph.replace(/[<&]/, (raw) => `&#${raw.charCodeAt(0)};`)}</text>`;
  });
  return [
    ...[...fills].map(([colour, bars]) => {
      const outline = bars.map(({ x, y, length }) => `M${x} ${y}h${length}v10H${x}z`);
      return `<path fill="${hex(colour)}" d="${outline.join("")}"/>`;
    }),
    ...texts,
  ].join("");
}

function documentOf({ width, height }: Cells, body: string): string {
  const size = `width="${width * WIDTH}" height="${height * HEIGHT}"`;
  const font =
    'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.5" text-anchor="middle"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font} shape-rendering="crispEdges"><rect ${size} fill="${hex(THEME.paper)}"/>${body}</svg>\n`;
}

export function svgOf(cells: Cells): string {
  return documentOf(cells, shapesOf(cells, [...cells.glyphs.keys()], THEME.paper));
}

/** A loop of screens. As on a terminal, each is drawn over those before, and holds only the cells that changed. */
export class MovingSvg {
  private readonly layers: string[] = [];
  private looks: string[] = [];
  private last: Cells | undefined;

  add(cells: Cells): void {
    const looks = cells.glyphs.map(
      (glyph, at) => `${glyph} ${cells.fg[at]} ${cells.bg[at]} ${cells.flags[at]}`,
    );
    const differs = (at: number): boolean => looks[at] !== this.looks[at];
    // A wide glyph is drawn whole, over both of its cells.
    const isHalfOfOne = (at: number): boolean =>
      (cells.glyphs[at] === COVERED && differs(at - 1)) ||
      (cells.glyphs[at + 1] === COVERED && differs(at + 1));
    this.layers.push(
      shapesOf(
        cells,
        [...looks.keys()].filter((at) => differs(at) || isHalfOfOne(at)),
      ),
    );
    [this.looks, this.last] = [looks, cells];
  }

  /** A viewer that does not animate shows the first screen. */
  finish(millisecondsEach: number): string {
    const { layers, last } = this;
    if (!last) throw new Error("A moving picture needs a screen");
    const timing = `dur="${Math.round(layers.length * millisecondsEach)}ms" calcMode="discrete" repeatCount="indefinite"`;
    const body = layers.map((shapes, at) => {
      if (at === 0 || shapes === "") return shapes;
      const from = (at / layers.length).toFixed(4);
      return `<g display="none"><animate attributeName="display" values="none;inline" keyTimes="0;${from}" ${timing}/>${shapes}</g>`;
    });
    return documentOf(last, body.join(""));
  }
}
