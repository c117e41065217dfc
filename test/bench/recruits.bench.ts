// The party's share of the damage on each stage, and how long a collector takes. PARTIES and SEEDS set the samples.
import { nightBots } from "../../src/bots/night/index.js";
import { nightGame } from "../../src/engine/night/game.js";
import { openStream, pick } from "../../src/engine/random.js";
import { fullHp } from "../../src/engine/recruits/index.js";
import { ClimbScenario } from "../../src/gallery/climb.js";
import { content } from "../support/content.js";
import { report } from "./measure.js";

const PARTIES = Number(process.env.PARTIES ?? 6);
const SEEDS = Number(process.env.SEEDS ?? 1);
const MOST_CLIMBS = 30;
const KINDS = content.recruitable.map(({ id }) => id);
const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** Plays on from a state, past deaths and summits, until `isDone` says so. */
function play(bot, seed, from, isDone) {
  const player = nightBots[bot](content, seed);
  for (let state = from, events = []; ; ) {
    const now = state;
    const view = () => nightGame.view(content, now);
    const action = player({ view, actions: () => nightGame.legalActions(content, now), events });
    const outcome = nightGame.reduce(content, state, action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused (${outcome.code})`);
    ({ state, events } = outcome);
    if (isDone(state, events, action)) return state;
  }
}

/** One stage by `greedy`, with a card for each level and a party of that level. */
function stageWith(stage, party, seed) {
  const { level } = stage.segments[0];
  const cleared = content.nightStages.map(({ id }) => id);
  const game = new ClimbScenario(content, { level, picks: level - 1, cleared }, seed).bring(...party);
  for (const recruit of game.roster.recruits) {
    recruit.level = Math.min(level, content.recruitRules.topLevel);
    recruit.hp = fullHp(content, recruit);
  }
  const start = nightGame.restore(content, game.state);
  const entered = nightGame.reduce(content, start, { type: "enter", stage: stage.id }).state;
  let downs = 0;
  const { climb } = play("greedy", seed, entered, (_state, events) => {
    downs += events.filter(({ type }) => type === "ally-down").length;
    return events.some(({ type }) => type === "stage-ended");
  }).night;
  return {
    party: climb.dealt[":party"] ?? 0,
    all: total(Object.values(climb.dealt)),
    downs,
    ticks: climb.ticks,
  };
}

function shares() {
  const stream = openStream("parties", "bench");
  for (const stage of content.nightStages) {
    const runs = Array.from({ length: PARTIES }, (_, run) => {
      const party = new Set();
      while (party.size < content.recruitRules.partySize) party.add(pick(stream, KINDS));
      return stageWith(stage, [...party], `${stage.id}-${run}`);
    });
    const each = runs.map(({ party, all }) => (100 * party) / all);
    const minutes = total(runs.map(({ ticks }) => ticks)) / 3600;
    const note = `${each.map(Math.round).join(" ")}; ${total(runs.map(({ downs }) => downs))} down in ${Math.round(minutes)} min`;
    const value = total(each) / runs.length;
    report([{ name: `${stage.id}: the party's share`, value, unit: "%", atLeast: 25, atMost: 45, note }]);
  }
}

function collect(seed) {
  const traits = Object.fromEntries(content.traits.map(({ id, costs }) => [id, costs.length]));
  const unlocks = { ...nightGame.freshProgress(content), traits, taught: true };
  const { state: start } = nightGame.start(content, { seed, options: {}, unlocks });
  const [climbs, parties, caught] = [[], [], new Set()];
  let left = 0;
  const end = play("collector", seed, start, ({ night, roster }, events, action) => {
    if (action.type === "enter") climbs.push(0);
    for (const event of events) {
      if (event.type === "segment-began" && roster.recruits.length >= 10)
        parties.push(night.field.allies.map(({ id }) => id));
      if (event.type === "recruit-joined") caught.add(event.recruit);
      if (event.type === "recruit-left") left++;
    }
    if (roster.knots !== null) climbs[climbs.length - 1] = roster.knots;
    return (
      night.phase === "village" &&
      action.type === "return" &&
      (caught.size === KINDS.length || climbs.length === MOST_CLIMBS)
    );
  });
  const missing = KINDS.filter((id) => !caught.has(id)).join(" ");
  const note = `${climbs.length} climbs: ${climbs.join(" ")}; ${end.night.deaths} deaths, ${left} starved ${missing}`;
  report([
    { name: `${seed}: kinds caught`, value: caught.size, atLeast: KINDS.length, note },
    { name: `${seed}: most on one climb`, value: Math.max(...climbs), atMost: 5 },
  ]);
  return parties;
}

if (PARTIES > 0) shares();
const parties = Array.from({ length: SEEDS }, (_, seed) => collect(`collector-${seed}`)).flat();
if (parties.length > 0) {
  const uses = KINDS.map((id) => [
    id,
    (100 * parties.filter((it) => it.includes(id)).length) / parties.length,
  ]);
  uses.sort(([, a], [, b]) => b - a);
  const unused = uses.filter(([, share]) => share === 0).map(([id]) => id);
  report([
    {
      name: "the most used, of planned parties",
      value: uses[0][1],
      unit: "%",
      atMost: 40,
      note: `${uses[0][0]}, of ${parties.length}`,
    },
    { name: "kinds in no party", value: unused.length, atMost: 0, note: unused.join(" ") },
  ]);
}
