// The ticks of a run. Lists in a run are replaced and never changed, so a step copies very little.

import { draftOf } from "../draft.js";
import { entry } from "../entries.js";
import { isOneOf } from "../records.js";
import { SECOND } from "../time.js";
import { inAir } from "./arcs.js";
import { isAloft, isSliding, move, press, touches } from "./body.js";
import {
  type Good,
  HURTFUL_FEATURES,
  type ObstacleKind,
  type Pickup,
  type TravelContent,
} from "./content.js";
import { surveyOf } from "./course.js";
import { poseOf, traced } from "./ghost.js";
import { cruiseAt, goalOf, stageOf } from "./itinerary.js";
import type { Lane } from "./lane.js";
import { addPace, finishRoll, gainPace, judgeDodge, KM_H, noteSlide, setSpeed } from "./pace.js";
import { goodsIn, powerOf } from "./run.js";
import { type Press, type Run, type RunEvent, runSchema } from "./state.js";
import { beatsLeft, isObstacle, isPickup, PIXEL, type PickupKind, type Thing } from "./things.js";

/** Pixels. */
const CORNERED = 6;

function spend({ content, run }: Lane, kind: Pickup): Good | undefined {
  const [good] = goodsIn(content, run, kind);
  if (!good) return undefined;
  run.bag = run.bag.toSpliced(run.bag.indexOf(good.id), 1);
  run.tally.itemsUsed++;
  return good;
}

function startDash({ run, events }: Lane, good: Good): void {
  run.dash += good.power * SECOND;
  run.lag = 0;
  events.push({ type: "dash", good: good.id });
}

function take(lane: Lane, { kind, good: id }: Thing<PickupKind>, thing: number): void {
  const { content, rules, run, events } = lane;
  const { tally } = run;
  if (kind === "tailwind") gainPace(lane, "tailwind", rules.pace.tailwind);
  else if (id === undefined) {
    tally.tokens++;
    tally.bestStreak = Math.max(tally.bestStreak, ++tally.streak);
    events.push({ type: "mile", thing });
    if (tally.streak % rules.pace.streak.every === 0) gainPace(lane, "streak", rules.pace.streak.gain);
  } else if (entry(content.travelGoods, id).kind === "invincibility") {
    tally.itemsUsed++;
    startDash(lane, entry(content.travelGoods, id));
  } else if (run.bag.length < run.slots) {
    run.bag = [...run.bag, id];
    events.push({ type: "found", good: id });
  } else events.push({ type: "bag-full", good: id });
}

function isPractice({ stage, survey, run: { body } }: Lane): boolean {
  const taught = survey.lessons.find(({ from, to }) => from <= body.x && body.x < to);
  return taught !== undefined && stage.lessons[taught.lesson]?.safe === true;
}

function crash(lane: Lane, { kind, feature }: Thing<ObstacleKind>, thing: number): void {
  const { content, rules, run, events } = lane;
  if (run.dash > 0) {
    run.tally.smashed++;
    events.push({ type: "smashed", kind, thing });
    return;
  }
  run.mercy = rules.hit.mercyTicks;
  run.chain = 0;
  const spared = isPractice(lane) ? "practised" : spend(lane, "shield") && "shielded";
  if (spared) {
    events.push({ type: spared, kind, thing });
    return;
  }
  const cushion = run.sneakers === null ? 0 : entry(content.travelGoods, run.sneakers).power;
  run.lag += Math.round((run.body.speed * rules.hit.slowdown * (100 - cushion)) / 10_000);
  run.pace = Math.floor((run.pace * cushion) / 100);
  run.lives--;
  run.tally.hits = [
    ...run.tally.hits,
    { kind, x: run.body.x, ...(isOneOf(HURTFUL_FEATURES, feature) && { feature }) },
  ];
  events.push({ type: "hit", kind, thing });
  const lunch = run.lives <= 1 && spend(lane, "lunchbox");
  if (!lunch) return;
  run.lives++;
  events.push({ type: "ate", good: lunch.id });
}

function meet(lane: Lane, thing: Thing, index: number, down: boolean): void {
  const { rules, run } = lane;
  const { body, tally } = run;
  const leaves = thing.to <= body.x;
  if (isPickup(thing)) {
    // Invincibility draws pickups in, because at its speed no route is promised.
    const met = run.dash > 0 || touches(rules, body, down, thing, thing.kind === "mile" ? lane.magnet : 0);
    if ((!met && !leaves) || run.gone.includes(index)) return;
    if (met) {
      run.gone = [...run.gone, index];
      take(lane, thing, index);
    } else if (thing.kind !== "mile") return;
    else if (thing.lowWay && isAloft(rules, body)) tally.forgone++;
    else [tally.streak, tally.missed] = [0, tally.missed + 1];
  } else if (isObstacle(thing) && (run.mercy === 0 || run.dash > 0)) {
    const met = touches(rules, body, down, thing);
    if ((!met && !leaves) || run.gone.includes(index)) return;
    if (met) {
      run.gone = [...run.gone, index];
      crash(lane, thing, index);
    } else judgeDodge(lane, thing);
  }
}

function meetThings(lane: Lane, down: boolean): void {
  const { survey, run } = lane;
  const { x, speed } = run.body;
  for (let index = run.passed; ; index++) {
    const thing = survey.things[index];
    if (!thing || thing.from >= x) return;
    if (thing.to > x - speed) meet(lane, thing, index, down);
    if (index === run.passed && thing.to <= x) run.passed++;
  }
}

/** A pursuer is a little quicker than a runner with no pace. One that catches up takes mileage and drops back. */
function chase({ rules, stage, survey, run, events }: Lane): void {
  const { x } = run.body;
  if (stage.finale?.kind !== "chase" || x < survey.finale) return;
  const { lead, faster, snatches } = rules.chase;
  const behind = x - lead * PIXEL;
  run.pursuer = run.pursuer === null ? behind : run.pursuer + cruiseAt(stage, x) + faster;
  if (run.pursuer < x) return;
  const tokens = Math.min(run.tally.tokens, snatches);
  run.tally.tokens -= tokens;
  run.tally.missed += tokens;
  run.pursuer = behind;
  events.push({ type: "caught", tokens });
}

/** The safety after a hit does not end with an obstacle too near to dodge, or one mistake would cost two lives. */
function isCornered({ survey, run }: Lane): boolean {
  const { x } = run.body;
  const near = (thing: Thing): boolean =>
    isObstacle(thing) && thing.to > x && thing.from < x + CORNERED * PIXEL;
  return run.lag > 0 && survey.things.slice(run.passed).some(near);
}

function beatGates({ rules, survey, run: { body }, events }: Lane): void {
  const [now, before] = [body.x / PIXEL, (body.x - body.speed) / PIXEL];
  const moves = (gate: Thing): boolean =>
    gate.left > now && gate.left - now < rules.sight && beatsLeft(gate, now) < beatsLeft(gate, before);
  if (survey.gates.some(moves)) events.push({ type: "gate-moved" });
}

interface Stance {
  takeoff: number;
  airborne: boolean;
  sliding: boolean;
}

function stanceOf({ rules, run: { body } }: Lane): Stance {
  return { takeoff: body.takeoff, airborne: inAir(rules, body), sliding: isSliding(rules, body) };
}

function reportStance(lane: Lane, before: Stance): void {
  const { takeoff, airborne, sliding } = stanceOf(lane);
  if (takeoff !== before.takeoff) lane.events.push({ type: "took-off", arc: lane.run.body.arc });
  else if (before.airborne && !airborne) lane.events.push({ type: "landed" });
  if (sliding && !before.sliding) lane.events.push({ type: "slid" });
}

function tick(lane: Lane): void {
  const { rules, stage, survey, run } = lane;
  const { body } = run;
  run.trace = traced(run.trace, run.tick, poseOf(rules, body));
  run.tick++;
  if (run.mercy > 1 || (run.mercy === 1 && !isCornered(lane))) run.mercy--;
  if (run.dash > 0 && --run.dash === 0) run.mercy = rules.hit.mercyTicks;
  const stance = stanceOf(lane);
  const down = move(rules, survey.terrain, body);
  reportStance(lane, stance);
  if (stage.finale && body.x >= survey.finale && body.x - body.speed < survey.finale) {
    addPace(lane, stage.finale.boost * KM_H);
    lane.events.push({ type: "finale", kind: stage.finale.kind });
  }
  if ((run.dashesAt[0] ?? Number.POSITIVE_INFINITY) <= body.x) {
    run.dashesAt = run.dashesAt.slice(1);
    const good = spend(lane, "invincibility");
    if (good) startDash(lane, good);
  }
  meetThings(lane, down);
  beatGates(lane);
  finishRoll(lane);
  chase(lane);
  setSpeed(lane, down);
  if (run.lives <= 0) run.ending = "hurt";
  else if (body.x >= goalOf(stage)) run.ending = "cleared";
  else if (run.tick >= run.limit) run.ending = "late";
}

/** Takes the input, then runs for this many ticks or to the run's end. */
export function advance(
  content: TravelContent,
  before: Run,
  ticks: number,
  input?: Press,
): { run: Run; events: RunEvent[] } {
  const rules = content.travelRules;
  const run = draftOf(runSchema, before);
  const survey = surveyOf(content, run.course);
  const [flask, magnet] = [powerOf(content, run, "flask"), powerOf(content, run, "magnet")];
  const lane: Lane = { content, rules, stage: stageOf(content, run), survey, run, events: [], flask, magnet };
  if (input) {
    const stance = stanceOf(lane);
    noteSlide(lane, input);
    press(rules, survey.terrain, run.body, input);
    reportStance(lane, stance);
  }
  for (let left = ticks; left > 0 && run.ending === null; left--) tick(lane);
  return { run, events: lane.events };
}
