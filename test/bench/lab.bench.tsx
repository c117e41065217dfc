import { hashOf } from "../../src/engine/json.js";
import { chemistryOf } from "../../src/engine/lab/physics/chemistry.js";
import { CELLS, cellAt, HEIGHT, pack, WIDTH } from "../../src/engine/lab/physics/grid.js";
import { borrowPouring, Pouring } from "../../src/engine/lab/physics/pouring.js";
import { mount } from "../../src/gallery/testing.js";
import { Playback } from "../../src/ui/lab/playback.js";
import { Timeline } from "../../src/ui/lab/timeline.js";
import { comparable, referencePour } from "../engine/lab/reference.js";
import { act, pour, round, trial, trialsOf } from "../engine/lab/support.js";
import { content } from "../support/content.js";
import { compareDrawing } from "./drawing.js";
import { cpu, type Figure, median, report } from "./measure.js";

const TICKS = 200;
const fastest = (times, work) => Math.min(...Array.from({ length: times }, () => cpu(work)));

/** The top half filled with alternating 8-pixel columns of sand and of oil, which does not react with it. */
function columns() {
  const chemistry = chemistryOf(content);
  const cells = new Int32Array(CELLS);
  for (let y = 0; y < HEIGHT / 2; y++) {
    for (let x = 0; x < WIDTH; x++)
      cells[cellAt(x, y)] = chemistry.numbers.get((x >> 3) % 2 === 0 ? "sand" : "oil");
  }
  return trial(pack(cells, chemistry));
}

function stepping(): Figure[] {
  const trials = ["bench-1", "bench-2", "bench-3", "bench-4"].flatMap((seed) => trialsOf("greedy", seed));
  const tuned = () => trials.map((each) => comparable(borrowPouring(content, each).finish()));
  const plain = () => trials.map((each) => referencePour(content, each));
  const expected = plain();
  const differing = tuned().filter((result, at) => hashOf(result) !== hashOf(expected[at])).length;
  const [fast, slow] = [fastest(3, tuned), fastest(3, plain)];
  const scene = columns();
  const pouring = new Pouring(content, scene);
  const whole = () => {
    pouring.begin(content, scene);
    for (let tick = 0; tick < TICKS; tick++) pouring.step();
  };
  const each = (total) => `${(total / trials.length).toFixed(2)} ms`;
  return [
    {
      name: "pours that differ from the full scan",
      value: differing,
      atMost: 0,
      note: `of ${trials.length} from greedy runs`,
    },
    {
      name: "full scan ÷ tuned",
      value: slow / fast,
      atLeast: 12,
      note: `${each(slow)} and ${each(fast)} a pour`,
    },
    {
      name: "a tick of the columns scene",
      value: (median(Array.from({ length: 41 }, () => cpu(whole))) * 1000) / TICKS,
      unit: " µs",
      note: `48×40, ${TICKS} ticks`,
    },
  ];
}

function drawing(name, before, after, event, ascii = false): Figure[] {
  const { frames } = new Timeline(content, event);
  const physics = Math.min(frames, Math.floor(event.ticks / 1.2), 220) - 1;
  const play = () => {
    const screen = mount(
      <Playback event={event} events={[]} before={before} after={after} onDone={() => {}} />,
      { ascii },
    );
    const moving = compareDrawing(screen, physics, {
      scene: { x: 1, y: 2, width: WIDTH, height: HEIGHT / 2 },
    });
    const rest = compareDrawing(screen.advance(6000), 10);
    screen.unmount();
    return { ...moving, rest };
  };
  // One play is a few hundred milliseconds, which a single collection can skew.
  const [, { canvas, ink, rest }] = [play(), play(), play()].sort(
    (a, b) => a.canvas.cpu / a.ink.cpu - b.canvas.cpu / b.ink.cpu,
  );
  return [
    {
      name: `${name}: CPU ÷ Ink rows`,
      value: canvas.cpu / ink.cpu,
      atMost: 0.2,
      note: `${canvas.cpu.toFixed(2)} and ${ink.cpu.toFixed(2)} ms a frame`,
    },
    {
      name: `${name}: bytes ÷ Ink rows`,
      value: canvas.bytes / ink.bytes,
      atMost: 0.6,
      note: `${Math.round(canvas.bytes)} and ${Math.round(ink.bytes)} a frame`,
    },
    { name: `${name}: bytes at rest`, value: rest.canvas.bytes, atMost: 0 },
  ];
}

const laid = act(round({ hand: ["water", "flour", "oil", "ember"] }), pour(), pour(), pour()).state;
const { state: burnt, events } = act(laid, pour());
const fire = events.find(({ type }) => type === "poured");
const scene = { ...columns(), portions: [{ material: "sand", amount: 0 }] };
const settling = {
  ...fire,
  trial: scene,
  ticks: new Pouring(content, scene).finish().ticks,
  tally: { ...fire.tally, made: [], lines: [] },
};
report([
  ...stepping(),
  ...drawing("columns scene", laid, laid, settling),
  ...drawing("oil fire", laid, burnt, fire),
  ...drawing("oil fire in ASCII", laid, burnt, fire, true),
]);
