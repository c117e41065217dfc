import type { CampaignParts } from "../../engine/campaign/index.js";
import { FIRST, isSilent, scriptOf } from "../../engine/campaign/story/script.js";
import type { CampaignContent, CampaignEvent } from "../../engine/campaign/types.js";
import { clamp } from "../../engine/numbers.js";
import type { Cell, Studied, Study, Table, Words } from "../study.js";

interface Notes {
  /** How often each event, turn, choice and ending came up, by `nameOf`. */
  met: Record<string, number>;
  /** The least and the most that each counter held. */
  counters: Record<string, [least: number, most: number]>;
}

interface Tally {
  count: number;
  /** The first run that reached it. */
  seed: string | null;
}

const nameOf = (event: string, turn = FIRST, choice?: number): string => `${event} ${turn} ${choice ?? ""}`;

function namesIn(event: CampaignEvent): string[] {
  if (event.type === "story") return [nameOf(event.event)];
  if (event.type === "turn") return [nameOf(event.event, event.turn)];
  if (event.type === "chose") return [nameOf(event.event, event.turn, event.choice)];
  return event.type === "ended" ? [event.ending] : [];
}

function coverageOf(content: CampaignContent, runs: readonly Studied<Notes>[]) {
  const tallies = new Map<string, Tally>();
  for (const { seed, notes } of runs) {
    for (const [name, times] of Object.entries(notes.met)) {
      const { count = 0, seed: first = seed } = tallies.get(name) ?? {};
      tallies.set(name, { count: count + times, seed: first });
    }
  }
  const tally = (name: string): Tally => tallies.get(name) ?? { count: 0, seed: null };
  const events = content.events.map((event) => {
    const [own, ...turns] = scriptOf(event)
      .turns.filter(({ turn }) => !isSilent(turn))
      .map(({ key, turn: { choices = [] } }) => ({
        turn: key,
        ...tally(nameOf(event.id, key)),
        choices: choices.map((_, index) => tally(nameOf(event.id, key, index))),
      }));
    return {
      id: event.id,
      ...tally(nameOf(event.id)),
      choices: own?.choices ?? [],
      ...(turns.length > 0 && { turns }),
    };
  });
  const counters = content.counters.map(({ id, min, max }) => {
    const start = clamp(0, min, max);
    const held = runs.flatMap(({ notes }) => notes.counters[id] ?? []);
    return { id, min, max, least: Math.min(start, ...held), most: Math.max(start, ...held) };
  });
  return { coverage: events, endings: content.endings.map(({ id }) => ({ id, ...tally(id) })), counters };
}

function tablesOf({ coverage, endings, counters }: ReturnType<typeof coverageOf>, t: Words): Table[] {
  const row = (name: string, { count, seed }: Tally): Cell[] => [name, count, seed ?? t("coverage.never")];
  const choiceRows = (choices: Tally[], indent: string): Cell[][] =>
    choices.map((choice, index) => row(`${indent}${t("coverage.choice", { number: index + 1 })}`, choice));
  const never = coverage.filter(({ count }) => count === 0).map(({ id }) => id);
  const tables = [
    {
      id: "coverage",
      title: t("coverage.title"),
      columns: [t("coverage.event"), t("coverage.count"), t("coverage.seed")],
      rows: coverage.flatMap((event) => [
        row(event.id, event),
        ...choiceRows(event.choices, "  "),
        ...(event.turns ?? []).flatMap((turn) => [
          row(`  ${turn.turn}`, turn),
          ...choiceRows(turn.choices, "    "),
        ]),
      ]),
      note: t("coverage.never-came", { count: never.length, ids: never.join(", ") }),
    },
    {
      id: "endings",
      title: t("coverage.endings"),
      columns: [t("coverage.ending"), t("coverage.count"), t("coverage.seed")],
      rows: endings.map((ending) => row(ending.id, ending)),
    },
    {
      id: "counters",
      title: t("coverage.counters"),
      columns: [t("coverage.counter"), t("coverage.least"), t("coverage.most"), t("coverage.limit")],
      rows: counters.map(({ id, least, most, max }) => [id, least, most, max]),
    },
  ];
  return tables.filter(({ id, rows }) => id === "coverage" || rows.length > 0);
}

/** For writers: how often the bots met each event, turn, choice and ending, and how far each counter went. */
export const coverage: Study<CampaignParts, Notes> = {
  watch() {
    const notes: Notes = { met: {}, counters: {} };
    return {
      step(_action, { state, events }, before) {
        for (const name of events.flatMap(namesIn)) notes.met[name] = (notes.met[name] ?? 0) + 1;
        if (state.events.counters === before.events.counters) return;
        for (const [id, value] of Object.entries(state.events.counters)) {
          const [least, most] = notes.counters[id] ?? [value, value];
          notes.counters[id] = [Math.min(least, value), Math.max(most, value)];
        }
      },
      notes: () => notes,
    };
  },
  findings(content, runs, t) {
    const data = coverageOf(content, runs);
    return { alarms: [], tables: tablesOf(data, t), data };
  },
};
