// Which event, if any, a day brings.

import { callDice } from "../../dice.js";
import { findEntry } from "../../entries.js";
import { memoBy } from "../../memo.js";
import { pickWeighted, random, randomInt } from "../../random.js";
import type { Story } from "../types.js";
import type { EventRules, Result, StoryEvent } from "./content.js";
import type { EventsState, Occasion } from "./state.js";

export interface Scheduler {
  events: readonly StoryEvent[];
  rules: EventRules;
  state: EventsState;
  day: number;
  holds(condition: Story["condition"] | undefined, cast: Story["cast"]): boolean;
}

const sorted = memoBy((events: readonly StoryEvent[]) => {
  const free = events.filter(({ kind, trigger }) => kind !== "chain" && !trigger);
  return {
    triggered: events.filter(({ trigger }) => trigger),
    daily: free.filter(({ kind }) => kind === "daily"),
    special: free.filter(({ kind }) => kind !== "daily"),
  };
});

export function schedule({ state }: Scheduler, occasion: Occasion & { until?: number }, due: number): void {
  const at = state.queue.findIndex((queued) => queued.due > due);
  state.queue.splice(at < 0 ? state.queue.length : at, 0, { ...occasion, due });
}

function isSpent({ state }: Scheduler, event: StoryEvent): boolean {
  return (event.once || event.kind === "crisis") && state.seen[event.id] !== undefined;
}

function isQueued({ state }: Scheduler, { id }: StoryEvent): boolean {
  return state.queue.some(({ event }) => event === id);
}

function comesUp(scheduler: Scheduler, event: StoryEvent, cast: Story["cast"]): boolean {
  const { state, day } = scheduler;
  const last = state.seen[event.id];
  if (last !== undefined && (isSpent(scheduler, event) || day < last + event.cooldown)) return false;
  // The chance comes first because it rules out most events, and costs far less than a condition.
  return (
    (event.chance >= 100 || random(state.stream) * 100 < event.chance) && scheduler.holds(event.when, cast)
  );
}

/** Something happened in the game. The events that wait for it are queued for the next free day. */
export function trigger(scheduler: Scheduler, what: Story["trigger"], cast: Story["cast"]): void {
  for (const event of sorted(scheduler.events).triggered) {
    if (event.trigger === what && !isQueued(scheduler, event) && comesUp(scheduler, event, cast))
      schedule(scheduler, { event: event.id, cast }, scheduler.day);
  }
}

/** The first that is due. One whose condition fails is dropped, unless it may still wait. */
function takeDue(scheduler: Scheduler, storyOnly = false): Occasion | undefined {
  const { queue } = scheduler.state;
  for (const queued of queue.filter(({ due }) => due <= scheduler.day)) {
    const { event: id, cast } = queued;
    const event = findEntry(scheduler.events, id);
    if (storyOnly && !event?.story) continue;
    const isLive = event !== undefined && !isSpent(scheduler, event);
    const holds = isLive && scheduler.holds(event.when, cast);
    if (isLive && !holds && scheduler.day < (queued.until ?? 0)) continue;
    queue.splice(queue.indexOf(queued), 1);
    if (holds) return { event: id, cast };
    if (isLive) scheduler.state.dropped = { ...scheduler.state.dropped, [id]: scheduler.day };
  }
  return undefined;
}

/**
 * The day's one event: one of the year's story; else a scheduled one that is due; else one that is not daily; else, on a roll over
 * 20, a daily one. Those that came up and lost the place are queued for the next days.
 */
export function drawEvent(scheduler: Scheduler): Occasion | undefined {
  const { events, rules, state, day } = scheduler;
  const queued = new Set(state.queue.map(({ event }) => event));
  const comingUp = (among: StoryEvent[]): StoryEvent[] =>
    among.filter((event) => !queued.has(event.id) && comesUp(scheduler, event, {}));
  const byWeight = (among: StoryEvent[]): Occasion | undefined => {
    const drawn = pickWeighted(state.stream, among, ({ weight }) => weight);
    return drawn && { event: drawn.id, cast: {} };
  };

  const special = comingUp(sorted(events).special);
  const chosen =
    byWeight(special.filter(({ story }) => story)) ??
    takeDue(scheduler, true) ??
    takeDue(scheduler) ??
    byWeight(special);
  for (const { id } of special)
    if (id !== chosen?.event) schedule(scheduler, { event: id, cast: {} }, day + 1);
  if (chosen || callDice(state.stream) <= rules.quietUpTo) return chosen;
  return byWeight(comingUp(sorted(events).daily));
}

/** Queues what follows a turn, a choice or an outcome. */
export function scheduleNext(scheduler: Scheduler, { next = [] }: Result, cast: Story["cast"]): void {
  const { stream } = scheduler.state;
  for (const item of next) {
    const drawn = "oneOf" in item ? pickWeighted(stream, item.oneOf, ({ weight }) => weight) : item;
    if (drawn?.event === undefined) continue;
    const { event, after, wait } = drawn;
    const due = scheduler.day + (typeof after === "number" ? after : randomInt(stream, after.min, after.max));
    schedule(scheduler, { event, cast, ...(wait !== undefined && { until: due + wait }) }, due);
  }
}

/** One of the events that wait for this, to be told at once and not queued. */
export function drawTriggered(scheduler: Scheduler, what: Story["trigger"]): Occasion | undefined {
  const ready = scheduler.events.filter((event) => event.trigger === what && comesUp(scheduler, event, {}));
  const drawn = pickWeighted(scheduler.state.stream, ready, ({ weight }) => weight);
  return drawn && { event: drawn.id, cast: {} };
}
