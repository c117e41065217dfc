import type { Entry, Named, Sprite, Text } from "../../entries.js";
import type { Span } from "../../numbers.js";
import type { StandingModifiers } from "../outings/content.js";
import type { Story } from "../types.js";

export const EVENT_KINDS = ["daily", "opportunity", "choice", "chain", "crisis"] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** One text, or several of which the least recently read is told. */
export type Variants = Text | Text[];

export interface FollowUp {
  event: string;
  /** Days. */
  after: number | Span;
  /** Days for which it waits, once due, for its condition to hold. */
  wait?: number | undefined;
}

/** One is drawn by weight. One with no event stands for nothing following. */
export interface Lottery {
  oneOf: (Omit<FollowUp, "event"> & { event?: string | undefined; weight: number })[];
}

/** The word in a `then` that ends the conversation. Any other word is the id of a turn to go to. */
export const END = "end";

export interface Result {
  text?: Variants | undefined;
  effects?: Story["effects"] | undefined;
  next?: (FollowUp | Lottery)[] | undefined;
  /** The same event goes on with these, in order. */
  then?: (Turn | string)[] | undefined;
}

/** Its own text, effects and `next` apply however its check goes. */
export interface Choice extends Result {
  label: Text;
  when?: Story["condition"] | undefined;
  /** While `when` fails, this is the reason given; or with `hidden`, the choice is not shown. */
  locked?: Text | undefined;
  hidden?: boolean | undefined;
  /** It can be taken once in a conversation. */
  once?: boolean | undefined;
  check?: Story["check"] | undefined;
  success?: Result | undefined;
  failure?: Result | undefined;
}

/** One screen of a conversation. Its choices rejoin at its `then`. */
export interface Turn extends Result {
  id?: string | undefined;
  /** It is passed over unless this holds. */
  when?: Story["condition"] | undefined;
  /** Whose portrait stands beside the text, and the picture above it. Left out, each is that of the turn around it. */
  face?: string | undefined;
  scene?: string | undefined;
  choices?: Choice[] | undefined;
}

/** An event is the first turn of its own conversation. */
export interface StoryEvent extends Turn {
  id: string;
  kind: EventKind;
  title: Text;
  text: Variants;
  /** It happens only when the game reports this. */
  trigger?: Story["trigger"] | undefined;
  /** Percent, each day that it may happen. */
  chance: number;
  /** Against the others that want the same day. */
  weight: number;
  /** Days before it may happen again. */
  cooldown: number;
  once: boolean;
  /** Part of the year's own story: it takes its day before anything else. */
  story: boolean;
  /** Its variants are told as written and not drawn, so that a running gag can develop. */
  inOrder?: boolean | undefined;
}

export interface EventRules {
  /** A day with nothing else has a daily event on a roll over this. */
  quietUpTo: number;
  /** Won: the least that a day's takings count as, for `takings` and `afford`. */
  leastTakings: number;
}

/** As a `face`: the owner of the event's rival, the event's recruit, the player, and no portrait at all. */
export const FACE_ROLES = ["rival", "spirit", "owner", "none"] as const;

/** A number that the story remembers. It starts at 0, or as near as its bounds allow. */
export interface Counter {
  id: string;
  min: number;
  max: number;
  /** With a name, players see it and its changes. */
  name?: Text | undefined;
  /** It is listed, with `about`, once this event has happened; else once it has moved. */
  met?: string | undefined;
  about?: Text | undefined;
  /** It is shown under this face. */
  face?: string | undefined;
}

/** A lasting perk that the story gives. */
export interface Keepsake extends Named {
  about: Text;
  face?: string | undefined;
  modifiers: StandingModifiers;
  /** At the close of each day on which the shop is open. */
  daily: Story["effects"];
}

export interface Prop extends Entry {
  sprite: Sprite;
}

/** A picture that a conversation is played in front of. */
export interface StoryScene extends Entry {
  /** Bands, from the top. */
  sky: number[];
  stars: boolean;
  snow: boolean;
  ground: number;
  /** Back to front. `x` is pixels from the middle, and `y` pixels above the ground. */
  pieces: {
    prop: string;
    x: number;
    y: number;
    pose?: string | undefined;
    flip?: boolean | undefined;
    when?: Story["condition"] | undefined;
  }[];
}
