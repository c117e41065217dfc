// Plays a layout against an opponent who chooses where in its window each input falls.
import { inAir, isPickup, landingOf, move, PIXEL, press, standing, type Thing, touches } from "./body.js";
import type { TravelRules } from "./content.js";
import type { Body, Press } from "./state.js";

export const SCHEMES = ["mouse", "keyboard"] as const;
export type Scheme = (typeof SCHEMES)[number];

const INPUTS: Record<Scheme, readonly Press[]> = {
  mouse: ["release", "jump", "hold"],
  keyboard: ["jump", "slide"],
};

/** Of a long window for a slide, a route uses only this many ticks, so as not to stay down. */
const AMPLE = 18;

export interface Puzzle {
  things: readonly Thing[];
  /** In pixels. The runner enters on foot at 0, and must be on the ground with no button held by here. */
  length: number;
  speed: number;
  scheme: Scheme;
  /** Every pickup must be taken too. */
  collect: boolean;
  /** The ticks that each input must be free to fall in. */
  window: number;
}

export interface Cue {
  press: Press;
  x: number;
}

/** The runner between two ticks. `null` stands for a hit or a missed pickup. */
interface Moment {
  body: Body;
  /** The pickups taken so far. */
  taken: number;
  next: Moment | null | undefined;
  wins: boolean | undefined;
  /** Tells it from the other moments of its tick, which are few enough to keep in a chain. */
  key: number;
  sibling: Moment | undefined;
}

function momentOf(body: Body, taken: number, key = 0, sibling?: Moment): Moment {
  return { body, taken, next: undefined, wins: undefined, key, sibling };
}

// Spelt out, because a spread is several times slower and this is the search's inner loop.
function copyOf({ x, speed, takeoff, kept, slide, held }: Body): Body {
  return { x, speed, takeoff, kept, slide, held };
}

export class Solver {
  /** For each tick, the ways the runner can be at it. */
  private readonly moments: (Moment | undefined)[];
  private readonly obstacles: Thing[];
  private readonly pickups: Thing[];
  private readonly end: number;
  /** One tick more than the window, so that the window holds wherever the ticks fall on the ground. */
  private readonly needed: number;
  private readonly start: Moment;

  constructor(
    private readonly rules: TravelRules,
    private readonly puzzle: Puzzle,
  ) {
    this.obstacles = puzzle.things.filter((thing) => !isPickup(thing));
    this.pickups = puzzle.collect ? puzzle.things.filter(isPickup) : [];
    this.end = puzzle.length * PIXEL;
    this.moments = new Array(Math.ceil(this.end / puzzle.speed) + 1).fill(undefined);
    this.needed = puzzle.window + 1;
    this.start = momentOf(standing(rules, puzzle.speed), 0);
  }

  solvable(): boolean {
    return this.wins(this.start);
  }

  /** Where to make each input: in the middle of its window. Empty if there is no way through. */
  route(): Cue[] {
    const cues: Cue[] = [];
    for (let moment: Moment | null = this.start; moment && this.wins(moment); ) {
      const ahead: Moment[] = [];
      for (let at: Moment | null = moment; at; at = this.wait(at)) {
        if (at.body.x >= this.end) return cues;
        ahead.push(at);
      }
      const chosen = this.choose(ahead);
      if (!chosen) break;
      cues.push({ press: chosen.input, x: chosen.at.body.x });
      moment = this.act(chosen.at, chosen.input);
    }
    return cues;
  }

  /** Lets go as soon as it can. Otherwise takes the latest window, which leaves out needless inputs. */
  private choose(ahead: Moment[]): { input: Press; at: Moment } | undefined {
    let best: { input: Press; at: Moment; last: number } | undefined;
    for (const input of INPUTS[this.puzzle.scheme]) {
      let length = 0;
      for (let index = 0; index <= ahead.length; index++) {
        const moment = ahead[index];
        if (moment && this.works(moment, input)) {
          length++;
          continue;
        }
        if (length >= this.needed) {
          const used = input === "jump" ? length : Math.min(length, Math.max(AMPLE, this.needed));
          const first = input === "release" ? index - length : index - used;
          const at = ahead[first + (used >> 1)];
          if (!at) break;
          if (input === "release") return { input, at };
          if (!best || index > best.last) best = { input, at, last: index };
        }
        length = 0;
      }
    }
    return best;
  }

  private wins(moment: Moment): boolean {
    if (moment.wins !== undefined) return moment.wins;
    const next = moment.body.x < this.end && this.wait(moment);
    moment.wins =
      next === false ||
      (next !== null && this.wins(next)) ||
      INPUTS[this.puzzle.scheme].some((input) => this.opensWindow(moment, input));
    return moment.wins;
  }

  private opensWindow(first: Moment, input: Press): boolean {
    let moment: Moment | null = first;
    for (let tick = 0; tick < this.needed; tick++) {
      if (!moment || moment.body.x >= this.end || !this.works(moment, input)) return false;
      moment = this.wait(moment);
    }
    return true;
  }

  private works(moment: Moment, input: Press): boolean {
    const next = this.isOfUse(moment, input) && this.act(moment, input);
    return !!next && this.wins(next);
  }

  /** Leaves out inputs that are lost or can reach nothing, which is most of the search. */
  private isOfUse({ body, taken }: Moment, input: Press): boolean {
    const { rules } = this;
    if (input === "release") return body.held && !this.isEarlyInJump(body);
    if (body.kept > 0 || this.isEarlyInJump(body) || (input === "hold" && body.held)) return false;
    // A fresh slide is not worth renewing, and one in the air is already waiting whole.
    if (input === "slide" && body.slide > rules.slide.ticks >> 1) return false;
    const ground = Math.max(body.x, landingOf(rules, body));
    const jumps = input === "jump";
    if (jumps && ground - body.x > rules.jump.keptTicks * body.speed) return false;
    const reach = ground + (jumps ? rules.jump.length * PIXEL : rules.slide.ticks * body.speed);
    if (jumps && (this.pickups[taken]?.from ?? reach) < reach) return true;
    return this.obstacles.some(
      ({ kind, from, to }) => (kind === "hanging") !== jumps && from < reach && to > ground,
    );
  }

  /** There is nothing to decide yet: any window for the next input fits in a jump's last ticks. */
  private isEarlyInJump(body: Body): boolean {
    return (
      landingOf(this.rules, body) - body.x > Math.max(this.needed, this.rules.jump.keptTicks) * body.speed
    );
  }

  private wait(moment: Moment): Moment | null {
    if (moment.next === undefined) moment.next = this.tick(copyOf(moment.body), moment.taken);
    return moment.next;
  }

  private act(moment: Moment, input: Press): Moment | null {
    const body = copyOf(moment.body);
    // The proof does not lean on the slide that a button held through a jump would give.
    if (input === "jump" && body.held) press(this.rules, body, "release");
    press(this.rules, body, input);
    return this.tick(body, moment.taken);
  }

  private tick(body: Body, takenBefore: number): Moment | null {
    const { rules, pickups } = this;
    let taken = takenBefore;
    // A jump's first tick is a moment, which every way into that jump shares. The next is near its end.
    const flying = body.x > body.takeoff && body.kept === 0;
    do {
      const down = move(rules, body);
      for (const obstacle of this.obstacles) {
        if (obstacle.from >= body.x) break;
        if (touches(rules, body, down, obstacle)) return null;
      }
      for (let pickup = pickups[taken]; pickup; pickup = pickups[++taken]) {
        if (touches(rules, body, down, pickup)) continue;
        if (pickup.to <= body.x) return null;
        break;
      }
    } while (flying && this.isEarlyInJump(body));
    if (landingOf(rules, body) > this.end || (body.x >= this.end && body.held)) return null;

    const flight = inAir(rules, body) ? landingOf(rules, body) - body.x : 0;
    const pose = body.slide * 4 + (body.held ? 2 : 0) + (body.kept > 0 ? 1 : 0);
    const key = (taken * (rules.jump.length * PIXEL + 1) + flight) * (rules.slide.ticks + 1) * 4 + pose;
    const tick = Math.floor(body.x / body.speed);
    for (let known = this.moments[tick]; known; known = known.sibling) if (known.key === key) return known;
    const moment = momentOf(body, taken, key, this.moments[tick]);
    this.moments[tick] = moment;
    return moment;
  }
}

/** The widest window, up to the puzzle's own, that leaves a way through. `known` is one that does. */
export function widestWindow(rules: TravelRules, puzzle: Puzzle, known = 0): number {
  // Upwards, because finding a way is much quicker than showing that there is none.
  let window = known;
  while (window < puzzle.window && new Solver(rules, { ...puzzle, window: window + 1 }).solvable()) window++;
  return window;
}
