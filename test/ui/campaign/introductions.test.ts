import { expect, test } from "vitest";
import { entry } from "../../../src/engine/entries.js";
import { occasionsOn } from "../../../src/engine/shop/week/board.js";
import { paginated } from "../../../src/text/spans.js";
import { content } from "../../support/content.js";
import { campaignOn, showCampaign, veteran } from "../../support/screens.js";
import { Table } from "../../support/shop.js";

/** Every screen met by a player who runs the week whenever that is offered. */
async function impatient(language, until) {
  const screen = await showCampaign(new Table(content, "keys", "chef"), { language });
  const seen = [];
  screen.press("e");
  while (screen.session.state.shop.day <= until) {
    expect(seen.length, "days go by").toBeLessThan(200);
    const text = screen.text();
    seen.push({ day: screen.session.state.shop.day, text });
    expect(screen.overflows()).toEqual([]);
    screen.press(/ w /.test(text.trimEnd().split("\n").at(-1)) ? "w" : "enter");
  }
  return seen;
}

test("each new part has a card and a stop of its own, and no report tells of it first", async () => {
  const seen = await impatient("en", 50);
  const cards = seen.flatMap(({ day, text }) => {
    const title = /╭ (.+?) ─+ new ╮/.exec(text)?.[1];
    return title ? { day, title, text } : [];
  });
  expect(cards.map(({ title }) => title).toSorted()).toEqual(
    [
      "The special",
      "Orders",
      "Fittings",
      "The week's dice",
      "Sites",
      "Rivals",
      "Traditions",
      "Adverts",
    ].toSorted(),
  );
  expect(new Set(cards.map(({ day }) => day)).size).toBe(cards.length);
  for (const words of ["The telephone has started", "Five dice lie", "two empty nails", "Two recipe cards"])
    expect(seen.filter(({ text }) => text.includes(words))).toHaveLength(1);

  const board = (on) => seen.find(({ day, text }) => day === on && text.includes("[Board]")).text;
  for (const day of [8, 15, 29]) expect(board(day)).not.toMatch(/ Weather | Buy /);
  expect(board(36)).toMatch(/ Weather .*━━━━━/s);
});

test("an early board shows every craving that counts", async () => {
  const table = campaignOn(15);
  const { fad } = table.shopState.week;
  const occasions = [15, 16, 17, 18, 19, 20, 21].flatMap((day) => occasionsOn(table, day));
  const craved = [fad.trait, ...occasions.flatMap(({ craves }) => craves ?? [])];
  const screen = await showCampaign(table);
  if (!screen.text().includes("[Board]")) screen.press("p");
  expect(craved.length).toBeGreaterThan(1);
  for (const id of craved) expect(screen.text()).toContain(`+${entry(content.dishTraits, id).name.en}`);
});

test("no Monday's board gains two parts at once", () => {
  const { arrives, shown } = content.weekRules;
  const mondays = [...Object.values(arrives), ...Object.values(shown)].filter((day) => day % 7 === 1);
  expect(mondays.length).toBeGreaterThan(8);
  expect(mondays).toEqual([...new Set(mondays)]);
});

test("the cards fit in Korean", async () => {
  const seen = await impatient("ko", 50);
  expect(seen.filter(({ text }) => text.includes("새로 생김 ╮"))).toHaveLength(8);
});

test("an owner's trick and kit are told only to a player who has run a shop", async () => {
  expect((await showCampaign()).text()).not.toMatch(/once a week|Starts with/);
  const screen = await showCampaign(undefined, { progress: veteran });
  expect(screen.text()).toMatch(/Flip, once a week.*Starts with: Brine jars/s);
  for (const _ of content.characters) expect(screen.press("down").overflows()).toEqual([]);
});

test("a player who has reached an ending is shown everything from the start", async () => {
  const pages = async (progress) => {
    const screen = await showCampaign(campaignOn(15), { progress, columns: 160, rows: 48 });
    if (!screen.text().includes("[Board]")) screen.press("p");
    return [screen.text(), screen.press("tab").text()].join("\n");
  };
  const [first, later] = [await pages(undefined), await pages(veteran)];
  for (const part of [/ Adverts /, /trick, \d left/])
    expect([part.test(first), part.test(later)]).toEqual([false, true]);
});

test("a first shop's fit-out gains the builder, then places, then the judged days", async () => {
  const parts = { builder: /Builder/, places: /Shop rank.*\d\/\d/s, judged: /judged days/ };
  async function partsOn(day, progress) {
    const table = campaignOn(day);
    table.shopState.premises.offers = ["stamp-cards"];
    const screen = await showCampaign(table, { progress });
    const text = screen.press("f").text();
    expect(text).toContain("[Dealer]");
    return Object.keys(parts).filter((part) => parts[part].test(text));
  }
  const all = Object.keys(parts);
  for (const [count, day] of [13, 27, 41, 45].entries())
    expect(await partsOn(day)).toEqual(all.slice(0, count));
  expect(await partsOn(13, veteran)).toEqual(all);
});

test("a full room's places are shown early, and the shop's rank is not", async () => {
  const table = campaignOn(13);
  const [held, offered] = content.fittings.filter(({ room, lease }) => room === "front" && !lease);
  Object.assign(table.shopState.premises, { fittings: [held.id], offers: [offered.id] });
  const text = (await showCampaign(table)).press("f").text();
  expect(text).toContain("Front 1/1");
  expect(text).not.toContain("Shop rank");
});

test("the builder is shown by the first Monday whose report may send the player to him", () => {
  const { from } = content.premisesRules.dealer;
  const monday = Math.ceil((from - 1) / 7) * 7 + 1;
  expect(content.weekRules.shown.builder).toBeLessThanOrEqual(monday);
});

test("a first plan gains its standing rules later", async () => {
  async function hasRules(day) {
    const screen = await showCampaign(campaignOn(day));
    if (!screen.text().includes("[Board]")) screen.press("p");
    expect(screen.press("tab", "tab", "up").text()).toContain("[Plan]");
    return screen.text().includes("Clean and mend when due");
  }
  expect([await hasRules(15), await hasRules(22)]).toEqual([false, true]);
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
