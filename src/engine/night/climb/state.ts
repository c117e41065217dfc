import type { Stream } from "../../random.js";
import type { Body } from "../fight/space.js";
import type { Attack, Part } from "./content.js";

export type Way = -1 | 0 | 1;

/** What a player presses. A direction holds until another is given. */
export interface Controls {
  walk?: Way | undefined;
  jump?: boolean | undefined;
  dash?: boolean | undefined;
}

export interface Hero extends Body {
  walk: Way;
  facing: 1 | -1;
  /** Ticks since the feet left the ground. */
  airborne: number;
  airJumps: number;
  /** These count down, in ticks: presses that are being kept, the dash, its safety, and its return. */
  jumpKept: number;
  dashKept: number;
  dashing: number;
  guard: number;
  dashIn: number;
}

export interface Foe extends Body {
  id: number;
  kind: string;
  /** A boss's phase, or -1. */
  phase: number;
  hp: number;
  fullHp: number;
  facing: 1 | -1;
  /** Ticks on screen since it came or blinked. It is harmless, and drawn as a shadow, until it is ready. */
  seen: number;
  /** `warn` shows an attack; `rush` is a charge, leap or dive under way; `roar` is a boss between phases. */
  mode: "move" | "warn" | "rush" | "roar";
  timer: number;
  /** The attack being made, or the next one. */
  attack: number;
  /** The rush that the warning announces: its velocity, its pull downwards and its length in ticks. */
  rushX: number;
  rushY: number;
  rushFall: number;
  rushFor: number;
  /** Ticks for which the present attack has been shown. */
  shown: number;
  /** Ticks with the hero behind it. */
  turning: number;
  burning: number;
  burn: number;
  chilled: number;
  chill: number;
  /** Ticks left of the flash from a blow, and the damage that the flash stands for. */
  hurt: number;
  lost: number;
}

export type Cause = Exclude<Attack["kind"], "summon" | "blink"> | "touch" | "thorns";

export interface Hazard extends Body {
  id: number;
  /** The foe that made it: if that falls during the warning, so does this. */
  owner: number;
  by: string;
  cause: Cause;
  look: string;
  fall: number;
  /** Ticks until it moves and can hit. */
  warn: number;
  shown: number;
  life: number;
  bounces: number;
}

export interface Shot extends Body {
  weapon: string;
  /** The party member who made it, or "" for the hero. */
  ally: string;
  damage: number;
  age: number;
  life: number;
  pierce: number;
  /** Degrees: its place in an orbit, or the way that a slash faces. */
  angle: number;
  /** Foes that it has struck already. Replaced, never changed, so copies may share it. */
  struck: readonly number[];
}

/** The trace of a burst, or of lightning that jumped from (x, y) by (w, h). It does no harm itself. */
export interface Flash {
  kind: "burst" | "arc";
  x: number;
  y: number;
  w: number;
  h: number;
  life: number;
}

export interface Pickup extends Body {
  kind: "wisp" | "supply" | "chest";
  worth: number;
  /** Ticks until a wisp goes out. */
  life: number;
}

/** A party member, as Night is given it. Its id is an enemy's, whose sprite it wears. */
export interface Companion {
  id: string;
  hp: number;
  fullHp: number;
  level: number;
  actions: readonly string[];
}

export interface Ally extends Companion, Body {
  exp: number;
  facing: 1 | -1;
  /** Ticks of safety after a wound. */
  hurt: number;
}

/** One segment, being played. */
export interface Field {
  /** Terrain ids, one for each screen. Never changed, so copies share it. */
  route: readonly string[];
  level: number;
  tick: number;
  /** The left edge of the view. It only goes forward. */
  camera: number;
  /** The next column of tiles whose marks have not come to life. */
  revealed: number;
  /** The ambushes that are over. */
  ambushes: number;
  /** While the way is shut: who is still to come, last first. */
  ambush: { waiting: string[]; gap: number; next: number; total: number } | null;
  nextId: number;
  hero: Hero;
  foes: Foe[];
  hazards: Hazard[];
  shots: Shot[];
  flashes: Flash[];
  pickups: Pickup[];
  allies: Ally[];
  /** The tick at which each weapon is ready again. */
  ready: Record<string, number>;
  /** Fills by the critical chance with each blow. */
  critMeter: number;
  chance: Stream;
}

/** All that shapes the hero. Replaced, never changed, so that its build is worked out once. */
export interface Kit {
  cards: Readonly<Record<string, number>>;
  gear: Readonly<Partial<Record<Part, string>>>;
  traits: Readonly<Record<string, number>>;
}

export interface Choice {
  of: "card" | "item" | "reward";
  offer: string[];
}

export interface Death {
  /** An enemy or a boss; "" for thorns and for giving up. */
  by: string;
  cause: Cause | "quit";
  /** Ticks for which it had been shown. */
  shown: number;
  dashReady: boolean;
  level: number;
  cards: number;
  wispsLost: number;
  wispsKept: number;
}

/** From leaving the village to coming back. */
export interface Climb {
  stage: string;
  /** Past the stage's list is the boss's lair. */
  segment: number;
  omen: number;
  /** Bosses beaten on this climb. */
  streak: number;
  purse: number;
  kills: number;
  /** In this stage. */
  ticks: number;
  slower: boolean;
  rerolls: number;
  /** The last boss has fallen. */
  summit: boolean;
}

export interface Night {
  seed: string;
  /** `rest` is between two segments, and `crossroads` after a boss. */
  phase: "village" | "fight" | "rest" | "crossroads" | "dead";
  level: number;
  exp: number;
  /** Cards that are owed. */
  picks: number;
  kit: Kit;
  wisps: number;
  /** Items that have been worn, which the village can make again. */
  known: readonly string[];
  cleared: readonly string[];
  /** The hardest omen that is open. */
  omens: number;
  deaths: number;
  climb: Climb | null;
  field: Field | null;
  /** While there is one, time stands still. */
  choice: Choice | null;
  death: Death | null;
  streams: Record<"cards" | "loot" | "land", Stream>;
}

/** What one stage came to. */
export interface StageResult {
  stage: string;
  cleared: boolean;
  ticks: number;
  omen: number;
  slower: boolean;
  level: number;
  purse: number;
}

export type ClimbEvent =
  | { type: "character-defeated"; character: string; x: number; y: number }
  | { type: "victory" }
  | { type: "defeat" }
  | { type: "segment-began"; stage: string; segment: number }
  | { type: "stage-ended"; result: StageResult }
  | { type: "ambush"; over: boolean }
  | { type: "boss-phase"; boss: string; phase: number }
  | { type: "level-up"; level: number }
  | { type: "card-taken"; card: string }
  | { type: "item-equipped"; item: string }
  | { type: "trait-learned"; trait: string; rank: number }
  | { type: "supply-found" }
  | { type: "ally-down"; ally: string }
  | { type: "returned"; wisps: number }
  /** `source` is the id of the foe or the hazard. */
  | { type: "hit"; source: number; by: string; cause: Cause };
