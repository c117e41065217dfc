import type { Text } from "../entries.js";

export const EVENT_KINDS = ["daily", "opportunity", "choice", "chain", "crisis"] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** The types that the game around the events supplies. */
export interface Vocabulary {
  condition: unknown;
  effects: unknown;
  check: unknown;
  trigger: string;
  cast: object;
}

export interface Result<V extends Vocabulary> {
  text?: Text | undefined;
  effects?: V["effects"] | undefined;
  /** Each happens `after` this many days. */
  next?: { event: string; after: number }[] | undefined;
}

/** Its own text, effects and `next` apply however its check goes. */
export interface Choice<V extends Vocabulary> extends Result<V> {
  label: Text;
  when?: V["condition"] | undefined;
  check?: V["check"] | undefined;
  success?: Result<V> | undefined;
  failure?: Result<V> | undefined;
}

export interface StoryEvent<V extends Vocabulary> extends Result<V> {
  id: string;
  kind: EventKind;
  title: Text;
  text: Text;
  when?: V["condition"] | undefined;
  /** It happens only when the game reports this. */
  trigger?: V["trigger"] | undefined;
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
  choices?: Choice<V>[] | undefined;
}

export interface EventRules {
  /** A day with nothing else has a daily event on a roll over this. */
  quietUpTo: number;
}
