// The ticks of a run. Lists in a run are replaced and never changed, so a step copies very little.

import { draftOf } from "../draft.js";
import { entry } from "../entries.js";
import { clamp } from "../numbers.js";
import { SECOND } from "../time.js";
import { inAir, isPickup, isSliding, move, press, type Thing, touches } from "./body.js";
import type { Good, ObstacleKind, Pickup, TravelContent, TravelRules, TravelStage } from "./content.js";
import { thingsOn } from "./course.js";
import { traced } from "./ghost.js";
import { cruiseAt, goalOf } from "./itinerary.js";
import { goodsIn } from "./run.js";
import { type Press, type Run, type RunEvent, runSchema } from "./state.js";

interface Lane {
  content: TravelContent;
  rules: TravelRules;
  stage: TravelStage;
  things: Thing[];
  run: Run;
  events: RunEvent[];
}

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

function take(lane: Lane, { good: id }: Thing, thing: number): void {
  const { content, run, events } = lane;
  const { tally } = run;
  if (id === undefined) {
    tally.tokens++;
    tally.bestStreak = Math.max(tally.bestStreak, ++tally.streak);
    events.push({ type: "mile", thing });
    return;
  }
  const good = entry(content.travelGoods, id);
  if (good.kind === "invincibility") {
    tally.itemsUsed++;
    startDash(lane, good);
  } else if (run.bag.length < run.slots) {
    run.bag = [...run.bag, id];
    events.push({ type: "found", good: id });
  } else events.push({ type: "bag-full", good: id });
}

function crash(lane: Lane, kind: ObstacleKind, thing: number): void {
  const { content, rules, run, events } = lane;
  if (run.dash > 0) {
    run.tally.smashed++;
    events.push({ type: "smashed", kind, thing });
    return;
  }
  run.mercy = rules.hit.mercyTicks;
  if (spend(lane, "shield")) {
    events.push({ type: "shielded", kind, thing });
    return;
  }
  const cushion = run.sneakers === null ? 0 : entry(content.travelGoods, run.sneakers).power;
  run.lag += Math.round((run.body.speed * rules.hit.slowdown * (100 - cushion)) / 10_000);
  run.lives--;
  run.tally.hits = [...run.tally.hits, { kind, x: run.body.x }];
  events.push({ type: "hit", kind, thing });
  const lunch = run.lives <= 1 && spend(lane, "lunchbox");
  if (!lunch) return;
  run.lives++;
  events.push({ type: "ate", good: lunch.id });
}

function meetThings(lane: Lane, down: boolean): void {
  const { rules, things, run } = lane;
  const { body } = run;
  for (let index = run.passed; ; index++) {
    const thing = things[index];
    if (!thing || thing.from >= body.x) break;
    const pickup = isPickup(thing);
    // Invincibility draws pickups in, because at its speed no route is promised.
    const met = pickup && run.dash > 0 ? thing.to > body.x - body.speed : touches(rules, body, down, thing);
    const harmless = !pickup && run.mercy > 0 && run.dash === 0;
    if (met && !harmless && !run.gone.includes(index)) {
      run.gone = [...run.gone, index];
      if (thing.kind === "mile" || thing.kind === "item") take(lane, thing, index);
      else crash(lane, thing.kind, index);
    }
    if (index === run.passed && thing.to <= body.x) {
      if (thing.kind === "mile" && !run.gone.includes(index)) run.tally.streak = 0;
      run.passed++;
    }
  }
}

/** Only running rests the legs. If a jump did, sliding from one jump to the next would be free. */
function setSpeed({ rules, stage, run }: Lane, down: boolean): void {
  const { body } = run;
  const { slide } = rules;
  const cruise = cruiseAt(stage, body.x);
  const spare = cruise - rules.slowest;
  if (!inAir(rules, body))
    run.strain = clamp(run.strain + (down ? 1 : -slide.rest), 0, slide.ticks + spare * slide.dragTicks);
  const drag = Math.ceil(Math.max(0, run.strain - slide.ticks) / slide.dragTicks);
  if (run.lag > 0 && run.tick % rules.hit.recoverTicks === 0) run.lag--;
  run.lag = Math.min(run.lag, spare);
  if (drag > 0 && run.dash === 0) run.tally.dragged++;
  body.speed = run.dash > 0 ? cruise + rules.dash : cruise - Math.min(spare, run.lag + drag);
}

function tick(lane: Lane): void {
  const { rules, stage, run } = lane;
  const { body } = run;
  const { x, speed, takeoff } = body;
  run.trace = traced(run.trace, run.tick, { x, speed, takeoff, sliding: isSliding(rules, body) });
  run.tick++;
  if (run.mercy > 0) run.mercy--;
  if (run.dash > 0 && --run.dash === 0) run.mercy = rules.hit.mercyTicks;
  const down = move(rules, body);
  if ((run.dashesAt[0] ?? Number.POSITIVE_INFINITY) <= body.x) {
    run.dashesAt = run.dashesAt.slice(1);
    const good = spend(lane, "invincibility");
    if (good) startDash(lane, good);
  }
  meetThings(lane, down);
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
  const stage = entry(content.travelStages, run.stage);
  const lane: Lane = { content, rules, stage, things: thingsOn(content, run.course), run, events: [] };
  if (input) press(rules, run.body, input);
  for (let left = ticks; left > 0 && run.ending === null; left--) tick(lane);
  return { run, events: lane.events };
}
