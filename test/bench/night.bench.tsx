import { PX } from "../../src/engine/night/fight/space.js";
import { CROWD } from "../../src/engine/night/fight/spawn.js";
import { nightGame } from "../../src/engine/night/game.js";
import { mountGame } from "../../src/gallery/testing.js";
import { Game, STAGES } from "../engine/night/support.js";
import { content } from "../support/content.js";
import { compareDrawing } from "./drawing.js";
import { cpu, median, report } from "./measure.js";

const FRAMES = 240;
/** All eight places filled, with four unions, for as many shots as can be had. */
const HELD =
  "talismans exorcism salt salt-storm red-beans bingsu drumsticks party-platter rush-hour one-more family-size static";
/** Every glaze that adds shots or light. */
const glazes = {
  ...{ "one-plus-one": "red-beans", lemon: "red-beans", "free-sample": "talismans", mala: "talismans" },
  ...{
    takeaway: "salt",
    "popping-candy": "salt",
    "thick-batter": "drumsticks",
    "spring-onion": "drumsticks",
  },
};
const cards = Object.fromEntries(
  content.cards
    .filter(({ id }) => HELD.split(" ").includes(id) || glazes[id])
    .map(({ id, ranks }) => [id, ranks]),
);
const late = () =>
  new Game({ cleared: STAGES, level: 99, cards, glazes })
    .bring("imp", "crow", "fire-dog")
    .enter(STAGES.at(-1));

/** Enemies that outlast the measurement, around a hero who does. */
function crowded(count) {
  const game = late().toLair();
  for (let index = 0; index < count; index++)
    game.meet(content.enemies[index % content.enemies.length].id, 10 + ((index * 7) % 48), { hp: 1e12 });
  return game.arrange(({ field }) => {
    Object.assign(field.foes[0], { hp: 1e12, phase: 3 });
    Object.assign(field.hero, { guard: 1e6, x: 30 * PX });
    for (const ally of field.allies) ally.hp = 1e6;
  });
}

const screen = await mountGame("night", { state: crowded(CROWD).wait(120).state, ascii: false });
screen.advance(2500);
const from = screen.session.state.night.field.tick;
const eachFrame = (frame) => frame % 40 === 0 && screen.press(frame % 80 === 0 ? "right" : "left", "space");
const { canvas, ink } = compareDrawing(screen, FRAMES, { eachFrame });
const { tick, foes, shots, hazards } = screen.session.state.night.field;
screen.unmount();
if (Math.abs(tick - from - FRAMES) > 1) throw new Error("The fight stopped while it was being measured");

function tickCost(count) {
  const { state } = crowded(count).wait(120);
  const once = () => cpu(() => nightGame.reduce(content, state, { type: "advance", ticks: 600 })) / 600;
  return median(Array.from({ length: 7 }, once));
}
tickCost(40);
const [few, many] = [tickCost(40), tickCost(400)];

report([
  {
    name: "the busiest fight, one frame",
    value: canvas.cpu,
    unit: " ms",
    atMost: 8,
    note: `${foes.length} enemies, ${hazards.length} attacks, ${shots.length} shots`,
  },
  {
    name: "its CPU against Ink rows",
    value: canvas.cpu / ink.cpu,
    atMost: 0.2,
    note: `Ink ${ink.cpu.toFixed(1)} ms`,
  },
  { name: "its bytes a frame", value: canvas.bytes, note: `Ink ${Math.round(ink.bytes)}` },
  {
    name: "a tick with ten times the enemies",
    value: many / few,
    unit: "×",
    atMost: 15,
    note: `40: ${(few * 1000).toFixed(0)} µs, 400: ${(many * 1000).toFixed(0)} µs`,
  },
]);
