import { afterEach, describe, expect, test } from "vitest";
import { mountExhibit, mountGame } from "../../../src/gallery/testing.js";
import { LADEN } from "../../../src/gallery/travel.js";
import { clothesOf } from "../../../src/ui/travel/lane/runner.js";
import { content } from "../../support/content.js";
import { closing, exhibitsOf } from "../../support/screens.js";
import { roadOf, STAGES, Trip } from "../../support/travel/trips.js";

const TICK = 1000 / 60;
const COUNT = 72 * TICK;
const SLIDING = "#\\_\\__,";
const mouse = (button, end = "M", at = "40;12") => `\x1b[<${button};${at}${end}`;
const open = [];
afterEach(() => {
  for (const screen of open.splice(0)) screen.unmount();
});

async function show({ state, progress, content: own }, options = {}) {
  open.push(await mountGame("travel", { state, progress, content: own, ...options }));
  return open.at(-1);
}
const emptyRoad = async (options) =>
  (await show(new Trip({ content: roadOf("o . . .") }).start("fukuoka"), options)).advance(COUNT);
const runOf = (screen) => screen.session.state.run;
const exhibits = await exhibitsOf("travel");

describe.each(["en", "ko"])("in %s", (language) => {
  test.each(exhibits)("%s", async (_name, exhibit) => {
    const screen = closing(await mountExhibit(exhibit, { language }));
    expect(screen.overflows()).toEqual([]);
    expect(screen.text()).toMatchSnapshot();
    expect(screen.press("?").overflows()).toEqual([]);
  });

  test.each(STAGES)("every word about %s fits", async (stage) => {
    const trips = [
      new Trip().shopBefore(stage, LADEN),
      new Trip().shopBefore(stage).send("continue"),
      new Trip().start(stage, LADEN),
      new Trip().start(stage, { lives: 5 }).blindly(),
      new Trip().start(stage).send({ type: "run", ticks: 1, slower: true }).perfectly(),
    ];
    for (const trip of trips) expect((await show(trip, { language })).overflows()).toEqual([]);
  });

  test("every row of the map, the shop and the fridge fits", async () => {
    const trip = new Trip().send({ type: "depart", country: "usa" }, "continue", "map");
    const record = { seed: "0a1b2c3d", score: 12345, ticks: 5000, mileage: 100, slower: true };
    const progress = {
      ...trip.progress,
      records: Object.fromEntries(STAGES.map((id) => [id, record])),
      souvenirs: content.souvenirs.map(({ id }) => id),
    };
    const map = await show({ ...trip, progress }, { language });
    for (let row = 0; row < 17; row++) expect(map.press("down").overflows()).toEqual([]);
    map.press("enter");
    for (let magnet = 0; magnet < 20; magnet++) expect(map.press("right").overflows()).toEqual([]);
    const shop = await show(new Trip().shopBefore("new-york", LADEN), { language });
    for (let row = 0; row < 16; row++) expect(shop.press("down").overflows()).toEqual([]);
  });
});

test.each(STAGES)("the lane in %s", async (stage) => {
  const screen = await show(new Trip().start(stage).perfectly((run) => run.tick > 900));
  expect(screen.advance(COUNT).text()).toMatchSnapshot();
});

describe("controls", () => {
  test.each([mouse(0), mouse(0, "M", "1;24"), " ", "\x1b[A"])(
    "%j jumps, and shows in the next frame",
    async (bytes) => {
      const screen = (await emptyRoad()).type(bytes).advance(TICK);
      expect(screen.text()).toContain('\\(">/');
    },
  );

  test("the right button slides until it is released, and the left's release does not end it", async () => {
    const screen = (await emptyRoad()).type(mouse(2)).type(mouse(0, "m")).advance(1500);
    expect(screen.text()).toContain(SLIDING);
    expect(screen.text()).toContain("Staying down is slowing you");
    expect(screen.type(mouse(2, "m")).text()).not.toContain(SLIDING);
  });

  test("↓ slides for a while by itself, or until a real release", async () => {
    const plain = (await emptyRoad()).press("down");
    expect(plain.advance(600).text()).toContain(SLIDING);
    expect(plain.advance(200).text()).not.toContain(SLIDING);
    const kitty = (await emptyRoad({ keyReleases: true })).press("down");
    expect(kitty.advance(1000).text()).toContain(SLIDING);
    expect(kitty.type("\x1b[1;1:3B").text()).not.toContain(SLIDING);
  });

  test.each([
    ["p", (screen) => screen.press("p")],
    ["a click on the corner", (screen) => screen.clickOn("[pause]")],
    ["lost focus", (screen) => screen.type("\x1b[O")],
    ["a resize", (screen) => screen.resize(90, 30)],
  ])("%s pauses, frees a held button, and play resumes on a count", async (_name, interrupt) => {
    const screen = (await emptyRoad()).type(mouse(2)).advance(100);
    const { tick } = runOf(screen);
    expect(interrupt(screen).advance(500).clock.pending).toBe(0);
    expect(runOf(screen.clickOn("Keep running").advance(COUNT - 2 * TICK))).toMatchObject({
      tick,
      body: { held: false },
    });
    expect(runOf(screen.advance(100)).tick).toBeGreaterThan(tick);
  });

  test("r starts again at once", async () => {
    const screen = (await emptyRoad()).advance(500).press("r");
    expect(runOf(screen).tick).toBe(0);
    expect(runOf(screen.advance(COUNT + 100)).tick).toBeGreaterThan(0);
  });

  test("the slower setting runs 42 ticks a second, and marks the run", async () => {
    const run = runOf((await emptyRoad({ speed: 70 })).advance(1000));
    expect([Math.round(run.tick / 3), run.slower]).toEqual([14, true]);
  });

  test("a last jump does not choose from the next menu", async () => {
    const screen = await show(
      new Trip().start("osaka").blindly((run) => run.lives === 1),
      { bell: true },
    );
    while (screen.session.state.phase === "running") screen.advance(100);
    for (let press = 0; press < 8; press++) screen.press("space").advance(300);
    expect(screen.press("space").advance(1000).text()).toContain("You ran out of lives");
    expect(screen.bells).toBe(1);
  });

  test("the mouse alone goes from the map, through a city and a flight, to a purchase", async () => {
    const screen = await show(
      new Trip({
        content: roadOf("o", { stage: { metres: 50 }, rules: { milesPerToken: 200 } }),
        unlocks: { records: {}, souvenirs: [] },
      }),
    );
    screen
      .clickOn("Korea")
      .clickOn("Run for it")
      .advance(8000)
      .clickOn("Board the next flight")
      .clickOn("Land, and");
    screen.clickOn("Omamori").clickOn("On to Fukuoka").clickOn("Run for it");
    expect(screen.text()).toContain("[Shield]");
  });
});

test("a runner who misses a jump is down in the pit, and climbs out beyond it", async () => {
  const headRow = async (ticks) => {
    const trip = new Trip({ content: roadOf("_".repeat(12), { rest: 900 }) }).start("fukuoka").ticks(ticks);
    const lines = (await show(trip)).text().split("\n");
    return lines.findIndex((line) => line.slice(8, 20).includes("_n_"));
  };
  const [before, inside, after] = [await headRow(60), await headRow(100), await headRow(200)];
  expect([inside > before, after]).toEqual([true, before]);
});

test("Tokyo's finale is run on the train's roof, among the train's obstacles", async () => {
  const trip = new Trip().send({ type: "trial", stage: "tokyo" }, "continue");
  const { at } = trip.run.course.find(({ pattern }) => pattern === "signal-gantries");
  const text = (await show(trip.perfectly(({ body }) => body.x > (at - 20) * 32))).text();
  expect([text.includes("|[] | []|"), text.includes("|(o)(o)|")]).toEqual([true, true]);
});

test("Esc goes back from packing to the briefing, and from there to the map", async () => {
  const screen = await show(new Trip().send({ type: "visit", stage: "beijing" }, "pack"));
  const back = () => screen.press("escape").session.state.phase;
  expect([back(), back()]).toEqual(["briefing", "map"]);
});

test("each of the campaign's owners runs in colours of their own", () => {
  const outfits = content.characters.map(({ portrait }) => JSON.stringify(clothesOf(portrait)));
  expect(new Set(outfits).size).toBe(content.characters.length);
});

test("a wider window shows no further ahead", async () => {
  const trip = new Trip({ content: roadOf("xxx", { rest: 300 }) }).start("incheon").ticks(30);
  for (const columns of [80, 100]) {
    const line = (await show(trip, { columns }))
      .text()
      .split("\n")
      .find((row) => row.includes("[|__|]"));
    // The suitcase is 84 - 30 pixels ahead of a runner who is 66 from the edge.
    expect(columns - line.indexOf("[|__|]")).toBe(12);
  }
});

test.each(STAGES)("nothing in %s's scenery hides an obstacle", async (stage) => {
  const { obstacles } = content.travelScenery.find(({ id }) => id === stage);
  const road = roadOf("............TTTT xxx...HHH.......", { rest: 300 });
  const trip = new Trip({ content: road }).start(stage).ticks(60);
  const cells = (await show(trip, { ascii: false })).advance(COUNT).cells();
  // The ground is at pixel 40 of the screen, and the strip begins at column 14 + 84 - 60.
  for (const [kind, left, ground] of [
    ["low", 38, 40],
    ["tall", 50, 40],
    ["hanging", 62, 34],
  ]) {
    const { pixels, palette } = obstacles[kind].art;
    for (const [row, line] of pixels.entries()) {
      const y = ground - pixels.length + row;
      const shown = [...line].map(
        (key, x) => palette[key] && (y % 2 ? cells.bg : cells.fg)[(y >> 1) * 80 + left + x],
      );
      expect(shown).toEqual([...line].map((key) => palette[key]));
    }
  }
});

test("the best run shows as a ghost, ahead of a runner who has been hit", async () => {
  const trip = new Trip({ content: roadOf("xxx", { rest: 900 }) })
    .start("fukuoka")
    .perfectly()
    .send("retry")
    .ticks(150);
  expect((await show(trip)).text().match(/\(">/g)).toHaveLength(2);
});

test("on a congested link the scenery stands still and the run goes on", async () => {
  const screen = await emptyRoad();
  const skyline = () => screen.text().split("\n").slice(2, 8).join("\n");
  const moves = () => skyline() !== (screen.advance(1000) && skyline());
  expect(moves()).toBe(true);
  screen.display.congested = true;
  // While most frames still get through, nothing is given up.
  for (let frame = 0; frame < 100; frame++) screen.advance(1.5 * TICK).cells();
  expect(moves()).toBe(true);
  const { tick } = runOf(screen.advance(4000));
  expect([moves(), runOf(screen).tick - tick]).toEqual([false, 60]);
});
