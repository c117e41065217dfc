// Plays a layout against an opponent who chooses where in its window each input falls.
import { inAir, landingOf } from "./arcs.js";
import { isAloft, move, press, standing, touches } from "./body.js";
import { ARCS, type TravelRules } from "./content.js";
import type { Body, Press } from "./state.js";
import { isObstacle, isPickup, isTerrain, PIXEL, type Thing } from "./things.js";

export const SCHEMES = ["mouse", "keyboard"] as const;
export type Scheme = (typeof SCHEMES)[number];

const INPUTS: Record<Scheme, readonly Press[]> = {
  mouse: ["release", "jump", "hold"],
  keyboard: ["jump", "slide"],
};

/** Of a long window for a slide, a route uses only this many ticks, so as not to stay down. */
const AMPLE = 18;
/** More than any height, in parts of a pixel. */
const HEIGHTS = 2 ** 16;

/** A daring route makes each input this many ticks before the last one that works. */
const DARING = 2;

/** What must be taken on the way: nothing, all mileage and items, or all tailwinds and the mileage of their way. */
export type Aim = "unhurt" | "mileage" | "high way";

export interface Puzzle {
  things: readonly Thing[];
  /** In pixels. The runner enters on foot at 0, and must be on the street with no button held by here. */
  length: number;
  speed: number;
  scheme: Scheme;
  aim: Aim;
  /** The ticks that each input must be free to fall in. */
  window: number;
}

export interface Cue {
  press: Press;
  x: number;
}

export interface Route {
  cues: Cue[];
  /** Where the runner comes down to run on. */
  landings: number[];
}

/** The runner between two ticks. `null` stands for a hit or a missed pickup. */
interface Moment {
  body: Body;
  /** The pickups taken so far. */
  taken: number;
  next: Moment | null | undefined;
  wins: boolean | undefined;
  /** These tell it from the other moments of its tick, which are few enough to keep in a chain. */
  path: number;
  key: number;
  sibling: Moment | undefined;
}

interface Choice {
  input: Press;
  at: Moment;
}

function momentOf(body: Body, taken: number, path = 0, key = 0, sibling?: Moment): Moment {
  return { body, taken, next: undefined, wins: undefined, path, key, sibling };
}

// Spelt out, because a spread is several times slower and this is the search's inner loop.
function copyOf({
  x,
  speed,
  takeoff,
  base,
  arc,
  overshoot,
  floor,
  edge,
  onward,
  kept,
  slide,
  held,
}: Body): Body {
  return { x, speed, takeoff, base, arc, overshoot, floor, edge, onward, kept, slide, held };
}

export class Solver {
  /** For each tick, the ways the runner can be at it. */
  private readonly moments: (Moment | undefined)[];
  private readonly obstacles: Thing[];
  private readonly pickups: Thing[];
  private readonly terrain: Thing[];
  /** The length of a jump here. */
  private readonly leap: number;
  private readonly end: number;
  /** One tick more than the window, so that the window holds wherever the ticks fall on the ground. */
  private readonly needed: number;
  private readonly start: Moment;

  constructor(
    private readonly rules: TravelRules,
    private readonly puzzle: Puzzle,
  ) {
    const { things, aim } = puzzle;
    this.obstacles = things.filter(isObstacle);
    this.terrain = things.filter(isTerrain);
    this.pickups = things.filter(
      (thing) => isPickup(thing) && aim !== "unhurt" && (thing.kind !== "tailwind" || aim === "high way"),
    );
    this.leap = (things.some(({ kind }) => kind === "slope") ? rules.arcs.ollie : rules.jump).length * PIXEL;
    this.end = puzzle.length * PIXEL;
    this.moments = new Array(Math.ceil(this.end / puzzle.speed) + 1).fill(undefined);
    this.needed = puzzle.window + 1;
    this.start = momentOf(standing(rules, this.terrain, puzzle.speed), 0);
  }

  solvable(): boolean {
    return this.wins(this.start);
  }

  /** Where to make each input: in the middle of its window, or near its end. Empty if there is no way through. */
  route(daring = false): Route {
    const cues: Cue[] = [];
    const landings = new Set<number>();
    for (let moment: Moment | null = this.start; moment && this.wins(moment); ) {
      const ahead: Moment[] = [];
      for (let at: Moment | null = moment; at; at = at.body.x < this.end ? this.wait(at) : null)
        ahead.push(at);
      const through = ahead.some(({ body }) => body.x >= this.end);
      const chosen: Choice | undefined = through ? undefined : this.choose(ahead, daring);
      for (const { body } of ahead) {
        const landing = landingOf(this.rules, body);
        if (body.x <= (chosen?.at.body.x ?? this.end) && landing > 0 && body.edge > landing)
          landings.add(landing);
      }
      if (!chosen) break;
      cues.push({ press: chosen.input, x: chosen.at.body.x });
      moment = this.act(chosen.at, chosen.input);
    }
    return { cues, landings: [...landings] };
  }

  /** Lets go as soon as it can. Otherwise takes the latest window, which leaves out needless inputs. */
  private choose(ahead: Moment[], daring: boolean): Choice | undefined {
    let best: (Choice & { last: number }) | undefined;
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
          const late = daring && input !== "release";
          const wanted = Math.max(first + (used >> 1), late ? index - 1 - DARING : 0);
          const at = ahead[input === "jump" ? this.steadiest(ahead, wanted, first) : wanted];
          if (!at) break;
          if (input === "release") return { input, at };
          if (!best || index > best.last) best = { input, at, last: index };
        }
        length = 0;
      }
    }
    return best;
  }

  /** One window may hold jumps that land on or take different things. A route must not sit between two such. */
  private steadiest(ahead: Moment[], wanted: number, first: number): number {
    const tried = [0, 1, 2, 3].map((sooner) => wanted - sooner).filter((nth) => nth > first);
    return tried.find((nth) => this.landsAlike(ahead.slice(nth - 1, nth + 2))) ?? wanted;
  }

  private landsAlike(moments: Moment[]): boolean {
    const outcomes = moments.map((moment) => {
      // A kept jump leaves from the landing, whenever it was pressed.
      let last = inAir(this.rules, moment.body) ? null : this.act(moment, "jump");
      const floor = last?.body.floor;
      for (let at = last; at && inAir(this.rules, at.body) && at.body.floor === floor; at = this.wait(at))
        last = at;
      return `${floor} ${last?.taken}`;
    });
    return outcomes.every((outcome) => outcome === outcomes[0]);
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
    if (jumps && body.edge <= ground) return false;
    const reach = ground + (jumps ? this.leap : rules.slide.ticks * body.speed);
    if (jumps && (this.pickups[taken]?.from ?? reach) < reach) return true;
    if (jumps && this.terrain.some(({ kind, from, to }) => kind !== "slope" && from < reach && to > ground))
      return true;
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
    if (input === "jump" && body.held) press(this.rules, this.terrain, body, "release");
    press(this.rules, this.terrain, body, input);
    return this.tick(body, moment.taken);
  }

  private tick(body: Body, takenBefore: number): Moment | null {
    const { rules, pickups } = this;
    let taken = takenBefore;
    // A jump's first tick is a moment, which every way into that jump shares. The next is near its end.
    const flying = body.x > body.takeoff && body.kept === 0;
    do {
      const down = move(rules, this.terrain, body);
      for (const obstacle of this.obstacles) {
        if (obstacle.from >= body.x) break;
        if (touches(rules, body, down, obstacle)) return null;
      }
      for (let pickup = pickups[taken]; pickup; pickup = pickups[++taken]) {
        if (touches(rules, body, down, pickup)) continue;
        if (pickup.to > body.x) break;
        if (!(pickup.lowWay && this.puzzle.aim === "high way" && isAloft(rules, body))) return null;
      }
    } while (flying && this.isEarlyInJump(body));
    if (landingOf(rules, body) > this.end || (body.x >= this.end && (body.held || body.floor > 0)))
      return null;

    // In the air, all that follows depends on the arc. On foot, it depends on the floor and on its edge.
    const path = inAir(rules, body)
      ? (body.takeoff * ARCS.length + ARCS.indexOf(body.arc)) * HEIGHTS + body.base
      : -(body.edge * HEIGHTS + body.floor);
    const key =
      (taken * (rules.slide.ticks + 1) + body.slide) * 4 + (body.held ? 2 : 0) + (body.kept > 0 ? 1 : 0);
    const tick = Math.floor(body.x / body.speed);
    for (let known = this.moments[tick]; known; known = known.sibling)
      if (known.key === key && known.path === path) return known;
    const moment = momentOf(body, taken, path, key, this.moments[tick]);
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
