// The first climb's lesson: one move at a time, against attacks that do no harm.
import type { Trigger } from "../climb/content.js";
import { sendMenace } from "./attacks.js";
import { type Field, LESSONS, type Lesson } from "./field.js";
import type { Fight } from "./fight.js";
import { hasSoul, mark } from "./hunt/hunt.js";
import { PX, side, VIEW } from "./space.js";
import { spawn, withinView } from "./spawn.js";

type Progress = NonNullable<Field["lesson"]>;

/** Where the first step asks the hero to walk. */
export const LESSON_MARK = 46 * PX;
/** Ticks to read a step's prompt before anything comes. */
const READING = 60;
const TARGETS = 3;

/** Sends the attack again whenever it is gone. True once it has gone by a hero who made the move. */
function dodge(fight: Fight, lesson: Progress, move: "jump" | "dash"): boolean {
  const { field, rules } = fight;
  const [hazard] = field.hazards;
  if (hazard) return lesson.tried && (hazard.x - field.hero.x) * Math.sign(hazard.vx) > 6 * PX;
  if (field.tick - lesson.since < READING) return false;
  lesson.tried = false;
  sendMenace(fight, rules.lesson[move]);
  return false;
}

/** Each is true once its step is passed. */
const STEPS: Record<Lesson, (fight: Fight, lesson: Progress) => boolean> = {
  walk: ({ field }) => field.hero.x >= LESSON_MARK,
  stop: ({ field }) => field.hero.walk === 0,
  jump: (fight, lesson) => dodge(fight, lesson, "jump"),
  dash: (fight, lesson) => dodge(fight, lesson, "dash"),
  strike(fight, { since }) {
    const { field, rules } = fight;
    if (field.tick !== since + READING) return field.tick > since + READING && field.foes.length === 0;
    const way = side(field.hero.x, VIEW.w / 2);
    for (let index = 0; index < TARGETS; index++)
      spawn(fight, rules.lesson.target, withinView(0, field.hero.x + way * (16 + 7 * index) * PX));
    return false;
  },
  bind(fight, lesson) {
    const { field, rules } = fight;
    if (!field.hunt?.wanted.some(({ kind }) => kind === rules.hunt.lesson)) return true;
    // Whoever has tried, and may lose the roll, has time for another go.
    if (field.hunt.quarry?.step === "tied") lesson.since = field.tick;
    if (field.hunt.quarry || field.tick - lesson.since < READING) return false;
    mark(
      fight,
      spawn(fight, rules.hunt.lesson, withinView(0, field.hero.x + side(field.hero.x, VIEW.w / 2) * 26 * PX)),
    );
    return false;
  },
};

/** One tick. A step that is not passed in time gives way to the next, so that nobody is held here. */
export function teach(fight: Fight, lesson: Progress, did: Trigger | undefined, isHit: boolean): void {
  const { field, rules, night, climb, events } = fight;
  const { step } = lesson;
  if (did === step) lesson.tried = true;
  if (isHit && field.hazards.length > 0) {
    field.hazards = [];
    events.push({ type: "lesson", step, passed: false });
  }
  const passed = STEPS[step](fight, lesson);
  if (!passed && (field.tick - lesson.since < rules.lesson.patience || hasSoul(field))) return;
  if (passed) events.push({ type: "lesson", step, passed });
  const next = LESSONS[LESSONS.indexOf(step) + 1];
  field.hazards = [];
  field.foes = [];
  if (field.hunt) field.hunt.quarry = null;
  field.lesson = next ? { step: next, since: field.tick, tried: false } : null;
  if (next) return;
  climb.ticks = 0;
  events.push({ type: "ambush", over: true });
  night.taught = true;
  events.push({ type: "taught" });
}
