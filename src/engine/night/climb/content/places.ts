// The mountain: its stages and omens, and the village at its foot.
import type { Text } from "../../../entries.js";
import type { Range } from "../../../numbers.js";
import type { Condition } from "../../../terms.js";
import type { Family } from "./boons.js";
import type { MissileAttack } from "./creatures.js";

/** A rule of the harder nights. Omen n has the first n of them. */
export interface Omen {
  id: string;
  name: Text;
  about: Text;
  /** More elites in each ambush; fewer places of each kind; fewer cards in an offer. */
  elites: number;
  fewerPlaces: number;
  fewerOffered: number;
  /** Pixels a second of wind in an ambush. */
  wind: number;
  /** The mountain's own attack in an ambush, every `rest`. */
  menace?: MissileAttack | undefined;
  /** For the enemies that come singly and have none of their own. */
  dying?: MissileAttack | undefined;
}

export const OUTCOMES = ["death", "return", "summit"] as const;

/** What a villager can know of the last climb. */
export interface GossipArgs {
  outcome: (typeof OUTCOMES)[number];
  by: string;
  boss: boolean;
  cause: string[];
  stage: string;
  dashReady: boolean;
  level: Range;
  deaths: Range;
}

export interface Villager {
  id: string;
  name: Text;
  lines: { when?: Condition<GossipArgs> | undefined; text: Text }[];
}

/** One screen of ground, drawn in tiles. */
export interface Terrain {
  id: string;
  map: string[];
}

export interface Ambush {
  /** All have come by then, however few have fallen. */
  lasts: number;
  enemies: Record<string, number>;
  /** The next wave comes as soon as no more than this many are left. */
  crowd: number;
  /** The most at once of the enemies that come singly. The rest wait, while the packs go on coming. */
  singles?: number | undefined;
  elites: number;
}

export interface Segment {
  name: Text;
  level: number;
  /** Those met along the path. */
  strays: string[];
  ambushes: Ambush[];
  chest: boolean;
}

export const HORIZONS = ["hills", "peaks", "shore", "roofs", "seabed"] as const;

export interface Scenery {
  /** Flat bands, from the top. */
  sky: number[];
  /** The sky once the last boss has fallen. */
  dawn?: number[] | undefined;
  horizon?: (typeof HORIZONS)[number] | undefined;
  ridge: number;
  soil: number;
  turf: number;
  ledge: number;
  /** One glyph each for the surface and the soil, in the ASCII look. */
  glyphs: string;
  /** Looks: what hangs in the sky, what stands behind the path, and what drifts in the air. */
  moon: string;
  props: string[];
  weather: { glyph: string; colour: number; drift: number; fall: number };
}

/** A prize that is set down across an ambush, and what reaching it gives. */
export interface Lure {
  name: Text;
  look: string;
  /** Pixels above the ground. */
  lift: number;
  /** Added to the ambush's clock. */
  time: number;
  /** Percent of the oil's heat. */
  heat: number;
  /** Every foe takes the build's damage of this long, and is slowed by `chill` percent. */
  blow: number;
  chill: number;
  wisps: number;
  /** Missiles in flight are gone; the party's moves are ready. */
  clears: boolean;
  rallies: boolean;
}

export interface NightStage {
  id: string;
  name: Text;
  about: Text;
  /** Without it, the entry of `nightScenery` that has its id. */
  scenery?: Scenery | undefined;
  /** The look of the ground that kills. */
  thorns: string;
  paths: string[];
  arenas: string[];
  segments: Segment[];
  lair: { name: Text; level: number; terrain: string; boss: string };
  /** How the place suits each sort of weapon, and why. */
  lie?: { favours: Family; hampers: Family; about: Text } | undefined;
  /** The stage to which this is the alternative, at the same step of the climb. */
  beside?: string | undefined;
  /** The card that is lent to a hero who goes on to this stage without returning. */
  pact?: string | undefined;
  /** The damage a second, by `powerOf`, with which a build has about an even chance here. */
  par?: number | undefined;
  miniboss?: string | undefined;
  /** The mountain's own attack in a hard room, every `rest`, and once it has woken. */
  menace?: MissileAttack | undefined;
  /** Percent of an ambush's `lasts` after which the mountain wakes. Without it, it never does. */
  patience?: number | undefined;
  lure?: Lure | undefined;
  /** The tier of the items found here. */
  tier: number;
}
