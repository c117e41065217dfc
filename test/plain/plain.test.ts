import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { mountApp } from "../../src/gallery/testing.js";
import { run, scratch } from "../support/command.js";
import { closing } from "../support/screens.js";
import { choicesOn, listen, numberOf, script } from "./support.js";

/** Control codes, drawing, and what a gap in a message would leave. */
const UNSPEAKABLE = /[^\P{Cc}\n]|[\u2500-\u25ff]|[{}]|undefined|NaN|\[object/u;

test("a whole year can be played, with every kind of outing, to its ending", {
  timeout: 60_000,
}, async () => {
  const chores = [/^Cook/, /^Cook/, /^Operate/, /^Clean/, /^Operate/, /^Check the fryer/];
  const firstDays = script("1", "s", "", "2", "e", ...chores, "e");
  const outings = [/^The back room/, /^A trip/, /^The mountain, tonight/];
  let hasLooked = false;
  function answer(page) {
    if (page.includes("Seed plain")) return undefined;
    const isMorning = page.includes("Run the week");
    // The choice of an owner, or an event.
    if (!isMorning && !/^0\. Back|empty line for/m.test(page)) return choicesOn(page)[0].number;
    const planned = firstDays(page);
    if (planned !== undefined) return planned;
    const settle = numberOf(page, /^Settle it/);
    if (settle) outings.shift();
    if (!isMorning)
      return settle ?? (page.startsWith("\nGo out") ? numberOf(page, outings[0]) : undefined) ?? "0";
    hasLooked = !hasLooked && outings.length > 0 && numberOf(page, /^Go out/) !== undefined;
    return hasLooked ? "o" : outings.length > 0 ? "r" : "w";
  }
  const { heard, state } = await listen("campaign", answer);
  expect(state.shop.day).toBe(365);
  expect(state.ended.result).not.toBe("bankrupt");
  expect(state.outings.trips).toEqual({ lab: 1, travel: 1, night: 1 });
  expect(heard).toMatch(/^Day 365, .*\n(.*\n)+Seed plain\n1\. What became of everyone/m);
  expect(heard).not.toMatch(UNSPEAKABLE);
});

/** Plays the first round, by the description or by chance, and gives the gems that it freed for each pour. */
async function firstRound(seed, pick) {
  const answer = (page) => {
    if (page.includes("New run"))
      return page.includes("Seed") && !page.includes("Best pour") ? "1" : undefined;
    if (page.includes("Round cleared")) return undefined;
    const isAiming = page.includes("where?");
    return pick(
      choicesOn(page).filter(({ text }) => (isAiming ? /^Column/ : /, \d+\./).test(text)),
      page,
    );
  };
  const { state } = await listen("lab", answer, { seed });
  return state.table.finds.filter(({ family, freed }) => family && freed).length / state.table.tallies.length;
}

test("choosing by the beaker's description frees far more gems than choosing blind", async () => {
  function promise({ text }, page) {
    const wanted = [...page.matchAll(/Gem \((\w+)\) at .*?, in (.*?)\./g)].map(
      ([, family, setting]) => `${setting} (${family})`,
    );
    return (
      [...wanted, "Likely frees the Gem"].filter((sign) => text.includes(sign)).length -
      Number(text.includes("Warning")) / 2
    );
  }
  const reading = (choices, page) =>
    choices.toSorted((a, b) => promise(b, page) - promise(a, page))[0].number;
  const chance = seedrandom("blind");
  const blind = (choices) => choices[Math.floor(chance() * choices.length)].number;
  const totals = [0, 0];
  for (const seed of "abcdefgh")
    for (const [at, pick] of [reading, blind].entries()) totals[at] += await firstRound(seed, pick);
  expect(totals[0]).toBeGreaterThan(2 * totals[1]);
});

test("the beaker is told by stretch and layer, and a pour can be aimed by hand", async () => {
  const answers = script(/^Embers/, /^Another column/, "99", "20", "-2", "1");
  const { heard, state } = await listen("lab", answers, { from: "lab/aiming" });
  expect(heard).toMatch(/Columns \d+ to \d+, from the top: Chili \d+, Wood \d+, Oil \d+\./);
  expect(heard).toMatch(/Gem \(burning\) at column \d+, row \d+, in Chili\./);
  expect(heard).toMatch(/Embers, \d+\. Reacts here with .*Chili \(burning\)/);
  expect(heard).toMatch(
    /Lands on Chili\. Likely chain: an unknown burning reaction.*Likely frees the Gem \(burning\)/,
  );
  expect(heard).toMatch(/1\. Column 20, tilt -2\. Lands on/);
  expect(state.table.moves.at(-1)).toEqual({ card: { vial: "ember" }, x: 19, angle: -2 });
});

test("the Lab can be played on an outing, and its haul comes home", async () => {
  const answer = (page) =>
    page.includes("Out of the back room")
      ? undefined
      : (numberOf(page, /^Next round|^Back to the shop/) ?? choicesOn(page)[0].number);
  const { heard, state } = await listen("campaign", answer, { from: "campaign/out-in-the-lab" });
  expect(heard).toMatch(/Scored \d[\s\S]*Out of the back room[\s\S]*research \+\d/);
  expect(state.outings.away).toBeUndefined();
});

test("recruits can be put to work and let go", async () => {
  const answers = script("o", /^Recruits/, "1", /shift/, "2", /^Let go/, "1");
  const before = (await listen("campaign", script(), { from: "campaign/recruits" })).state;
  const { state } = await listen("campaign", answers, { from: "campaign/recruits" });
  const ids = ({ worlds }) => worlds.night.state.roster.recruits.map(({ id }) => id);
  const [first, second] = ids(before);
  expect(state.outings.shift.includes(first)).toBe(!before.outings.shift.includes(first));
  expect(ids(state)).toEqual(ids(before).filter((id) => id !== second));
});

test.each([
  ["travel", []],
  ["night", [{ system: "night", type: "enter", stage: "shrine-pass" }]],
])("a save left in the middle of %s can come home", async (to, more) => {
  const saves = scratch();
  await listen("campaign", script(), {
    saves,
    from: to === "night" ? "campaign/the-mountain" : "campaign/a-trip",
  });
  const { lines } = run(["headless", "campaign", "--slot", "s", "--saves", saves], {
    input: [{ type: "goOut", to }, ...more],
  });
  expect(lines.at(-1)).toMatchObject({ view: { phase: "away" } });
  expect(lines.at(-1).error).toBeUndefined();
  const { state } = await listen("campaign", script(/^Back to the shop/), { saves });
  expect([state.outings.away, state.outings.trips[to] > 0]).toEqual([undefined, true]);
});

test.each([
  ["campaign", "campaign/recruits", "ko"],
  ["campaign", "premises/branches", "en"],
  ["lab", "lab/visitor", "ko"],
  ["lab", "lab/shop", "en"],
])("random answers in the %s, from %s in %s, give only speakable text", async (mode, from, lang) => {
  const chance = seedrandom(from);
  let left = 300;
  function answer(page) {
    const number = String(Math.floor(chance() * (choicesOn(page).length + 2)));
    const odd = ["", "?", `?${number}`, "\x1b[2J", "ㅇ", "-1"][Math.floor(chance() * 30)];
    // Quit would end the walk early.
    return left-- > 0 ? (odd ?? (/^8\. (Quit|끝내기)/m.test(page) ? "1" : number)) : undefined;
  }
  const { heard } = await listen(mode, answer, { from, lang });
  expect(left).toBeLessThan(100);
  const lines = heard.replaceAll("\x07", "").split("\n");
  expect(lines.filter((line) => UNSPEAKABLE.test(line))).toEqual([]);
});

test("the command needs no terminal, and its slot opens on screen", async () => {
  const saves = scratch();
  const input = "2\n우리 가게\n1\n2\nㄷ\n";
  const { status, stdout, stderr } = run(["--plain", "--lang", "ko", "--saves", saves], {
    input,
    env: { TERM: "dumb" },
  });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("12시간 남음");
  expect(stdout).not.toMatch(UNSPEAKABLE);
  await closing(mountApp(saves)).press("1", "1").waitFor("Day 2 · Tue");
  const refused = run(["play", "night", "--plain"]);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("real time")]);
});

test("q quits at a question too, and changes nothing", async () => {
  const answers = script(/^Embers/, /^Another column/, "q", "20", "0", "1");
  const { heard, state } = await listen("lab", answers, { from: "lab/aiming" });
  expect([heard.endsWith("Every decision is already saved.\n"), state.table.tallies.length]).toEqual([
    true,
    1,
  ]);
});
