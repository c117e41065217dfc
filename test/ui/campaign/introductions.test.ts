import { expect, test } from "vitest";
import { streamRolling } from "../../../src/engine/dice.js";
import { entry } from "../../../src/engine/entries.js";
import { PLAYER } from "../../../src/engine/shop/state.js";
import { occasionsOn } from "../../../src/engine/shop/week/board.js";
import { outAndAbout } from "../../../src/gallery/campaign.js";
import { contextOf } from "../../../src/text/campaign/context.js";
import { describeEffects } from "../../../src/text/campaign/describe-effects.js";
import { noteLines } from "../../../src/text/guide.js";
import { trendLines } from "../../../src/text/shop/week/standings.js";
import { paginated, plain, spanWidth } from "../../../src/text/spans.js";
import { content, en, ko } from "../../support/content.js";
import {
  aimless,
  firstSights,
  IDEAS,
  impatient,
  keyBar,
  notesOn,
  PARTS,
  thorough,
  walk,
} from "../../support/newcomer.js";
import { campaignOn, showCampaign, tableAt, veteran } from "../../support/screens.js";
import { Table } from "../../support/shop.js";

test.each([
  ["impatient", 90, impatient(), {}, 8],
  ["thorough", 85, thorough(), {}, 36],
  ["thorough, in a large window", 30, thorough(), { columns: 160, rows: 48 }, 20],
  ["aimless", 30, aimless("a"), {}, 12],
  ["aimless, as the rider", 45, aimless("b"), { seed: "b", owner: "rider" }, 30],
])(
  "%s, a newcomer is shown one new part at a time",
  { timeout: 60_000 },
  async (_, until, player, size, least) => {
    const seen = await walk(until, player, size);
    const sights = firstSights(seen);
    expect(sights.filter(({ parts }) => parts.length > 1)).toEqual([]);
    expect(sights.length).toBeGreaterThanOrEqual(least);
    expect(seen.filter(({ text }) => text.split(/New ›|─ new ╮/).length > 2)).toEqual([]);
  },
);

test("without introductions, the same walk meets several parts at once", async () => {
  const sights = firstSights(await walk(15, thorough(), { showAll: true }));
  expect(sights.filter(({ parts }) => parts.length > 1).length).toBeGreaterThan(2);
});

test("every note has two lines at most, with room to say that another is waiting", () => {
  const cards = Object.keys(content.messages).map((key) => key.replace("introduction.", ""));
  for (const t of [en, ko])
    for (const idea of IDEAS.filter((id) => !cards.includes(id)))
      expect(noteLines(t, idea, 76, true).length, idea).toBeLessThanOrEqual(2);
});

test("a newcomer's screens fit in Korean", { timeout: 60_000 }, async () => {
  const seen = await walk(45, thorough(), { language: "ko" });
  expect(new Set(seen.flatMap(({ text }) => notesOn(ko, text))).size).toBeGreaterThan(25);
});

test("a card comes before any news of it, and the report has no key that would skip it", async () => {
  const seen = await walk(45, impatient());
  for (const words of ["The telephone has started", "Five dice lie", "two empty nails"]) {
    const told = seen.filter(({ text }) => text.includes(words));
    expect(told).toHaveLength(1);
    expect(told[0].text).toContain("─ new ╮");
  }
});

/** A newcomer who has met every idea but these. */
const lacking = (...ideas) => ({ met: IDEAS.filter((idea) => !ideas.includes(idea)) });

test("one who first opens the dealer's list late meets its parts in turn, and i brings the next", async () => {
  const ideas = [
    "buying",
    "builder",
    "fitted",
    "styles",
    "exclusives",
    "holding",
    "calling",
    "rank",
    "judged",
  ];
  const screen = await showCampaign(campaignOn(45), lacking(...ideas));
  const notes = [screen.press("f").text(), screen.press("escape", "f").text()];
  expect(notes[0]).not.toMatch(/Builder|Fitted|Ask for others|Shop rank|exclusive/);
  while (keyBar(screen.text()).includes("next tip")) notes.push(screen.press("i").text());
  expect(notes.map((text) => notesOn(en, text))).toEqual(ideas.map((idea) => [idea]));
});

test("a fitting for a full room waits until places are introduced, which is before the shop's rank", async () => {
  const table = campaignOn(13);
  const simple = content.fittings.filter((each) => !each.lease && !each.commits);
  const [held, offered] = simple.filter(({ room }) => room === "front");
  const other = simple.find(({ room }) => room === "kitchen");
  Object.assign(table.shopState.premises, { fittings: [held.id], offers: [offered.id, other.id] });
  const screen = await showCampaign(table, lacking("buying", "places", "rank"));
  expect(screen.press("f").text()).not.toContain(offered.name.en);
  expect(screen.press("i").text()).toContain("Front 1/1");
  expect(screen.text()).not.toContain("Shop rank");
});

test.each([
  ["1", { research: /research \+/, mastery: /\(mastery/, sauce: /Sauce: / }],
  ["2", { mastery: /\(mastery/, technique: /Technique: / }],
  ["3", { birds: /Mountain birds \+/, recruits: /got away|followed you home/, wisps: /Wisps \+/ }],
])("the first homecoming from outing %s gives each new gain a page", async (outing, gains) => {
  const table = campaignOn(16);
  // Wisps from an event would be introduced in the shop.
  delete table.campaignState.worlds.night;
  Object.assign(table.campaignState.outings, {
    open: ["lab", "travel", "night"],
    nextNight: 16,
    lastNight: 16,
  });
  Object.assign(table.shopState.streams, { checks: streamRolling(9) });
  const screen = await showCampaign(table, lacking(...Object.keys(gains)));
  const pages = [screen.press("o", outing, "2").text()];
  while (screen.text().includes("Enter continue")) pages.push(screen.press("enter").text());
  const shown = pages.map((text) => Object.keys(gains).filter((idea) => gains[idea].test(text)));
  expect(shown.filter(({ length }) => length > 0)).toEqual(Object.keys(gains).map((idea) => [idea]));
  for (const [at, ideas] of shown.entries())
    if (ideas.length > 0) expect(notesOn(en, pages[at]).filter((idea) => idea in gains)).toEqual(ideas);
});

test("the recruits' screen begins with the party, and gains the rest in turn", async () => {
  const parts = {
    shifts: /On shift|Shift \d/,
    meals: /hungry in|Auto meals/,
    signatures: /on command/,
    bond: /Bond /,
    seeking: /moon/,
  };
  const screen = await showCampaign(tableAt(outAndAbout(content)), {
    ...lacking("party", ...Object.keys(parts)),
    rows: 40,
  });
  const shown = () => Object.keys(parts).filter((idea) => parts[idea].test(screen.text()));
  expect(notesOn(en, screen.press("o", "4").text())).toEqual(["party"]);
  expect(shown()).toEqual([]);
  for (const [at, idea] of Object.keys(parts).entries()) {
    expect(notesOn(en, screen.press(at === 0 ? "enter" : "i").text())).toEqual([idea]);
    expect(shown()).toEqual(Object.keys(parts).slice(0, at + 1));
  }
});

test("once crowds' and events' cravings are introduced, the board shows every craving that counts", async () => {
  const table = campaignOn(15);
  const { fad } = table.shopState.week;
  const occasions = [15, 16, 17, 18, 19, 20, 21].flatMap((day) => occasionsOn(table, day));
  const craved = [fad.trait, ...occasions.flatMap(({ craves }) => craves ?? [])];
  const screen = await showCampaign(table, lacking("cravings", "occasions", "calendar"));
  if (!screen.text().includes("[Board]")) screen.press("p");
  screen.press("i");
  expect(craved.length).toBeGreaterThan(1);
  for (const id of craved) expect(screen.text()).toContain(`+${entry(content.dishTraits, id).name.en}`);
});

test.each([
  ["has reached an ending elsewhere", { progress: veteran }, true],
  ["has reached an ending, with much still to meet", { met: ["work"], progress: veteran }, false],
  ["has asked for everything", { met: ["work"], showAll: true }, true],
  ["brings a shop that was opened elsewhere", {}, true],
  ["is none of these", { met: ["work"] }, false],
])("a player who %s", async (_, options, seesAll) => {
  const screen = await showCampaign(campaignOn(15), { ...options, columns: 160, rows: 48 });
  if (!screen.text().includes("[Board]")) screen.press("p");
  expect([PARTS.adverts, PARTS.trick].map((part) => part.test(screen.text()))).toEqual([seesAll, seesAll]);
  expect(/New ›|─ new ╮/.test(screen.text())).toBe(!seesAll);
});

test("after an ending, an idea that is left does not wait for its day", async () => {
  const notes = [];
  for (const options of [{}, { progress: veteran }]) {
    const screen = await showCampaign(campaignOn(15), { ...lacking("adverts"), ...options });
    notes.push(notesOn(en, (screen.text().includes("[Board]") ? screen : screen.press("p")).text()));
  }
  expect(notes).toEqual([[], ["adverts"]]);
});

test("an owner's trick and kit are told only to a player who has run a shop", async () => {
  expect((await showCampaign(undefined, { met: [] })).press("enter").text()).not.toMatch(
    /once a week|Starts with|haggling/,
  );
  const screen = await showCampaign(undefined, { progress: veteran });
  expect(screen.text()).toMatch(/Flip, once a week.*Starts with: Brine jars/s);
  for (const _ of content.characters) expect(screen.press("down").overflows()).toEqual([]);
});

test("a first game asks for its length, its owner and its difficulty in turn, and Esc goes back", async () => {
  const screen = await showCampaign(undefined, { met: [] });
  const asked = () =>
    ["Spring only", "Han Mi-suk", "Medium"].filter((words) => screen.text().includes(words));
  expect(asked()).toEqual(["Spring only"]);
  screen.press("1", "escape", "2");
  expect(asked()).toEqual(["Han Mi-suk"]);
  screen.press("3", "escape", "3", "1");
  expect(screen.session.state).toMatchObject({
    difficulty: "easy",
    shop: { character: "rider", short: true },
  });
});

test("the first jobs bring the dice, then fatigue, then EXP", async () => {
  const screen = await showCampaign(new Table(content, "keys", "chef"));
  const parts = { dice: /dice \(1–100\)/, fatigue: /Fatigue/, exp: /EXP/, kitchen: /Kitchen \+/ };
  const after = (key) => {
    const text = screen.press(key).text();
    return Object.keys(parts).filter((part) => parts[part].test(text));
  };
  expect(["1", "enter", "i"].map(after)).toEqual([["dice"], ["fatigue"], ["fatigue", "exp"]]);
});

test("a figure is told in everyday words until it has been introduced", () => {
  const effects = [
    { happiness: 3, hygiene: -2 },
    {
      modifier: [
        { what: "checks", by: -5, days: 2 },
        { what: "tricks", by: 1, days: 1 },
      ],
    },
  ];
  const told = (...ideas) => {
    const { words } = contextOf(campaignOn(1), en, () => undefined, {
      shows: (idea) => ideas.includes(idea),
    });
    return describeEffects(words, effects).map((phrase) => plain(phrase));
  };
  expect(told("wear").sort()).toEqual([
    "A help later on today",
    "Hygiene -2",
    "It cheers you up",
    "Things go worse for 2 days",
  ]);
  expect(told("mood", "rolls", "trick").sort()).toEqual([
    "A dirtier shop",
    "Checks -5 for 2 days",
    "Dice tricks +1 today",
    "Happiness +3",
  ]);
});

test("a week's first result and Sunday's till have a page each", async () => {
  const screen = await showCampaign(campaignOn(14), lacking("week"));
  const pages = [screen.press("e").text(), screen.press("enter").text()];
  expect(pages.map((text) => [text.includes("The week's profit"), text.includes("Ingredients")])).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("the year's trend says whose cravings it has changed", () => {
  const table = campaignOn(15);
  const trend = content.trends.find(({ craves }) => Object.keys(craves).length > 0);
  const [[crowd, traits]] = Object.entries(trend.craves);
  table.shopState.trend = trend.id;
  const context = contextOf(table, en, () => undefined, { shows: () => true, meet: () => undefined });
  const names = traits.map((id) => entry(content.dishTraits, id).name.en).join(", ");
  expect(plain(trendLines(context, 500))).toContain(
    `${entry(content.crowds, crowd).name.en} now crave ${names}`,
  );
});

test("no message makes a possessive of a shop's name, which may be one already", () => {
  expect(Object.keys(content.messages).filter((key) => /\{rival\}'s/.test(content.messages[key].en))).toEqual(
    [],
  );
});

test("the year's aim fits its line, whoever the rival is", () => {
  const keys = Object.keys(content.messages).filter((key) => /^aim\.(\w+-)?(ahead|behind)$/.test(key));
  expect(keys).toHaveLength(6);
  for (const t of [en, ko])
    for (const key of keys)
      for (const { name } of content.rivals) {
        const facts = { rival: t.text(name), gap: t.wonShort(10_400_000), left: 90, from: 276, last: 184 };
        expect(spanWidth(` ◆ ${t(key, facts)}`), t(key, facts)).toBeLessThanOrEqual(80);
      }
});

test("a special that would lose an order says so before it is chosen", async () => {
  const table = campaignOn(15);
  const [order] = table.shopState.week.orders;
  const kind = content.orders.find(({ trait }) => trait === "hot");
  Object.assign(order, { kind: kind.id, takenBy: PLAYER, day: 20, boxes: 20 });
  const screen = await showCampaign(table, { showAll: true });
  if (!screen.text().includes("[Board]")) screen.press("p");
  const picker = screen.press("1").text();
  expect(picker.slice(picker.indexOf("╭"))).toContain("an order will be missed");
});

test("a report's pages keep paragraphs whole, unless one is longer than a page", () => {
  expect(paginated([["", "a", "b"], [""], [""], ["c", "d"], ["e"]], 4)).toEqual([
    ["a", "b"],
    ["c", "d", "e"],
  ]);
  expect(paginated([["a"], ["b", "c", "d"], [""]], 2)).toEqual([
    ["a", "b"],
    ["c", "d"],
  ]);
  expect(paginated([["a", "b"], [""]], 2)).toEqual([["a", "b"]]);
});
