// The party's share of the damage, timing against mashing, a first climb's catches, and how long a collector takes.
// PARTIES, BREAKERS, CLIMBS and SEEDS set the samples, and SEED names them. BOTS=greedy leaves out the masher.
import { nightBots } from "../../src/bots/night/index.js";
import { barriersOn } from "../../src/engine/night/barriers.js";
import { dealtBy } from "../../src/engine/night/fight/party/strength.js";
import { nightGame } from "../../src/engine/night/game.js";
import { openStream, pick, shuffled } from "../../src/engine/random.js";
import { fullHp, MOONS } from "../../src/engine/recruits/index.js";
import { ClimbScenario } from "../../src/gallery/climb.js";
import { content } from "../support/content.js";
import { median, report } from "./measure.js";

const PARTIES = Number(process.env.PARTIES ?? 6);
const SEEDS = Number(process.env.SEEDS ?? 1);
const CLIMBS = Number(process.env.CLIMBS ?? 20);
const BOTS = (process.env.BOTS ?? "greedy,masher").split(",");
const BREAKERS = Number(process.env.BREAKERS ?? 3);
const SEED = process.env.SEED ?? "bench";
const MOST_CLIMBS = 30;
const MINUTE = 3600;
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

/** One stage, to its boss or a death, with a card for each level and a party of that level. */
function stageWith(bot, stage, party, seed) {
  const { level } = stage.segments[0];
  const cleared = content.nightStages.map(({ id }) => id);
  const game = new ClimbScenario(content, { level, picks: level - 1, cleared }, seed).bring(...party);
  for (const recruit of game.roster.recruits) {
    recruit.level = Math.min(level, content.recruitRules.topLevel);
    recruit.hp = fullHp(content, recruit);
  }
  // With no skill nothing is marked, so only the party differs between runs.
  const start = nightGame.restore(content, { ...game.state, skills: [] });
  const entered = nightGame.reduce(content, start, { type: "enter", stage: stage.id }).state;
  const links = [];
  const met = { raised: 0, broken: 0, reached: 0, purse: 0 };
  const { climb } = play(bot, seed, entered, ({ night }, events) => {
    for (const { type, segment } of events) {
      if (type === "barrier-raised") met.raised++;
      if (type === "barrier-broken") met.broken++;
      if (type === "segment-began" && segment === stage.segments.length) met.reached = 1;
    }
    if (night.phase === "fight" && !met.reached) met.purse = night.climb.purse;
    links.push(...events.flatMap((event) => (event.type === "commanded" ? event.link : [])));
    return events.some(({ type }) => type === "stage-ended");
  }).night;
  const dealt = dealtBy(climb);
  return {
    ...dealt,
    ...met,
    all: total(Object.values(dealt)),
    links,
    ticks: climb.ticks,
    won: climb.path.length,
  };
}

function shares() {
  const stream = openStream(SEED, "parties");
  const played = Object.fromEntries(BOTS.map((bot) => [bot, []]));
  for (const stage of content.nightStages) {
    for (let run = 0; run < PARTIES; run++) {
      const party = new Set();
      while (party.size < content.recruitRules.partySize) party.add(pick(stream, KINDS));
      for (const [bot, runs] of Object.entries(played))
        runs.push(stageWith(bot, stage, [...party], `${SEED}-${stage.id}-${run}`));
    }
    const runs = played.greedy.slice(-PARTIES);
    const each = runs.map(({ party, moves, all }) => (100 * (party + moves)) / all);
    const minutes = Math.round(total(runs.map(({ ticks }) => ticks)) / MINUTE);
    const note = `${each.map(Math.round).join(" ")}; ${minutes} min`;
    const value = total(each) / runs.length;
    report([{ name: `${stage.id}: the party's share`, value, unit: "%", atLeast: 25, atMost: 45, note }]);
  }
  const [timer, masher] = Object.entries(played).map(([bot, runs]) => {
    const links = runs.flatMap((it) => it.links);
    const minutes = total(runs.map(({ ticks }) => ticks)) / MINUTE;
    // A median, since one move in a life of a few seconds can be many times all that the hero dealt.
    const value = median(runs.map(({ moves, hero }) => (100 * moves) / hero));
    const timed = Math.round((100 * links.filter(Boolean).length) / links.length);
    const note = `${(links.length / minutes).toFixed(1)} a minute, ${timed}% timed; ${total(runs.map(({ won }) => won))} of ${runs.length} stages won, in ${Math.round(minutes)} min`;
    report([{ name: `${bot}: moves, of the hero's damage`, value, unit: "%", note }]);
    return value;
  });
  if (masher) report([{ name: "timing ÷ mashing", value: timer / masher, atLeast: 1.5 }]);
}

/** The same stages with a party that breaks both of their barriers, and with one that breaks neither. */
function barriers() {
  const stream = openStream(SEED, "breakers");
  const ofKindred = (isWanted) =>
    content.recruitable.filter(({ kindred }) => isWanted(kindred)).map(({ id }) => id);
  const [both, neither] = [[], []];
  for (const stage of content.nightStages) {
    const wanted = barriersOn(content, stage.id, MOONS[0]);
    const others = ofKindred((it) => !wanted.includes(it));
    for (let run = 0; run < BREAKERS && wanted.length > 0; run++) {
      const breakers = wanted.map((kindred) =>
        pick(
          stream,
          ofKindred((it) => it === kindred),
        ),
      );
      const plain = shuffled(stream, others).slice(0, 3);
      const seed = `${SEED}-barriers-${stage.id}-${run}`;
      both.push(stageWith("greedy", stage, [...breakers, plain[0]], seed));
      neither.push(stageWith("greedy", stage, plain, seed));
    }
  }
  for (const [name, runs] of Object.entries({ both, neither })) {
    const count = (key) => total(runs.map((it) => it[key]));
    const note = `${count("broken")} of ${count("raised")} barriers broken; ${count("won")} stages won; ${count("purse")} wisps`;
    const value = (100 * count("reached")) / runs.length;
    report([
      { name: `a party that breaks ${name}: lairs reached, of ${runs.length}`, value, unit: "%", note },
    ]);
  }
}

/** New players' first stages, lesson and all. */
function firstClimbs() {
  const [firsts, rolls] = [[], []];
  for (let run = 0; run < CLIMBS; run++) {
    const seed = `${SEED}-first-${run}`;
    const { state } = nightGame.start(content, {
      seed,
      options: {},
      unlocks: nightGame.freshProgress(content),
    });
    play("greedy", seed, state, ({ night, roster }, events) => {
      if (roster.recruits.length > 0) firsts[run] ??= night.field.tick / 60;
      if (events.some(({ type }) => type === "character-bound") && night.taught)
        rolls.push(events.find(({ type }) => type === "capture").capture);
      return events.some(({ type }) => type === "stage-ended");
    });
  }
  const chance = (some) => total(some.map(({ roll }) => roll.chance)) / some.length;
  const done = rolls.filter(({ changedBy }) => changedBy.includes("condition"));
  report([
    {
      name: "first climbs with a catch",
      value: firsts.filter(Boolean).length,
      atLeast: CLIMBS,
      note: `at a median of ${Math.round(median(firsts))} s`,
    },
    {
      name: "a bound soul's chance, after the lesson",
      value: chance(rolls),
      unit: "%",
      note: `${rolls.length} souls`,
    },
    {
      name: "the same, with its condition met",
      value: chance(done),
      unit: "%",
      note: `${done.length} souls`,
    },
  ]);
}

/** The party's share on each stage that a collector, who has every trait, played with three throughout. */
const lateShares = Object.fromEntries(content.nightStages.map(({ id }) => [id, []]));

function collect(seed) {
  const traits = Object.fromEntries(content.traits.map(({ id, costs }) => [id, costs.length]));
  const unlocks = { ...nightGame.freshProgress(content), traits, taught: true };
  const { state: start } = nightGame.start(content, { seed, options: {}, unlocks });
  const [climbs, parties, caught] = [[], [], new Set()];
  let [left, took, isFull] = [0, 0, false];
  const end = play("collector", seed, start, ({ night, roster }, events, action) => {
    if (action.type === "enter") climbs.push(0);
    for (const event of events) {
      if (event.type === "segment-began" && roster.recruits.length >= 10)
        parties.push(night.field.allies.map(({ id }) => id));
      if (event.type === "segment-began")
        isFull = (isFull || event.segment === 0) && night.field.allies.length === 3;
      if (event.type === "stage-ended" && isFull) {
        const { hero, party, moves } = dealtBy(night.climb);
        lateShares[night.climb.stage].push((100 * (party + moves)) / Math.max(1, hero + party + moves));
      }
      if (event.type === "recruit-joined") caught.add(event.recruit);
      if (event.type === "recruit-left") left++;
    }
    // It plays on through one round of the moon, so that the last to be caught can be picked too.
    if (caught.size === KINDS.length) took ||= climbs.length;
    if (roster.knots !== null) climbs[climbs.length - 1] = roster.knots;
    return (
      night.phase === "village" &&
      action.type === "return" &&
      climbs.length === (took ? took + MOONS.length : MOST_CLIMBS)
    );
  });
  const missing = KINDS.filter((id) => !caught.has(id)).join(" ");
  const note = `${took || climbs.length} climbs: ${climbs.slice(0, took || undefined).join(" ")}; ${end.night.deaths} deaths, ${left} starved ${missing}`;
  report([
    { name: `${seed}: kinds caught`, value: caught.size, atLeast: KINDS.length, note },
    { name: `${seed}: most on one climb`, value: Math.max(...climbs), atMost: 5 },
  ]);
  return parties;
}

if (PARTIES > 0) shares();
if (BREAKERS > 0) barriers();
if (CLIMBS > 0) firstClimbs();
const parties = Array.from({ length: SEEDS }, (_, seed) => collect(`${SEED}-collector-${seed}`)).flat();
if (parties.length > 0) {
  for (const [stage, each] of Object.entries(lateShares).filter(([, runs]) => runs.length > 0)) {
    const [name, value] = [`${stage}: the share with every trait`, total(each) / each.length];
    report([{ name, value, unit: "%", atLeast: 25, atMost: 45, note: each.map(Math.round).join(" ") }]);
  }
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
