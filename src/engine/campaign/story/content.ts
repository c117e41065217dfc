import type { Text } from "../../entries.js";
import type { Story } from "../types.js";

export const EVENT_KINDS = ["daily", "opportunity", "choice", "chain", "crisis"] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export interface Result {
  text?: Text | undefined;
  effects?: Story["effects"] | undefined;
  /** Each happens `after` this many days. */
  next?: { event: string; after: number }[] | undefined;
}

/** Its own text, effects and `next` apply however its check goes. */
export interface Choice extends Result {
  label: Text;
  when?: Story["condition"] | undefined;
  check?: Story["check"] | undefined;
  success?: Result | undefined;
  failure?: Result | undefined;
}

export interface StoryEvent extends Result {
  id: string;
  kind: EventKind;
  title: Text;
  text: Text;
  when?: Story["condition"] | undefined;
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
  /** Whose portrait stands beside the text. */
  face?: string | undefined;
  choices?: Choice[] | undefined;
}

export interface EventRules {
  /** A day with nothing else has a daily event on a roll over this. */
  quietUpTo: number;
}
