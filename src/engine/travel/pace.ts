// Pace: the speed that a runner earns on top of the stage's. It is counted in metres an hour. It fades in
// proportion to itself, so that every gain is worth the same time whenever it comes.
import { clamp } from "../numbers.js";
import { heightOn, inAir, landingOf, slopeAt } from "./arcs.js";
import { isDown } from "./body.js";
import type { ObstacleKind, TravelStage } from "./content.js";
import type { Survey } from "./course.js";
import { cruiseAt } from "./itinerary.js";
import type { Lane } from "./lane.js";
import type { PaceSource, Press } from "./state.js";
import { lastBeatOf, PIXEL, type Thing } from "./things.js";

export const KM_H = 1000;
const ROLL_TICKS = 12;
/** Pixels of crouching before it pays, so that an ordinary duck is not a tuck. */
const TUCK_AFTER = 16;
/** Pixels before a hanging thing from which a slide is needed, and so is free. */
const SHELTER = 16;

export function isRiding({ finale }: TravelStage, survey: Survey, x: number): boolean {
  return x >= survey.finale && finale?.kind === "ride";
}

export function addPace({ stage, run }: Lane, amount: number): void {
  // Just under one more, so that the top speed lasts for a while.
  run.pace = Math.min(run.pace + amount, stage.pace > 0 ? (stage.pace + 1) * KM_H - 1 : 0);
}

export function gainPace(lane: Lane, source: PaceSource, usual: number): void {
  if (lane.stage.pace === 0) return;
  const amount = Math.floor((usual * lane.stage.gains) / 100);
  addPace(lane, amount);
  lane.run.tally.gains[source]++;
  lane.events.push({ type: "pace", source, gain: amount, chain: lane.run.chain });
}

/** Judges the first obstacle that each jump or slide gets past. It was close if a little later was too late. */
export function judgeDodge(lane: Lane, thing: Thing<ObstacleKind>): void {
  const { kind, feature, base, top, from } = thing;
  const { rules, run } = lane;
  const { body } = run;
  const ducks = kind === "hanging";
  const airborne = inAir(rules, body);
  const began = ducks ? run.downAt : body.takeoff;
  const jumped = airborne && body.takeoff < from && (body.arc === "jump" || body.arc === "ollie");
  const dodged = ducks ? !airborne && body.floor === base * PIXEL : jumped && body.base === base * PIXEL;
  if (!dodged || began === run.judged) return;
  run.judged = began;
  const nearer = from - rules.pace.near[kind] * PIXEL;
  const close = ducks ? began > nearer : heightOn(rules, body, nearer) < top * PIXEL;
  const { close: gains, beat } = rules.pace;
  const onBeat = feature === "gate" && Math.abs(began - lastBeatOf(thing) * PIXEL) <= beat.within * PIXEL;
  run.chain = close || onBeat ? run.chain + 1 : 0;
  if (onBeat) gainPace(lane, "beat", beat.gain);
  else if (close) gainPace(lane, "close", gains[Math.min(run.chain, gains.length) - 1] ?? 0);
}

/** Before an input is taken. Only the first slide of an arc can be a roll, so holding the key is not one. */
export function noteSlide({ rules, run }: Lane, input: Press): void {
  const { body } = run;
  if ((input !== "slide" && input !== "hold") || isDown(body)) return;
  run.downAt = body.x;
  if (run.rollTried === body.takeoff) return;
  run.rollTried = body.takeoff;
  const early = landingOf(rules, body) - body.x;
  const { before, after } = rules.pace.rollTicks;
  run.rolling = early <= before * body.speed && -early <= after * body.speed;
}

/** A hop on an empty street earns nothing: the arc must have cleared something, or changed level. */
export function finishRoll(lane: Lane): void {
  const { rules, run } = lane;
  const { body } = run;
  if (!run.rolling || inAir(rules, body)) return;
  run.rolling = false;
  const earned = run.judged === body.takeoff || body.base !== body.floor || body.arc === "spring";
  if (!earned || run.rollTried !== body.takeoff || run.mercy > 0) return;
  run.strain = 0;
  // A key has no release, so its roll ends by itself, unless the slide may be meant for something ahead.
  const reach = body.x + rules.slide.ticks * (body.speed + rules.dash);
  const ducks = lane.survey.things.some(
    ({ kind, from, to }) => kind === "hanging" && from < reach && to > body.x,
  );
  if (!ducks && !slopeAt(lane.survey.slopes, body.x)) body.slide = Math.min(body.slide, ROLL_TICKS);
  gainPace(lane, "roll", rules.pace.roll);
}

/** Staying down costs nothing while something hangs overhead or just ahead. */
function isSheltering({ survey, run }: Lane): boolean {
  const { x } = run.body;
  for (let index = run.passed; ; index++) {
    const thing = survey.things[index];
    if (!thing || thing.from > x + SHELTER * PIXEL) return false;
    if (thing.kind === "hanging" && thing.to > x) return true;
  }
}

/** Only running rests the legs. If a jump did, sliding from one jump to the next would be free. */
export function setSpeed(lane: Lane, down: boolean): void {
  const { rules, stage, survey, run } = lane;
  const { body } = run;
  const { slide } = rules;
  const cruise = cruiseAt(stage, body.x);
  const spare = cruise - rules.slowest;
  const tucked = down && slopeAt(survey.slopes, body.x) !== undefined;
  if (!inAir(rules, body)) {
    const effort = !down || tucked ? -slide.rest : isSheltering(lane) ? 0 : 1;
    run.strain = clamp(run.strain + effort, 0, slide.ticks + spare * slide.dragTicks);
    if (tucked && body.x - run.downAt > TUCK_AFTER * PIXEL) addPace(lane, rules.pace.tuck);
  }
  if (!isRiding(stage, survey, body.x))
    run.pace -= Math.ceil((run.pace * body.speed * (100 - lane.flask)) / (100 * rules.pace.fades * PIXEL));
  const drag = Math.ceil(Math.max(0, run.strain - slide.ticks) / slide.dragTicks);
  if (run.lag > 0 && run.tick % rules.hit.recoverTicks === 0) run.lag--;
  run.lag = Math.min(run.lag, spare);
  if (drag > 0 && run.dash === 0) run.tally.dragged++;
  const earned = cruise + Math.floor(run.pace / KM_H);
  const limit = survey.limits.find(({ to }) => to > body.x);
  const fastest = limit && limit.from <= body.x + earned ? Math.max(cruise, limit.fastest) : earned;
  const slowed = Math.max(rules.slowest, earned - run.lag - drag);
  body.speed = run.dash > 0 ? earned + rules.dash : Math.min(slowed, fastest);
  const unhindered = run.dash > 0 ? body.speed : Math.min(earned, fastest);
  const toHits = Math.min(run.lag, unhindered - body.speed);
  const { ground } = run.tally;
  ground.won += unhindered - cruise;
  ground.hits += toHits;
  ground.slides += unhindered - body.speed - toHits;
}
