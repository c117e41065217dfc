import { expect, test } from "vitest";
import { freshProgress } from "../../../src/engine/travel/progress.js";
import { mountGame } from "../../../src/gallery/testing.js";
import { content, en, ko } from "../../support/content.js";
import { IDEAS, notesOn } from "../../support/newcomer.js";
import { closing } from "../../support/screens.js";
import { STAGES, Trip } from "../../support/travel/trips.js";

const OWN = IDEAS.filter((idea) => idea.startsWith("trip."));

/** How a part of the screens is known by sight, apart from its note. */
const PARTS = {
  "trip.souvenirs": /The fridge| NEW|New!/,
  "trip.challenges": /☆/,
  "trip.pace": /Close calls/,
  "trip.score": /Perfect collection/,
  "trip.splits": /Splits {2}/,
  "trip.miles": /\d miles/,
  "trip.tiers": /tier \d/,
  "trip.trials": /[Tt]ime trial/,
  "trip.world": /World tour/,
};

const show = async ({ state, progress }, options) =>
  closing(await mountGame("travel", { state, progress, ...options }));

/** The screens of a first trip through two countries and the gate of a third, with a look at the map after each city. */
async function firstTrip(t, options = {}) {
  const trip = new Trip({ unlocks: freshProgress() });
  const [seen, met] = [[], []];
  async function look(at = trip) {
    const screen = await show(at, { language: t.language, met, ...options });
    expect(screen.overflows()).toEqual([]);
    // A note may be in a panel beside a list.
    const text = screen.text();
    const notes = notesOn(t, text.replace(/^.*││/gm, ""));
    met.push(...notes);
    seen.push({ text, notes });
  }
  await look();
  trip.send({ type: "depart", country: content.countries[0].id });
  while (trip.state.stage !== STAGES[5]) {
    if (trip.state.phase === "running") trip.perfectly();
    await look();
    if (trip.state.phase === "shop") await look({ ...trip, state: { ...trip.state, phase: "map" } });
    trip.send("continue");
  }
  return seen;
}

function firstSights(seen) {
  const met = new Set();
  return seen.flatMap(({ text, notes }) => {
    const parts = Object.keys(PARTS).filter((part) => PARTS[part].test(text));
    const ideas = [...new Set([...notes, ...parts])].filter((idea) => !met.has(idea));
    for (const idea of ideas) met.add(idea);
    return ideas.length > 0 ? { text, ideas, notes } : [];
  });
}

test("a first trip brings one idea to a screen, each with its note", { timeout: 60_000 }, async () => {
  const sights = firstSights(await firstTrip(en));
  expect(sights.filter(({ ideas, notes }) => ideas.length > 1 || notes.length === 0)).toEqual([]);
  expect(OWN.filter((idea) => !sights.some(({ ideas }) => ideas.includes(idea)))).toEqual(["trip.pack"]);
});

test("its notes fit in Korean", { timeout: 60_000 }, async () => {
  expect((await firstTrip(ko)).flatMap(({ notes }) => notes)).toHaveLength(OWN.length - 1);
});

test("without introductions, the same trip brings several at once", { timeout: 60_000 }, async () => {
  expect(firstSights(await firstTrip(en, { showAll: true })).some(({ ideas }) => ideas.length > 2)).toBe(
    true,
  );
});

test("one who has travelled elsewhere is shown everything", async () => {
  expect((await show(new Trip(), { met: [] })).text()).toMatch(/World tour/);
});

test.each(["en", "ko"])(
  "in %s, the last note fits on every city's result",
  { timeout: 60_000 },
  async (language) => {
    const met = OWN.filter((idea) => idea !== "trip.splits");
    for (const stage of STAGES) {
      const screen = await show(new Trip().start(stage).perfectly(), { language, met });
      expect(notesOn({ en, ko }[language], screen.text())).toEqual(["trip.splits"]);
      expect(screen.overflows()).toEqual([]);
    }
  },
);
