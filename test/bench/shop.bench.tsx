// What an arrow key costs on the day screen: React, Ink, the picture and the diff.
import { mountExhibit } from "../../src/gallery/testing.js";
import { Painter } from "../../src/terminal/painter.js";
import { cpu, median, report } from "./measure.js";

const FRAME = 1000 / 60;
const [WARM_UP, PRESSES] = [60, 120];

async function arrowKey(id, size) {
  const screen = await mountExhibit(id, { ascii: false, ...size });
  const painter = new Painter("true");
  const times = Array.from({ length: WARM_UP + PRESSES }, () =>
    cpu(() => painter.paint(screen.press("down").display.compose())),
  );
  screen.unmount();
  return median(times.slice(WARM_UP));
}

for (const size of [
  { columns: 80, rows: 24 },
  { columns: 160, rows: 48 },
]) {
  for (const id of ["premises/a-beer-hall-in-winter", "premises/the-dealer"]) {
    const ms = await arrowKey(id, size);
    report([
      {
        name: `${id} at ${size.columns}×${size.rows}: an arrow key ÷ one frame`,
        value: ms / FRAME,
        atMost: 1,
        note: `${ms.toFixed(1)} ms of CPU`,
      },
    ]);
  }
}
