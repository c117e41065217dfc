import { describe, expect, test } from "vitest";
import { modeEntry } from "../../src/app/modes/index.js";
import { playRun } from "../../src/bots/bot.js";
import { hashOf } from "../../src/engine/json.js";
import { outAndAbout } from "../../src/gallery/campaign.js";
import { mountExhibit, mountGame } from "../../src/gallery/testing.js";
import { readSettings } from "../../src/storage/settings.js";
import { Mounted } from "../../src/ui/display/mounted.js";
import { Replay } from "../../src/ui/replay/replay.js";
import { screensOf } from "../../src/ui/screens.js";
import { content } from "../support/content.js";
import { closing, exhibitsOf } from "../support/screens.js";

const ENOUGH = new Error("enough");

/** A bot's run up to the step that `until` picks, and the state after each of its steps. */
async function recorded(mode, bot, until) {
  const entry = modeEntry(mode);
  const [game, bots, { Play }] = await Promise.all([entry.game(), entry.bots(), screensOf(mode)]);
  const [actions, states] = [[], []];
  try {
    playRun(game, content, bots[bot], "watched", {
      onStart: (state) => states.push(state),
      onStep(action, state, events) {
        actions.push({ line: actions.length + 2, action });
        states.push(state);
        if (until(actions.length, events)) throw ENOUGH;
      },
    });
  } catch (error) {
    if (error !== ENOUGH) throw error;
  }
  return { game, content, Play, start: states[0], actions, states };
}

/** `shown()` is the state that the game's screens are given. */
function watch(runs, settings = {}) {
  const seen = { session: undefined, quit: false };
  const spied = runs.map(({ Play, ...run }) => ({
    ...run,
    Play(props) {
      seen.session = props.session;
      return <Play {...props} />;
    },
  }));
  const quit = () => Object.assign(seen, { quit: true });
  const element = (
    <Replay runs={spied} settings={readSettings({ ascii: true, ...settings }, "en")} quit={quit} />
  );
  const screen = closing(new Mounted(element, {}));
  return { screen, seen, shown: () => hashOf(seen.session.state), bar: () => screen.text().split("\n")[23] };
}

const has = (type) => (_steps, events) => events.some((event) => event.type === type);

describe.each([
  ["campaign", "greedy", has("dayClosed")],
  ["lab", "random", has("poured")],
  ["travel", "greedy", (steps) => steps === 60],
  ["night", "greedy", (steps) => steps === 60],
])("%s", (mode, bot, until) => {
  test("plays by itself to the recording's last state, and winds back to any step", async () => {
    const run = await recorded(mode, bot, until);
    const last = run.actions.length;
    const { screen, shown, bar } = watch([run]);
    screen.press("up", "up", "up", "up", "up");
    for (let waits = 0; waits < 100 && !bar().includes("The end"); waits++) screen.advance(100);
    expect(bar()).toContain(`The end ${last}/${last}`);
    expect(shown()).toBe(hashOf(run.states[last]));
    screen.press("left");
    expect([bar(), shown()]).toEqual([
      expect.stringContaining(`Paused 32× ${last - 1}/`),
      hashOf(run.states[last - 1]),
    ]);
    screen.press("right");
    expect(shown()).toBe(hashOf(run.states[last]));
    screen.press("home");
    expect(shown()).toBe(hashOf(run.start));
  });
});

test("real time runs a tick at a time at the chosen speed, with no count, and stands still when paused", async () => {
  const run = await recorded("travel", "greedy", (steps) => steps === 150);
  const { screen, seen } = watch([run], { reducedMotion: true });
  while (seen.session.state.phase !== "running") screen.press("right");
  const ticksIn = (milliseconds) => {
    const from = seen.session.state.run.tick;
    screen.advance(milliseconds);
    return seen.session.state.run.tick - from;
  };
  expect(ticksIn(500)).toBe(0);
  screen.press("space");
  expect(run.actions.some(({ action }) => action.ticks > 1)).toBe(true);
  expect(new Set(Array.from({ length: 30 }, () => ticksIn(1000 / 60)))).toEqual(new Set([1]));
  screen.press("up", "up");
  expect(ticksIn(505)).toBe(120);
  screen.resize(90, 30).press("down", "down", "down");
  expect(ticksIn(1000)).toBe(30);
});

test("a pour is shown whole before the next step, and the game's own keys do nothing", async () => {
  let pours = 0;
  const run = await recorded("lab", "greedy", (...step) => has("poured")(...step) && ++pours === 2);
  const first = run.actions.findIndex(({ action }) => action.type === "pour") + 1;
  const { screen, seen, shown, bar } = watch([run]);
  while (!bar().includes("pour vial=")) screen.press("right");
  screen.press("space", "b", "c", "1", "up", "up");
  const frames = [];
  while (shown() === hashOf(run.states[first])) frames.push(screen.advance(50).text());
  const landed = frames.findIndex((frame) => / = \d/.test(frame));
  expect(landed).toBeGreaterThan(1);
  expect(shown()).toBe(hashOf(run.states[first + 1]));
  screen.press("q");
  expect(seen.quit).toBe(true);
});

test("a step shows the day's report, and the next shows the morning behind it", async () => {
  const run = await recorded("campaign", "greedy", has("dayClosed"));
  const { screen, bar } = watch([run], { reducedMotion: true });
  screen.press("end", "left", "right");
  expect([screen.display.topLayer(), bar()]).toEqual([1, expect.stringContaining("endDay")]);
  const report = screen.text();
  expect(screen.press("right").text()).not.toBe(report);
  const morning = closing(await mountGame("campaign", { state: run.states.at(-1), reducedMotion: true }));
  expect(screen.text().split("\n", 23)).toEqual(morning.text().split("\n", 23));
});

test("a campaign's outings are shown on their own screens, pours and ticks and all", async () => {
  const { Play } = await screensOf("campaign");
  function outing(to) {
    const game = outAndAbout(content);
    const [start, actions] = [game.state, []];
    const send = (action) => actions.push({ line: 0, action }) && game.send(action);
    send({ system: "campaign", type: "goOut", to });
    while (actions.length < 4) send(game.game.legalActions(content, game.state)[0]);
    return { ...watch([{ game: game.game, content, Play, start, actions }]), last: hashOf(game.state) };
  }
  const lab = outing("lab");
  while (!lab.bar().includes("pour")) lab.screen.press("right");
  expect(lab.screen.text()).not.toBe(lab.screen.advance(300).text());

  const night = outing("night");
  while (!night.bar().includes("enter")) night.screen.press("right");
  const tick = () => night.seen.session.state.worlds.night.state.night.field.tick;
  night.screen.press("space");
  expect([1, 2, 3].map(() => night.screen.advance(1000 / 60) && tick())).toEqual([1, 2, 3]);
  night.screen.advance(500);
  expect(night.shown()).toBe(night.last);
});

test("it runs on from one take into another mode's, and stops at an action that throws", async () => {
  const [lab, night] = [
    await recorded("lab", "random", () => true),
    await recorded("night", "greedy", (steps) => steps === 3),
  ];
  const reduce = (_content, state, action) => {
    if (action === night.actions[2].action) throw new Error("no such \x1b[2Jspirit");
    return night.game.reduce(content, state, action);
  };
  const { screen, shown, bar } = watch([lab, { ...night, game: { ...night.game, reduce } }]);
  expect(bar()).toContain("0/5");
  screen.press("end");
  expect([bar(), shown()]).toEqual([expect.stringContaining("The end 4/4"), hashOf(night.states[2])]);
  expect(screen.text()).toContain("The action on line 4 throws. Error: no such \ufffd[2Jspirit");
});

describe.each(["en", "ko"])("in %s", async (language) => {
  test.each(await exhibitsOf("replay"))("%s", async (_name, exhibit) => {
    const screen = closing(await mountExhibit(exhibit, { language }));
    expect(screen.overflows()).toEqual([]);
    expect(screen.text()).toMatchSnapshot();
  });
});
