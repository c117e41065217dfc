import { ticksOf } from "../../app/takes.js";
import type { Content } from "../../content/systems/index.js";
import { type Outcome, refuse, type Step, step, type Typed } from "../../engine/game.js";
import { clamp } from "../../engine/numbers.js";
import { Session } from "../../engine/session.js";
import type { ReplayControl } from "../scene/replay-hooks.js";
import type { Frame, Timeline } from "./timeline.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** Ticks that a screen stays up, once its animation is over. */
const HOLD_TICKS = { step: 45, dialog: 90, afterRealTime: 150 };
/** Steps that a seek plays between two drawings, so that keys still work during a long one. */
const SEEK_STEPS = 60;

/** A session that takes no action. A scene that sends its ticks is answered with the recorded ones. */
class ReplaySession extends Session {
  recordedStep: Step<unknown, Typed> | undefined;

  override send(): Outcome<unknown, Typed> {
    const { recordedStep } = this;
    this.recordedStep = undefined;
    return recordedStep ?? refuse("not-now");
  }
}

/** Plays a timeline to the real screens. They are mounted again for each step, but for real-time steps, which advance the mounted scene. */
export class ReplayPlayer implements ReplayControl {
  speed = 1;
  readonly scenes: ReplayControl["scenes"] = new Set();
  readonly shows: ReplayControl["shows"] = new Set();
  paused = false;
  /** The position that it is seeking. */
  target: number | undefined;
  frame: Frame;
  session: ReplaySession;
  /** The content of the mounted run, which `frame` leaves behind during a seek. */
  content: Content;
  /** Goes up whenever the screens must be mounted afresh. */
  mounts = 0;
  /** Is told of each stretch of real time as it is shown. */
  onRealTime: ((shown: { before: unknown; after: unknown; events: Typed[] }) => void) | undefined;
  /** Ticks for which the screen has stood still. */
  private heldTicks = 0;
  /** The screens were mounted with the last step's events, whose dialogs may cover the next choice. */
  private showsEvents = false;
  /** A real-time step that is partly shown. */
  private partial: { to: Frame; ticks: number; events: number } | undefined;

  /** `isCovered`: the screens have a dialog up. */
  constructor(
    readonly timeline: Timeline,
    private readonly isCovered: () => boolean,
  ) {
    this.frame = timeline.nearest(0);
    this.content = this.frame.run.content;
    this.session = this.mount(false);
  }

  get ended(): boolean {
    return this.frame.position >= this.timeline.end && this.target === undefined;
  }

  /** Whether `advance` has anything to do. */
  get running(): boolean {
    return this.target !== undefined || !(this.paused || (this.ended && !this.hasMoreToShow));
  }

  /** An animation is playing. */
  get isShowing(): boolean {
    return [...this.shows].some(({ current }) => current.playing);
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
    this.partial = undefined;
    this.seekOn();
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
    if (this.isRealTime)
      this.playRealTime(Math.max(1, (ticksOf(this.next) ?? 0) - (this.partial?.ticks ?? 0)), 1);
    else this.nextScreen();
  }

  /** Lets this many ticks of the recording's time go by. */
  advance(ticks: number): void {
    if (this.target !== undefined) this.seekOn();
    else if (this.isRealTime) this.playRealTime(ticks);
    else if (!this.isShowing) {
      this.heldTicks += ticks;
      const afterRealTime = ticksOf(this.frame.action) !== undefined && this.scenes.size === 0;
      if (
        this.heldTicks >= HOLD_TICKS[afterRealTime ? "afterRealTime" : this.isCovered() ? "dialog" : "step"]
      )
        this.nextScreen();
    }
  }

  private get next(): Typed | undefined {
    return this.ended ? undefined : this.frame.run.actions[this.frame.taken]?.action;
  }

  private get isRealTime(): boolean {
    return ticksOf(this.next) !== undefined && this.scenes.size > 0;
  }

  private get hasMoreToShow(): boolean {
    return this.showsEvents && ([...this.shows].some(({ current }) => current.lingers) || this.isCovered());
  }

  private mount(showsEvents: boolean): ReplaySession {
    const { run, state, before, events } = this.frame;
    this.showsEvents = showsEvents && events.length > 0;
    this.session = new ReplaySession(run.game, run.content, step(state, this.showsEvents ? events : []));
    this.session.before = before;
    this.content = run.content;
    this.mounts++;
    this.heldTicks = 0;
    this.partial = undefined;
    this.scenes.clear();
    return this.session;
  }

  private nextScreen(): void {
    if (this.hasMoreToShow) this.mount(false);
    else {
      const next = this.timeline.after(this.frame);
      this.frame = next ?? this.frame;
      if (next) this.mount(true);
    }
  }

  private seekOn(): void {
    for (let steps = 0; steps < SEEK_STEPS && this.target !== undefined; steps++) {
      const next = this.frame.position < this.target ? this.timeline.after(this.frame) : undefined;
      this.frame = next ?? this.frame;
      if (!next) this.target = undefined;
    }
    if (this.target === undefined) this.mount(false);
  }

  /** Shows a step of many ticks a few at a time, by reducing the same action with more of its ticks each time. */
  private playRealTime(ticks: number, mostSteps = Number.POSITIVE_INFINITY): void {
    const events: Typed[] = [];
    const last = this.frame.position + mostSteps;
    let { state } = this.session;
    let left = ticks;
    while (left > 0 && this.isRealTime && this.frame.position < last) {
      const to = this.partial?.to ?? this.timeline.after(this.frame);
      if (!to?.action) break;
      const { ticks: shown = 0, events: told = 0 } = this.partial ?? {};
      const length = ticksOf(to.action) ?? 0;
      const reached = Math.min(length, shown + left);
      const beginning = { ...to.action, ticks: reached };
      const partly = reached < length ? to.run.game.reduce(to.run.content, to.before, beginning) : undefined;
      const soFar = partly?.ok ? partly : to;
      this.partial = soFar === to ? undefined : { to, ticks: reached, events: soFar.events.length };
      if (soFar === to) this.frame = to;
      events.push(...soFar.events.slice(told));
      state = soFar.state;
      left -= reached - shown;
    }
    this.onRealTime?.({ before: this.session.state, after: state, events });
    Object.assign(this.session, { state, events, recordedStep: step(state, events) });
    this.showsEvents = false;
    this.heldTicks = 0;
    for (const { current: advanceScene } of [...this.scenes]) advanceScene(ticks - left);
    this.session.recordedStep = undefined;
  }
}
