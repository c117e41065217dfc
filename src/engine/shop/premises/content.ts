import type { Named, Sprite, Text } from "../../entries.js";
import type { Condition, Effects } from "../../terms.js";
import type { ShopConditions } from "../conditions.js";
import type { ShopEffects } from "../effects.js";
import type { Modifiable } from "../vocabulary.js";
import type { StandingModifiers } from "../week/content.js";
import type { Count, Mount, Room } from "./vocabulary.js";

/** One rule of a fitting, an extension, a post, a trait, a friend, a site, a tradition, an opening or a district. */
export interface Power {
  when?: Condition<ShopConditions> | undefined;
  /** A person's power that works only at this post. */
  at?: string | undefined;
  /** It applies once for each of these, or for each part-timer at a post, and `most` times at most. */
  per?: Count | undefined;
  perPost?: string | undefined;
  most?: number | undefined;
  modifiers: StandingModifiers;
  /** Percent more visitors, by crowd. */
  crowds: Record<string, number>;
  /** Percent on the fair price, by dish trait. */
  traits: Record<string, number>;
  /** At the close of each day on which the shop is open. */
  daily: Effects<ShopEffects>;
}

export interface Empowered extends Named {
  about: Text;
  powers: Power[];
}

interface Drawn {
  room: Room;
  mount: Mount;
  sprite: Sprite;
}

export interface Fitting extends Empowered, Drawn {
  /** Won. */
  price: number;
  /** The dealer offers it from this rank. */
  rank: number;
  style?: string | undefined;
  /** It cannot share a shop with a fitting that commits to another style. */
  commits: boolean;
  excludes: string[];
  /** It takes no place and the dealer never has it: work or an event brings it. */
  lease: boolean;
}

/** A kind of shop, and how the picture decorates one. */
export interface ShopStyle extends Named {
  wall: number;
  panel: number;
  trim: number;
  /** Repeated across the wall in ASCII. */
  pattern: string;
}

/** Building work that can be bought again and again, each time for more. */
export interface Extension extends Empowered, Drawn {
  price: number;
  /** Percent on the price, each time. */
  dearer: number;
}

export interface StaffPost extends Empowered {
  room: Room;
}

export interface StaffTrait extends Empowered {
  /** Percents of the usual wage and of the usual speed of growth. */
  wage: number;
  learns: number;
  /** A manager can have it too. */
  managers: boolean;
}

export interface Wish {
  id: string;
  /** In their own words, on wishing and on getting it. */
  ask: Text;
  thanks: Text;
  when?: Condition<ShopConditions> | undefined;
  /** It is granted by moving them to this post. */
  post?: string | undefined;
}

/** content/shop/premises.yaml says what each number means. */
export interface PremisesRules {
  places: { start: Record<Room, number>; opened: Room[]; win: number; entry: number };
  dealer: {
    from: number;
    every: number;
    offers: number;
    call: number;
    resale: number;
    means: number;
    kin: number;
    barred: number;
  };
  styleFrom: number;
  regularsEach: number;
  people: {
    levels: number[];
    raise: number;
    relief: number;
    stats: number;
    wishDays: number;
    wishGrowth: number;
    wishRest: number;
  };
  lookIn: { hours: number; fatigue: number; every: number; growth: number; effects: Effects<ShopEffects> };
  regulars: { from: number; known: number; days: number; hearts: number; friends: number };
  estimate: {
    kitchen: number;
    modifiers: Partial<Record<Modifiable, number>>;
    daily: Record<string, number>;
  };
}

export interface PremisesContent {
  premisesRules: PremisesRules;
  fittings: Fitting[];
  shopStyles: ShopStyle[];
  extensions: Extension[];
  staffPosts: StaffPost[];
  staffTraits: StaffTrait[];
  wishes: Wish[];
  /** What a regular does for the shop on becoming a friend. */
  friendships: Empowered[];
}
