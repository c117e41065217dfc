import { describe, expect, onTestFinished, test } from "vitest";
import { big } from "../../../src/engine/lab/big.js";
import { dealBoard } from "../../../src/engine/lab/board/deal.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { freshHeld } from "../../../src/engine/lab/shop/shop.js";
import * as staged from "../../../src/gallery/lab.js";
import { mountExhibit, mountGame } from "../../../src/gallery/testing.js";
import { Describer } from "../../../src/text/lab/describer.js";
import { Timeline } from "../../../src/ui/lab/timeline.js";
import { act, begun, clear, everything, pour, round, shop, start } from "../../engine/lab/support.js";
import { content, en, ko } from "../../support/content.js";
import { closing, exhibitsOf } from "../../support/screens.js";

async function open(state, options = {}) {
  const screen = await mountGame("lab", { state, progress: state?.unlocks, ...options });
  onTestFinished(() => screen.unmount());
  return screen;
}

const exhibits = await exhibitsOf("lab");
const laid = (changes) => staged.laid(content, changes).state;
const stocked = (changes) => staged.stocked(content, changes).state;
const visited = (id) => staged.visited(content, id).state;
const { CATALYSTS } = staged;

describe.each(["en", "ko"])("in %s", (language) => {
  test.each(exhibits)("%s", async (_name, exhibit) => {
    const screen = closing(await mountExhibit(exhibit, { language }));
    expect(screen.overflows()).toEqual([]);
    expect(screen.text()).toMatchSnapshot();
  });

  test("the fullest round, shop and ending still fit", async () => {
    const worst = {
      ante: 14,
      round: 2,
      stake: "posthumous",
      bosses: ["upside-down", "bored"],
      money: 1234,
      vouchers: content.vouchers.map(({ id }) => id),
    };
    const catalysts = [
      "big-tray",
      "tube-mirror",
      "window-shopper",
      "grandmas-hand",
      "eternal-flame",
      "bare-shelf",
      "ninth-tail",
    ].map((id) => ({ ...freshHeld(id), chips: 1200, mult: 150, times: 12.25 }));
    const hand = Array(8).fill({ vial: "sauce", mod: "murky" });
    const playing = { ...round({ ...worst, table: { hand, pours: 9, target: big(2e14, 300) } }), catalysts };
    for (const [state, keys] of [
      [playing, ["up", "x", "b"]],
      [{ ...stocked(worst), catalysts }, ["down", "8", "enter"]],
      [act(playing, "giveUp").state, []],
    ]) {
      const screen = await open(state, { language });
      for (const key of ["home", ...keys]) expect(screen.press(key).overflows()).toEqual([]);
    }
  });

  test("every deck, and every visitor, fits", async () => {
    const screen = await open(start(), { language });
    screen.press("4").press("left").press("left").press("up");
    for (const _ of content.decks) expect(screen.press("right").overflows()).toEqual([]);
    for (const { id } of content.labVisitors) {
      const visit = await open({ ...visited(id), money: 0 }, { language, reducedMotion: true });
      expect(visit.press("home").overflows()).toEqual([]);
      expect((await open(visited(id), { language, reducedMotion: true })).press("1").overflows()).toEqual([]);
    }
  });
});

describe("playback", () => {
  const framesToEnd = (screen) => {
    let frames = 0;
    for (screen.press("enter"); !screen.text().includes("Enter continue"); frames += 10)
      screen.advance(1000 / 6);
    return frames;
  };

  test("shows reactions as they happen, and holds the score back until the tally", async () => {
    const screen = await open(laid());
    screen.press("enter").advance(900);
    expect(screen.text()).toMatch(/ \d+ px/);
    expect(screen.text()).not.toMatch(/mult/);
    expect(screen.text().split("\n")[1]).toContain(` ${laid().table.score.m.toLocaleString("en")} `);
    expect(screen.press("x").text()).toContain(
      ` ${screen.session.state.table.score.m.toLocaleString("en")} `,
    );
  });

  test("takes at most six seconds, and a quarter of that at ×4", async () => {
    const [slow, fast] = [framesToEnd(await open(laid())), framesToEnd(await open(laid(), { playback: 4 }))];
    expect(Math.abs(fast - slow / 4)).toBeLessThanOrEqual(10);
    const [event] = act(laid(), pour()).events;
    expect(
      new Timeline(content, {
        ...event,
        ticks: 600,
        tally: { ...event.tally, lines: Array(40).fill({ kind: "times" }) },
      }).frames,
    ).toBeLessThanOrEqual(360);
  });

  test("one key goes through the speeds, and the next pour remembers", async () => {
    const screen = await open(laid());
    expect(screen.press("enter").press("f").text()).toContain("speed ×2");
    expect(screen.press("f").press("f").advance(50).text()).toContain("speed: skip");
    expect(screen.press("enter").press("enter").text()).toContain("Enter continue");
  });

  test("rings the bell when the target is met, only if it is on", async () => {
    const rings = async (bell) =>
      (await open(laid({ catalysts: CATALYSTS }), { playback: 0, bell })).press("enter").bells;
    expect([await rings(true), await rings(false)]).toEqual([1, 0]);
  });
});

test("a layer one pixel thick is still seen in ASCII", async () => {
  const beaker = `air*${48 * 36} water*48 oil*48 water*96`;
  expect((await open(round({ table: { beaker } }))).text()).toContain(`|${"o".repeat(48)}|`);
});

test("a first pour asks once about a device that has not been placed", async () => {
  const screen = await open(stocked({ catalysts: ["leaky-tap"] }));
  expect(screen.press("n", "enter").text()).toContain("works once it is placed");
  expect(screen.press("enter").session.events[0].type).toBe("poured");
});

test("aiming near a guarded gem tells the way past its guard", async () => {
  const state = round();
  state.table.finds = [{ id: "guarded-gem", x: 6, y: 36, freed: false, family: "heat", guard: "lid" }];
  const screen = await open(state);
  expect(screen.text()).not.toContain("clear the lid");
  expect(screen.press(...Array(17).fill("left")).text()).toContain("clear the lid");
});

test("a click aims, and a second click pours there", async () => {
  const screen = await open(begun());
  const click = () => screen.type("\x1b[<0;9;9M\x1b[<0;9;9m");
  expect(click().session.events).toEqual([]);
  expect(click().session.events[0]).toMatchObject({ type: "poured", x: 7 });
});

test("a refused purchase says why and buys nothing", async () => {
  const screen = await open(stocked());
  expect(screen.press("5", "enter").text()).toContain("It takes $10, and you are $1 short.");
  expect(screen.session.state.money).toBe(9);
});

test("unlock all asks first, and then opens the last deck", async () => {
  const screen = await open(undefined, { showAll: true });
  expect(screen.press("9").progress.everything).toBe(false);
  screen.press("2").press("down").press("down").press("left").press("2");
  expect(screen.session.state).toMatchObject({ phase: "round", deck: "tinker" });
});

test.each([true, false])("a whole ante can be played from the keys (ASCII: %s)", async (ascii) => {
  const screen = await open(act(start("test", everything()), "tutorial").state, { ascii, playback: 0 });
  const easy = () => Object.assign(screen.session.state.table, { target: big(0) });
  for (const keys of ["enter", "enter enter enter", "tab tab tab enter enter", "enter n"])
    for (const key of keys.split(" ")) screen.press(key);
  for (let rounds = 0; rounds < 2; rounds++) {
    easy();
    for (const key of ["enter", "enter", "n", "enter", "n"]) screen.press(key);
  }
  expect(labGame.summary(screen.session.state)).toMatchObject({ phase: "round", ante: 2, round: 1 });
});

test("large scores are abbreviated, and never rounded up", () => {
  const scores = [
    big(999_999),
    big(1_239_999),
    big(456_700_000),
    big(99_999_999_999),
    big(1e11),
    big(3.21e14, 400),
  ];
  const shown = (t) => scores.map((score) => new Describer(content, t, true).score(score));
  expect(shown(en)).toEqual(["999,999", "1.23M", "456M", "99.9B", "1.00e11", "3.21e414"]);
  expect(shown(ko)).toEqual(["999,999", "123만", "4.56억", "999억", "1.00e11", "3.21e414"]);
});

test("in the shop a digit selects, and only Enter buys", async () => {
  const screen = await open(stocked());
  expect(screen.press("6").session.state.tools).toEqual([]);
  expect(screen.press("enter").session.state.tools).toEqual(["drill"]);
});

test("with every slot full, buying a catalyst asks which to sell", async () => {
  const catalysts = ["kettle", "umbrella", "litmus", "ruler", "pantry"];
  const before = shop({ catalysts, money: 1 });
  const offers = [{ kind: "catalyst", id: "oven-mitt" }];
  const screen = await open({ ...before, shop: { ...before.shop, offers } });
  expect(screen.press("enter", "1").text()).toContain("you are $1 short");
  const { state } = screen.press("3").session;
  expect([state.catalysts.map(({ id }) => id), state.money]).toEqual([
    ["kettle", "umbrella", "ruler", "pantry", "oven-mitt"],
    0,
  ]);
});

test("a catalyst is ticked while the likely chain would set it off", async () => {
  const beaker = `air*${48 * 36} oil*${48 * 4}`;
  const screen = await open(
    round({ hand: ["ember", "sand"], catalysts: ["smoke-alarm", "litmus"], table: { beaker } }),
  );
  expect(screen.text().match(/✓\w+/g)).toEqual(["✓Smoke"]);
  expect(screen.press("down").text()).not.toContain("✓");
});

test("a guarded gem names what it needs, and its way can be watched after the round", async () => {
  const on = dealBoard(content, round({ seed: "b", ante: 2 }));
  expect((await open(round({ on }))).text()).toMatch(/\{.\} .*← \w.+×4/);
  const screen = await open(clear(round({ on, hand: ["sand"] })).state, { playback: 0 });
  const before = screen.session.state;
  expect(screen.press("w").text()).toContain("· A way to the guarded gem");
  expect(screen.press("enter").text()).toContain("Round cleared");
  expect(screen.session.state).toBe(before);
});

test("with the target met and gems left, a habitual Enter pours nothing, and n cashes out", async () => {
  const state = begun();
  const screen = await open({ ...state, table: { ...state.table, target: big(0) } }, { playback: 0 });
  expect(screen.press("enter", "enter", "enter").text()).toContain("n cashes out");
  expect(screen.press("n").session.state).toMatchObject({ phase: "cleared", table: { pours: 3 } });
});

test("Shift+Tab jumps to the left", async () => {
  const state = begun();
  const screen = await open(state, { playback: 0 });
  screen.type("\x1b[Z").press("enter");
  expect(screen.session.events[0].x).toBe(state.table.board.spots.findLast((x) => x < 24));
});

test("a pour that only sets up needs no dismissing", async () => {
  const screen = await open(round({ hand: ["sand"] }));
  expect(screen.press("enter").advance(6000).text()).toContain("Enter pour");
  expect(screen.session.state.table.pours).toBe(3);
});

test("the Enter that would have dismissed a quiet pour spends no vial, unless the aim has moved", async () => {
  const poursAfter = async (...keys) =>
    (await open(round({ hand: ["sand"] }), { playback: 0 })).press("enter", ...keys).session.state.table
      .pours;
  expect([
    await poursAfter("enter"),
    await poursAfter("enter", "enter"),
    await poursAfter("left", "enter"),
  ]).toEqual([3, 2, 2]);
});

test("a device that has been placed is no longer asked for", async () => {
  const screen = await open(stocked({ catalysts: ["desk-fan"] }));
  expect(screen.press("n").text()).toContain("Place Fan");
  expect(screen.press("enter").text()).toContain("once it is placed");
  expect(screen.press("u", "left", "enter").text()).not.toMatch(/Place Fan|once it is placed/);
});

test("a catalyst can be watched in the shop without buying it", async () => {
  const screen = await open(shop({ table: laid().table }), { playback: 0 });
  const before = screen.session.state;
  expect(screen.press("w").text()).not.toContain("Enter buy");
  expect(screen.press("enter").text()).toContain("Enter buy");
  expect(screen.session.state).toBe(before);
});

test("the deck of the last run is chosen again", async () => {
  const screen = await open(
    start("s", { ...everything(), taught: true, chosen: { deck: "sapper", stake: "mild" } }),
  );
  expect(screen.press("enter").session.state).toMatchObject({ deck: "sapper", stake: "mild" });
});

test("a tool is aimed with the cursor", async () => {
  const screen = await open({ ...begun(), tools: ["firecracker"] }, { playback: 0 });
  screen.press("u", "enter", "enter");
  expect(screen.session.events.find(({ type }) => type === "worked").tally.freed).not.toEqual([]);
});

test.each([
  [100, 30],
  [120, 36],
  [160, 48],
])("the round and the shop fit at %i by %i", async (columns, rows) => {
  for (const state of [laid({ catalysts: CATALYSTS }), stocked()])
    expect((await open(state, { columns, rows, language: "ko" })).overflows()).toEqual([]);
});
