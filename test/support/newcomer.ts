// Scripted first players of the campaign, and what is new to them on each screen.
import { expect } from "vitest";
import { openStream, pick } from "../../src/engine/random.js";
import { content, en } from "./content.js";
import { showCampaign } from "./screens.js";
import { Table } from "./shop.js";

export const IDEAS = Object.keys(content.messages).flatMap((key) => /^idea\.(.+)/.exec(key)?.[1] ?? []);

/** How a part of the screens is known by sight, apart from its note. */
export const PARTS = {
  fatigue: /Fatigue {3}\S+ \d+\/\d+/,
  kitchen: /Buyers {4}~|Kitchen can serve/,
  stock: /Stock {5}\d/,
  wear: /Hygiene {3}\d/,
  mood: /Happiness \d/,
  regulars: /· regulars \d|New regular|Came in:/,
  shares: /Midnight Fryer +[▆▁]+ +\d+%|Share +\d/,
  race: /(ahead of|behind) (Neon|One True)/,
  luck: /The lane was|The usual crowd/,
  estimate: /likely profit/,
  causes: /on last week|an ordinary week/,
  tiring: /Tired of: (?!last week)/,
  tired: /Tired of: last week/,
  cravings: /craved this week/,
  orders: /\[[ x]\] (Mon|Tue|Wed|Thu|Fri|Sat|Sun) |╭ Orders /,
  underbid: /\[!\] (Mon|Tue|Wed|Thu|Fri|Sat|Sun) /,
  plan: /Board.* Plan/,
  routine: /Routine {3}/,
  occasions: /\+\w+\*? +━{5}/,
  prices: /% of fair/,
  standings: /Board.*Standings/,
  forecast: /rival (₩|last week)/,
  tips: /%: tip ₩/,
  terms: /Prize: /,
  launching: /Launch .*\d h/,
  dice: /Board.* Dice/,
  sites: /\d Site {4}/,
  rivalry: /Board.* Rivals|gives notice: /,
  fittings: /Fit out +f|f fit out/,
  sauce: /\d Sauce {4}/,
  calendar: / Weather {5}/,
  advice: /\d Buy {4}/,
  adverts: /\d Adverts /,
  chicken: /Chicken \(₩/,
  margins: /nets +time/,
  openings: /a die of \d/,
  anyRoll: /Another roll|d use the/,
  trick: /trick, \d left/,
  schedule: /The backer's plan ─|backer's favourite/,
  review: /Review on day/,
  wall: /wall \d of/,
  sleep: /Spare hours \(/,
  rules: /\[x\] Fit kitchen/,
  moves: /Cook-off {2}/,
  builder: /Dealer\]? +\[?Builder/,
  fitted: /Dealer.*Fitted/,
  calling: /Ask for others/,
  rank: /Shop rank/,
  places: /│ (Kitchen|Hall|Front|Yard) \d\/\d/,
  ranges: /\d+-\d+!/,
  judged: /Takings in the judged/,
  scouting: /\d Scout /,
  gap: /price per sale [-+]/,
  awareness: /[Aa]wareness \d[\d,]{3}/,
};

/** The game's own words for each idea, wherever they turn up: in an event, a job, a fitting or the news. */
const WORDS = {
  rolls: /\b[Cc]hecks? [-+\d]|or under passes/,
  fatigue: /[Ff]atigue/,
  styles: /of its kind/,
  mood: /[Hh]appiness/,
  exp: /EXP/,
  stock: /Stock [-+\d]|old stock|Fresh days/,
  wear: /[Hh]ygiene|Fryer [-+]|Wear [-+]/,
  kitchen: /Kitchen [-+]|kitchen -?\d/,
  awareness: /Awareness|Ad power/,
  regulars: /Regulars? [-+\d]|\d regulars|each friend|Satisfaction/,
  shares: /market share|Share \d/,
  mastery: /[Mm]astery/,
  research: /research [-+]|research reached|Level \d+, /,
  birds: /Mountain birds [-+]\d/,
  wisps: /Wisps/,
  vial: /Vial:/,
  sauce: /Sauce: /,
  technique: /Technique: /,
  shifts: /on shift|recruit at work/,
  trick: /Dice tricks/,
  dice: /Dice a week|Unspent dice/,
  tips: /tip ₩/,
  bets: /The special made/,
  losses: /Lost money on/,
  gap: /gap is widest/,
  backer: /backer/,
  traditions: /[Tt]radition/,
  settling: /Settle it with/,
  outing: /Costs {4}/,
  push: /u push/i,
};

const squeezed = (text) => text.replace(/\(i: .+?\)|[\s│]/g, "");
export const keyBar = (text) => text.trimEnd().split("\n").at(-1);

/** Every screen that a newcomer meets up to this day. `keysOn` gives the keys to press on a screen. */
export async function walk(until, keysOn, { seed = "keys", owner = "chef", ...options } = {}) {
  const screen = await showCampaign(new Table(content, seed, owner), options);
  const seen = [{ day: 1, text: screen.text() }];
  const day = () => screen.session.state.shop.day;
  while (day() <= until && !screen.session.state.ended) {
    expect(seen.length, "days go by").toBeLessThan(2000);
    for (const key of keysOn(screen.text(), day())) {
      seen.push({ day: day(), text: screen.press(key).text() });
      expect(screen.overflows()).toEqual([]);
    }
  }
  return seen;
}

/** Runs the week whenever that is offered. */
export const impatient = () => (text, day) => [day === 1 ? "e" : / w /.test(keyBar(text)) ? "w" : "enter"];

/** Each Monday it picks a special, opens whatever the board lists, and visits every page and the dealer. */
export function thorough() {
  let planned = 0;
  return (text, day) => {
    if (day === 1) return ["1", "2", "1", "1", "e"];
    if (!/ w /.test(keyBar(text)) || (keyBar(text).startsWith(" Enter ") && text.includes("╭")))
      return ["enter"];
    if (!/\[(Board|게시판)\]/.test(text) || planned === day) return ["w"];
    planned = day;
    return [
      "1",
      "enter",
      "2",
      "tab",
      "i",
      "tab",
      "up",
      "tab",
      "tab",
      "i",
      "tab",
      "f",
      "i",
      "escape",
      "p",
      "w",
    ];
  };
}

/** It presses keys at random, and so strays into every list and dialog. It lets the dice settle its outings. */
export function aimless(seed) {
  const stream = openStream(seed, "keys");
  const keys = [..."11223456wwpfimboe", "enter", "enter", "enter", "tab", "tab", "down"];
  return (text) => [
    text.includes("Settle it with")
      ? pick(stream, ["2", "escape"])
      : keyBar(text).includes("Esc back") && pick(stream, [true, false, !text.includes("[Board]")])
        ? "escape"
        : pick(stream, keys),
  ];
}

export function notesOn(t, text) {
  const whole = squeezed(text);
  return IDEAS.filter((idea) => whole.includes(squeezed(t(`idea.${idea}`)).slice(0, 24)));
}

/** The ideas that each screen is the first to show, by a note, a part or a word. */
export function firstSights(seen) {
  const met = new Set();
  return seen.flatMap(({ day, text }) => {
    // A note or a card may use any word to explain its idea.
    const body = text.replace(/New ›.*\n(.*? {6}.*\n)?/, "");
    const named = (signs, where) =>
      Object.keys(signs).filter((idea) => !met.has(idea) && signs[idea].test(where));
    const parts = [...new Set([...notesOn(en, text), ...named(PARTS, text), ...named(WORDS, body)])].filter(
      (idea) => !met.has(idea),
    );
    for (const idea of parts) met.add(idea);
    return parts.length > 0 ? { day, text, parts } : [];
  });
}
