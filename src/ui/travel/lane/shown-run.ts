import type { Run, TravelEvent } from "../../../engine/travel/state.js";
import { PIXEL } from "../../../engine/travel/things.js";
import type { Happening } from "./frame.js";

/** Ticks of congestion over which the link is judged. It is slow if fewer than half of them were drawn. */
const PLAIN_AFTER = 100;
/** Ticks that the scene first stays plain. It doubles each time, so that it does not come and go. */
const PLAIN_FOR = 900;
const KEPT_HAPPENINGS = 24;
/** How many times faster the scenery goes by on a ride. */
const RIDE_RUSH = 4;

/**
 * What the lane shows of a run. On a slow link it goes plain: the scenery stands still and only every
 * other tick is shown, which leaves the link empty for the frame that answers an input.
 */
export class ShownRun {
  happenings: Happening[] = [];
  /** How far the scenery has scrolled, in pixels. */
  scroll: number;
  /** Ticks since the run ended. */
  afterwards = 0;
  /** How long after the end a jump or a slide was last pressed. */
  pressedAt = 0;
  /** Frames drawn since the link was last judged. */
  drawn = 0;
  private congested = 0;
  private plainFor = PLAIN_FOR;
  private plainLeft = 0;

  constructor(public run: Run) {
    this.scroll = run.body.x / PIXEL;
  }

  get plain(): boolean {
    return this.plainLeft > 0;
  }

  /** `ticks` is 0 for an input. */
  follow(run: Run, events: readonly TravelEvent[], ticks: number, congested: boolean, rides: boolean): void {
    this.plainLeft -= ticks;
    // The next leg of a world tour is a new run, which counts its ticks and its things from 0.
    const leg = events.findIndex(({ type }) => type === "leg");
    if (leg >= 0) [this.run, this.happenings] = [run, []];
    if (events.length > 0) {
      const fresh = events.slice(leg + 1).map((event) => ({ event, tick: run.tick }));
      this.happenings = [...this.happenings, ...fresh].slice(-KEPT_HAPPENINGS);
    }
    this.congested = congested && !this.plain ? this.congested + ticks : 0;
    if (this.congested > PLAIN_AFTER && this.drawn * 2 < this.congested) {
      this.plainLeft = this.plainFor;
      this.plainFor *= 2;
    }
    if (this.congested === 0 || this.congested > PLAIN_AFTER) [this.congested, this.drawn] = [0, 0];
    if (!this.plain) this.scroll += ((rides ? RIDE_RUSH : 1) * (run.body.x - this.run.body.x)) / PIXEL;
    else if (ticks > 0 && !run.ending && run.tick - this.run.tick < 2) return;
    this.run = run;
  }
}
