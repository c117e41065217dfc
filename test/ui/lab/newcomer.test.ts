import { expect, test } from "vitest";
import { labBots } from "../../../src/bots/lab/index.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { stocked } from "../../../src/gallery/lab.js";
import { mountGame } from "../../../src/gallery/testing.js";
import { noteLines } from "../../../src/text/guide.js";
import { content, en, ko } from "../../support/content.js";
import { closing } from "../../support/screens.js";

/** How a part of the screens is known by sight, apart from its note. */
const PARTS = {
  hand: /↑↓ vial/,
  guards: /[{].[}].* ← /,
  seals: /Sealed/,
  loose: /\bloose\b/,
  // The warning may first be needed some pours after its note.
  burying: /will bury|wastes it|wrong vial can/,
  sweeps: /if freed last|sweep for/,
  swaps: /Pours .*\d swaps?\b/,
  inspect: /i inspect/,
  catalysts: /Catalysts \d/,
  boss: /Boss: /,
  toys: /\btoy\b/,
  packs: /Crate|\bPack\b/,
  reroll: /Reroll \$/,
  ahead: /i board/,
  selling: /[ []Sell[ \]]/,
  treatments: /Make a vial/,
  discard: /Drop a vial/,
  skip: /[ []Skip/,
};
/** The words by which a card's text names an idea. */
const WORDS = {
  families: /(thermal|burning|layering|corrosion|growth|blast) reactions?\b|famil(y|ies)/i,
  chains: /chain step|reaction types?|a chain of/,
  finds: /\bfinds?\b/,
  swaps: /\bswaps?\b/,
  tilt: /\btilt\b/,
  placing: /[Pp]lace it:|\bdevices?\b/,
  reroll: /\brerolls?\b/,
  interest: /[Ii]nterest/,
  levels: /\+\d levels?|levels? gained/,
  tools: /\btools?\b/,
};
const IDEAS = Object.keys(content.messages).flatMap((key) => /^idea\.lab\.(.+)/.exec(key)?.[1] ?? []);
const OFFERS = [
  { kind: "catalyst", id: "kettle" },
  { kind: "vialPack" },
  { kind: "voucher", id: content.vouchers[0].id },
];

/** The screens of a first run that a bot plays, from the menu on. */
async function firstRun(first, untilAnte, { browses = false, ...options } = {}) {
  const screen = closing(await mountGame("lab", { playback: 0, ...options }));
  const seen = [screen.text(), screen.press(first).text()];
  const { session } = screen;
  const player = labBots.greedy(content, "newcomer");
  while (session.state.ante < untilAnte && !labGame.isOver(session.state)) {
    const { state, events } = session;
    const turn = {
      view: () => labGame.view(content, state),
      actions: () => labGame.legalActions(content, state),
      imagine: () => state,
      events,
    };
    expect(session.send(player(turn)).ok).toBe(true);
    // Opening the menu and closing it draws the new state. An open pack would take those keys.
    if (session.state.phase === "pack") continue;
    seen.push(screen.press("escape", "escape").text());
    expect(screen.overflows()).toEqual([]);
    if (browses && session.state.phase === "shop")
      for (const _ of session.state.shop.offers) {
        seen.push(screen.press("right").text());
        while (screen.text().includes("Enter continue")) seen.push(screen.press("enter").text());
      }
  }
  return seen;
}

function firstSights(seen) {
  const left = new Set(Object.keys(PARTS));
  return seen.flatMap((text) => {
    const parts = [...left].filter((part) => PARTS[part].test(text));
    for (const part of parts) left.delete(part);
    return parts.length > 0 ? { text, parts } : [];
  });
}

test.each([
  ["guided", "1"],
  ["unguided", "2"],
])("a first run, %s, shows one new part at a time", { timeout: 60_000 }, async (_, first) => {
  const seen = await firstRun(first, 4);
  const sights = firstSights(seen);
  expect(sights.filter(({ parts }) => parts.length > 1)).toEqual([]);
  expect(sights.filter(({ text }) => !text.includes("New ›"))).toEqual([]);
  expect(sights.length).toBeGreaterThan(7);
});

/** The ideas that each of the shop's screens is the first to have, by a note or by a word. */
function firstWords(seen) {
  const met = new Set();
  return seen.flatMap((text) => {
    const [body, note = ""] = text.split("New ›");
    const said = note.replace(/\s/g, "");
    const noted = IDEAS.filter((idea) => {
      const start = en(`idea.lab.${idea}`).split(" ").slice(0, 4).join("");
      return said.startsWith(start);
    });
    const named = text.includes("· Shop ·")
      ? Object.keys(WORDS).filter((idea) => WORDS[idea].test(body))
      : [];
    const ideas = [...new Set([...noted, ...named])].filter((idea) => !met.has(idea));
    for (const idea of ideas) met.add(idea);
    return ideas.length > 0 ? { text, ideas } : [];
  });
}

test.each(["a", "b", "c"])(
  "browsing the shops of run %s, no card names a second new idea",
  { timeout: 60_000 },
  async (seed) => {
    const sights = firstWords(await firstRun("2", 3, { seed, browses: true }));
    expect(sights.filter(({ ideas }) => ideas.length > 1)).toEqual([]);
    expect(sights.filter(({ ideas }) => ideas.some((idea) => idea in WORDS)).length).toBeGreaterThan(2);
  },
);

test("without introductions, the same run shows several at once", async () => {
  const sights = firstSights(await firstRun("2", 2, { showAll: true }));
  expect(sights.some(({ parts }) => parts.length > 2)).toBe(true);
});

test("a round's notes fit beside the beaker", () => {
  const ideas =
    "vials guards seals loose tools chains families burying sweeps finds swaps tilt inspect".split(" ");
  for (const t of [en, ko])
    for (const idea of ideas) expect(noteLines(t, `lab.${idea}`, 29).length, idea).toBeLessThanOrEqual(3);
});

test.each([
  ["has played elsewhere", { runs: 3 }, {}, true],
  ["knows it well, and has since begun a shop", { runs: 12 }, { met: ["work"] }, true],
  ["has unlocked everything", { everything: true }, { met: ["lab.runs"] }, true],
  ["is being introduced to it", { runs: 3 }, { met: ["lab.runs"] }, false],
])("the shop of a player who %s", async (_, profile, settings, hasAll) => {
  const unlocks = { ...labGame.freshProgress(content), ...profile };
  const { state } = stocked(content, { ante: 1, round: 1, unlocks }).edit(({ shop }) =>
    Object.assign(shop, { offers: OFFERS }),
  );
  const text = closing(await mountGame("lab", { state, progress: unlocks, ...settings })).text();
  for (const part of ["boss", "packs", "reroll", "skip"]) expect(PARTS[part].test(text), part).toBe(hasAll);
});

test("a card is bought by its own place, whatever is hidden before it", async () => {
  const unlocks = labGame.freshProgress(content);
  const { state } = stocked(content, { ante: 1, round: 1, unlocks, catalysts: [] }).edit(({ shop }) =>
    Object.assign(shop, { offers: OFFERS.toReversed() }),
  );
  const screen = closing(await mountGame("lab", { state, progress: unlocks, met: ["lab.runs"] })).press(
    "1",
    "enter",
  );
  expect(screen.session.state.catalysts.map(({ id }) => id)).toEqual(["kettle"]);
});

test("the guided run's shop lists the first round at the target that it had", async () => {
  const unlocks = labGame.freshProgress(content);
  const { seed, target } = content.labRules.tutorial;
  const { state } = stocked(content, { ante: 1, round: 1, seed, unlocks }).edit(({ shop }) =>
    Object.assign(shop, { offers: [] }),
  );
  const screen = closing(await mountGame("lab", { state, progress: unlocks, met: ["lab.runs"] }));
  expect(screen.text()).toMatch(new RegExp(`✓ Small batch +${target} `));
});

test("the guided run's first shop opens on its plainest catalyst", async () => {
  const shop = (await firstRun("1", 2)).find((text) => text.includes("Each round pays"));
  expect(shop).toMatch(/╭ Egg Timer ─/);
});

test("a round's pay gains its lines in turn, and they always add up to the total", async () => {
  const pays = (await firstRun("1", 2)).filter((text) => /Total +\$/.test(text));
  const figures = pays.map((text) =>
    [...text.slice(text.indexOf("Pay"), text.indexOf("Total") + 30).matchAll(/\$(\d+) *$/gm)].map(
      ([, won]) => +won,
    ),
  );
  expect(figures[0]).toHaveLength(1);
  expect(pays[1]).not.toMatch(/times the target|Interest|Every gem/);
  expect(figures.length).toBeGreaterThan(2);
  for (const each of figures.slice(1)) expect(each.slice(0, -1).reduce((a, b) => a + b)).toBe(each.at(-1));
});
