// The two ways to draw a scene, side by side: our canvas, and the baseline of Ink <Text> rows.
// The baseline is Ink at its best: with the game's text caches, and writing only the rows that changed.
import { EventEmitter } from "node:events";
import chalk from "chalk";
import { Box, render, Text } from "ink";
import { Cells } from "../../src/terminal/cells.js";
import { channels } from "../../src/terminal/colour.js";
import { Painter } from "../../src/terminal/painter.js";
import { cpu } from "./measure.js";

function inkRow(cells, y) {
  let row = "";
  for (let x = 0; x < cells.width; ) {
    const at = y * cells.width + x;
    let length = 1;
    while (
      x + length < cells.width &&
      cells.fg[at + length] === cells.fg[at] &&
      cells.bg[at + length] === cells.bg[at]
    )
      length++;
    const run = cells.glyphs.slice(at, at + length).join("");
    row += chalk.rgb(...channels(cells.fg[at])).bgRgb(...channels(cells.bg[at]))(run);
    x += length;
  }
  return row;
}

/**
 * Plays `frames` frames of a mounted screen, calling `eachFrame` before each. Our way is charged for
 * the whole frame: rules, React, painting and the diff. Ink is charged only for drawing the same
 * picture, cut to `scene` if that is given, with runs of one colour merged. Figures are for one frame.
 */
export function compareDrawing(screen, frames, { eachFrame = (_frame) => {}, scene = undefined } = {}) {
  const painter = new Painter("true");
  const pictures = [];
  const canvas = { cpu: 0, bytes: 0 };
  function cut(cells) {
    const rect = scene ?? { x: 0, y: 0, width: cells.width, height: cells.height };
    const picture = new Cells(rect.width, rect.height);
    picture.blit(cells, rect, 0, 0);
    return picture;
  }
  painter.paint(screen.cells());
  const first = cut(screen.cells());
  for (let frame = 0; frame < frames; frame++) {
    let cells = pictures.at(-1);
    eachFrame(frame);
    canvas.cpu += cpu(() => {
      cells = screen.advance(1000 / 60).display.compose();
      canvas.bytes += Buffer.byteLength(painter.paint(cells));
    });
    pictures.push(cut(cells));
  }

  const ink = { cpu: 0, bytes: 0 };
  const written = [];
  const write = (frame) => written.push(frame);
  const stdout = Object.assign(new EventEmitter(), { columns: 100, write });
  const instance = render(<Text />, { stdout, stdin: new EventEmitter(), debug: true, patchConsole: false });
  const draw = (picture) =>
    instance.rerender(
      <Box flexDirection="column">
        {[...Array(picture.height).keys()].map((y) => (
          <Text key={y}>{inkRow(picture, y)}</Text>
        ))}
      </Box>,
    );
  // As with the canvas, the picture that is already up is not counted.
  draw(first);
  let shown = written.at(-1).split("\n");
  for (const picture of pictures) {
    ink.cpu += cpu(() => draw(picture));
    const rows = written.at(-1).split("\n");
    ink.bytes += Buffer.byteLength(rows.filter((row, y) => row !== shown[y]).join(""));
    shown = rows;
  }
  const each = (total) => ({ cpu: total.cpu / frames, bytes: total.bytes / frames });
  const result = { canvas: each(canvas), ink: each(ink) };
  instance.unmount();
  return result;
}
