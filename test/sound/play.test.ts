// What the real screens ask the mixer for.
import { afterEach, describe, expect, test } from "vitest";
import { readKeymap } from "../../src/content/controls.js";
import { FORMS } from "../../src/engine/night/climb/content.js";
import { morningOf } from "../../src/gallery/campaign.js";
import { ClimbScenario } from "../../src/gallery/climb.js";
import { closest } from "../../src/sound/content.js";
import { EARS } from "../../src/sound/hearing/ears.js";
import { reactionSound } from "../../src/sound/hearing/pour.js";
import { CEILING } from "../../src/sound/mixer.js";
import { content } from "../support/content.js";
import { gameBehind } from "../support/slots.js";
import { listening } from "../support/sound/listening.js";
import { peakOf, rendered } from "../support/sound/samples.js";
import { Trip } from "../support/travel/trips.js";

const opened = [];
async function open(...given) {
  opened.push(await listening(...given));
  return opened.at(-1);
}
afterEach(() => {
  for (const app of opened.splice(0)) app.close();
});

/** Lets a scenario's steps be heard, without screens. */
function overhear(scenario) {
  const [sounds, send] = [[], scenario.send.bind(scenario)];
  scenario.send = (...actions) => {
    for (const action of actions) {
      const [before, told] = [scenario.state, scenario.events.length];
      send(action);
      const step = {
        content,
        before,
        after: scenario.state,
        events: scenario.events.slice(told),
        isRealTime: true,
      };
      sounds.push(...EARS[scenario.game.mode].sounds(step));
    }
    return scenario;
  };
  return sounds;
}

describe("the title and the settings", () => {
  test("the offer waits for its key, which then mutes and unmutes", async () => {
    const { screen, speaker, tune, host } = await open(undefined, { sound: false });
    expect(screen.press("down").text()).toContain("Press v to turn it on");
    expect([screen.overflows(), speaker.isOpen]).toEqual([[], false]);
    screen.press("v");
    expect([speaker.isOpen, tune()]).toEqual([true, "title"]);
    screen.press("v");
    expect([speaker.isOpen, host.settings.muted]).toEqual([false, true]);
    screen.press("v");
    expect(speaker.isOpen).toBe(true);
  });

  test("each volume is sent as it changes, and stops at 100%", async () => {
    const { screen, sent } = await open();
    screen.press("7", "end", "right", "right", "right", "up", "left");
    expect(sent("volumes").at(-1)).toMatchObject({ music: 60, effects: 100 });
  });

  test.each(["ko", "en"])("in %s every reason for silence fits", async (language) => {
    const { screen, speaker } = await open(undefined, { language });
    screen.press("7", "end", "up", "up");
    for (const fault of ["no-package", "no-device", "died"]) {
      speaker.fail(fault);
      expect(screen.press("down", "up").overflows()).toEqual([]);
      expect(screen.text()).toMatch(/Unavailable|낼 수 없음/);
    }
  });

  test("a key that was chosen before v and y had jobs is still the player's", () => {
    expect(readKeymap({ "lab.swap": "y", "shop.end": "v" })).toMatchObject({
      "lab.swap": "y",
      "shop.end": "v",
    });
  });
});

test("a pour is heard as it is shown: its reactions, a rising tally, the total, and only then the win", async () => {
  const lastPour = (await gameBehind("lab/result")).edit(({ table }) => Object.assign(table, { pours: 1 }));
  const { screen, sent, cues, host } = await open(lastPour);
  screen.press("enter").advance(100);
  const { events } = host.current.session;
  const { tally } = events.find(({ type }) => type === "poured");
  expect(events.map(({ type }) => type)).toContain("roundCleared");
  expect(cues()).toContain("lab.poured");
  expect(cues()).not.toContain("lab.roundCleared");
  screen.advance(7000);
  const heard = (prefix) => sent("cue").filter(({ id }) => id.startsWith(prefix));
  expect(heard("lab.reaction").map(({ id, degree }) => [id, degree])).toEqual(
    tally.made
      .map(({ id }) => reactionSound(content, id))
      .map(({ id, degree }) => [closest(content.cues, id).id, degree]),
  );
  expect(
    heard("lab.chain")
      .map(({ degree }) => degree)
      .slice(0, 2),
  ).toEqual([0, 1]);
  expect(
    heard("lab.tally")
      .map(({ degree }) => degree)
      .slice(0, 4),
  ).toEqual([0, 1, 2, 3]);
  expect(ducked(cues()).length).toBe(1);
  expect(cues().indexOf("lab.total")).toBeLessThan(cues().indexOf(ducked(cues())[0]));
  expect(cues()).not.toContain("lab.targetMet");
});

test("a target that is met with pours to spare is heard after the total, and the win on cashing out", async () => {
  const { screen, cues } = await open(await gameBehind("lab/result"));
  screen.press("enter").advance(100);
  expect(cues()).not.toContain("lab.targetMet");
  screen.advance(7000);
  const ends = ["lab.total", "lab.targetMet", "lab.roundCleared"];
  const heard = () => cues().filter((id) => ends.includes(id));
  expect(heard()).toEqual(["lab.total", "lab.targetMet"]);
  screen.press("enter", "n").advance(100);
  expect(heard()).toEqual(ends);
});
const ducked = (ids) => ids.filter((id) => closest(content.cues, id).ducks);

test("in the shop the dice clatter before they tell, and the oil sizzles before the day's profit", async () => {
  const { screen, cues, tune } = await open(await gameBehind("campaign/a-roll"));
  expect(tune()).toBe("shop.spring");
  screen.press("1", "2").advance(300);
  expect(cues().at(-1)).toBe("dice.roll");
  screen.advance(500);
  expect(cues().slice(cues().indexOf("dice.roll") + 1)[0]).toMatch(/dice\.(success|failure|amount)/);
  screen.press("e").advance(1000);
  expect(cues().slice(-2)).toEqual(["shop.frying", "shop.frying"]);
  screen.advance(3000);
  await expect.poll(() => screen.advance(20) && cues().join()).toMatch(/shop\.dayClosed,shop\.(profit|loss)/);
});

test("the campaign's tune follows the season, and its last day is the finale", () => {
  const tuneOn = (day) => EARS.campaign.tune(content, morningOf(content, day).state);
  const { seasons, days } = content.shopRules.year;
  expect([2, seasons.summer, seasons.autumn, seasons.winter, days].map(tuneOn)).toEqual([
    "shop.spring",
    "shop.summer",
    "shop.autumn",
    "shop.winter",
    "finale",
  ]);
});

describe("Travel", () => {
  test("coins rise in a streak", () => {
    const trip = new Trip().start("fukuoka");
    const sounds = overhear(trip);
    trip.perfectly((run) => run.tally.bestStreak >= 6);
    expect(sounds.flatMap(({ id, degree }) => (id === "travel.mile" ? degree : [])).join()).toContain(
      "0,1,2,3,4,5",
    );
    expect(sounds.map(({ id }) => id)).toContain("travel.took-off.jump");
  });

  test("a pause silences, its Settings can be heard, and play goes on with a count", async () => {
    const { screen, sent, cues, tune } = await open(new Trip().start("tokyo"));
    const isSilent = () => sent("silence").at(-1)?.on ?? false;
    screen.advance(1400);
    expect([tune(), isSilent(), cues().at(-1)]).toEqual(["travel.japan", false, "ui.go"]);
    screen.press("escape");
    expect(isSilent()).toBe(true);
    screen.press("end", "enter");
    expect(isSilent()).toBe(false);
    screen.press("escape");
    expect(isSilent()).toBe(true);
    screen.press("escape");
    expect([isSilent(), cues().at(-1)]).toEqual([false, "ui.count"]);
  });
});

describe("Night", () => {
  const firstAttacks = new Map(
    content.enemies.flatMap(({ id, attacks }) => (attacks[0] ? [[attacks[0].kind, id]] : [])),
  );

  test.each([...firstAttacks])("the warning of %s sounds on the tick that it appears", (kind, enemy) => {
    const climb = new ClimbScenario(content).enter().meet(enemy, 20, { hp: 1e6 });
    climb.arrange(({ field }) => Object.assign(field.hero, { guard: 1e6 }));
    const sounds = overhear(climb);
    const isWarning = () => climb.night.field.foes.some((foe) => foe.kind === enemy && foe.mode === "warn");
    for (let tick = 0; tick < 300 && !isWarning(); tick++) {
      sounds.length = 0;
      climb.wait(1);
    }
    expect(sounds.map(({ id }) => id)).toContain(`night.warn.${kind}`);
  });

  test("nothing clips in the last boss's lair, with one of every enemy and every weapon, at full volume", async () => {
    const cards = Object.fromEntries(content.cards.map(({ id }) => [id, 1]));
    const cleared = content.nightStages.map(({ id }) => id);
    const climb = new ClimbScenario(content, { cleared })
      .enter(cleared.at(-1))
      .toLair()
      .set({ cards, level: 99 });
    for (const [place, { id }] of content.enemies.entries()) climb.meet(id, 15 + place, { hp: 400 * place });
    climb.arrange(({ field }) => Object.assign(field.hero, { guard: 1e6 }));
    const { screen, tape, cues, tune } = await open(climb, { music: 100, effects: 100 });
    screen.advance(1300).press("space").advance(4000).press("x").advance(100);
    expect(tune()).toBe("night.boss.mountain-lord");
    expect(cues()).toEqual(expect.arrayContaining(["night.jump", "night.dash", "night.blow"]));
    expect(FORMS.filter((form) => cues().includes(`night.weapon.${form}`)).length).toBeGreaterThan(3);
    const peak = peakOf(rendered(tape, 5.5));
    expect(peak).toBeGreaterThan(0.5);
    expect(peak).toBeLessThanOrEqual(CEILING + 1e-6);
  });
});
