import { type Outcome, refuse, type Step, step, type Typed } from "../../engine/game.js";
import { clamp } from "../../engine/numbers.js";
import { Session } from "../../engine/session.js";
import type { Projection } from "../scene/projection.js";
import type { Frame, Timeline } from "./timeline.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** Ticks that a screen stays up, once its show is over. */
const DWELL = { step: 45, dialog: 90, afterRealTime: 150 };
/** Steps wound through between two drawings, so that a long way does not hold up the keys. */
const WINDING = 60;

/** A session that takes no action. A scene that sends its ticks is answered with the recorded ones. */
class Watched extends Session {
  cue: Step<unknown, Typed> | undefined;

  override send(): Outcome<unknown, Typed> {
    const { cue } = this;
    this.cue = undefined;
    return cue ?? refuse("not-now");
  }
}

/** The real-time modes say in each action how long it lasts. */
function ticksOf(action: Typed | undefined): number | undefined {
  return action && "ticks" in action && typeof action.ticks === "number" ? action.ticks : undefined;
}

/** Plays a timeline to the real screens. Each turn mounts them afresh, and real-time steps run them on. */
export class ReplayPlayer implements Projection {
  speed = 1;
  readonly scenes: Projection["scenes"] = new Set();
  readonly shows: Projection["shows"] = new Set();
  paused = false;
  /** The position that it is winding to. */
  target: number | undefined;
  frame: Frame;
  session: Watched;
  /** Goes up whenever the screens must be mounted afresh. */
  mounts = 0;
  /** Ticks for which the screen has stood still. */
  private rested = 0;
  /** The screens show what the last step led to, which may hide what the player was asked next. */
  private telling = false;
  /** A real-time step that is partly shown. */
  private midway: { to: Frame; ticks: number; events: number } | undefined;

  /** `isCovered`: the screens have a dialog up. */
  constructor(
    readonly timeline: Timeline,
    private readonly isCovered: () => boolean,
  ) {
    this.frame = timeline.nearest(0);
    this.session = this.mount(false);
  }

  get ended(): boolean {
    return this.frame.position >= this.timeline.end && this.target === undefined;
  }

  /** Whether `pass` has anything to do. */
  get running(): boolean {
    return this.target !== undefined || !(this.paused || (this.ended && !this.hasMoreToShow));
  }

  changeSpeed(by: -1 | 1): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)] ?? 1;
  }

  /** At the end, it starts again. */
  togglePause(): void {
    this.paused = !this.paused && !this.ended;
    if (this.ended) this.seek(0);
  }

  seek(position: number): void {
    this.target = clamp(Math.round(position), 0, this.timeline.end);
    const nearest = this.timeline.nearest(this.target);
    if (this.target < this.frame.position || nearest.position > this.frame.position) this.frame = nearest;
    this.midway = undefined;
    this.wind();
  }

  skip(steps: number): void {
    this.seek((this.target ?? this.frame.position) + steps);
  }

  stepBack(): void {
    this.paused = true;
    this.skip(-1);
  }

  stepOn(): void {
    this.paused = true;
    if (this.target !== undefined) return;
    if (this.isRealTime) this.runOn(Math.max(1, (ticksOf(this.next) ?? 0) - (this.midway?.ticks ?? 0)), 1);
    else this.turn();
  }

  /** Lets this many ticks of the recording's time go by. */
  pass(ticks: number): void {
    if (this.target !== undefined) this.wind();
    else if (this.isRealTime) this.runOn(ticks);
    else if (![...this.shows].some(({ current }) => current.playing)) {
      this.rested += ticks;
      const afterRealTime = ticksOf(this.frame.action) !== undefined && this.scenes.size === 0;
      if (this.rested >= DWELL[afterRealTime ? "afterRealTime" : this.isCovered() ? "dialog" : "step"])
        this.turn();
    }
  }

  private get next(): Typed | undefined {
    return this.ended ? undefined : this.frame.reel.actions[this.frame.taken]?.action;
  }

  private get isRealTime(): boolean {
    return ticksOf(this.next) !== undefined && this.scenes.size > 0;
  }

  private get hasMoreToShow(): boolean {
    return this.telling && ([...this.shows].some(({ current }) => current.lingers) || this.isCovered());
  }

  private mount(telling: boolean): Watched {
    const { reel, state, before, events } = this.frame;
    this.telling = telling && events.length > 0;
    this.session = new Watched(reel.game, reel.content, step(state, this.telling ? events : []));
    this.session.before = before;
    this.mounts++;
    this.rested = 0;
    this.midway = undefined;
    this.scenes.clear();
    return this.session;
  }

  private turn(): void {
    if (this.hasMoreToShow) this.mount(false);
    else {
      const next = this.timeline.after(this.frame);
      this.frame = next ?? this.frame;
      if (next) this.mount(true);
    }
  }

  private wind(): void {
    for (let steps = 0; steps < WINDING && this.target !== undefined; steps++) {
      const next = this.frame.position < this.target ? this.timeline.after(this.frame) : undefined;
      this.frame = next ?? this.frame;
      if (!next) this.target = undefined;
    }
    if (this.target === undefined) this.mount(false);
  }

  /** A step of many ticks is shown a few at a time, as ever longer beginnings of itself. */
  private runOn(ticks: number, mostSteps = Number.POSITIVE_INFINITY): void {
    const events: Typed[] = [];
    const last = this.frame.position + mostSteps;
    let { state } = this.session;
    let left = ticks;
    while (left > 0 && this.isRealTime && this.frame.position < last) {
      const to = this.midway?.to ?? this.timeline.after(this.frame);
      if (!to?.action) break;
      const { ticks: shown = 0, events: told = 0 } = this.midway ?? {};
      const length = ticksOf(to.action) ?? 0;
      const reached = Math.min(length, shown + left);
      const beginning = { ...to.action, ticks: reached };
      const partly =
        reached < length ? to.reel.game.reduce(to.reel.content, to.before, beginning) : undefined;
      const sofar = partly?.ok ? partly : to;
      this.midway = sofar === to ? undefined : { to, ticks: reached, events: sofar.events.length };
      if (sofar === to) this.frame = to;
      events.push(...sofar.events.slice(told));
      state = sofar.state;
      left -= reached - shown;
    }
    Object.assign(this.session, { state, events, cue: step(state, events) });
    this.telling = false;
    this.rested = 0;
    for (const { current: advance } of [...this.scenes]) advance(ticks - left);
    this.session.cue = undefined;
  }
}
