// Events that can never happen because each waits for another of them.
import type { CampaignContent, Story } from "../../../engine/campaign/types.js";
import type { Finding } from "../../system.js";
import { flagsSet, nextOf } from "./links.js";

type Stories = Pick<CampaignContent, "events" | "favours">;

/** The flags and events that are not yet known to be within reach. */
interface Pending {
  flags: Set<string>;
  events: Set<string>;
}

/** What keeps a condition from holding. Whatever is under `not` is taken to hold. */
function awaited(
  pending: Pending,
  { flag = [], seen = [], all = [], any = [] }: Story["condition"],
): string[] {
  const ways = any.map((part) => awaited(pending, part));
  return [
    ...flag.filter((name) => pending.flags.has(name)),
    ...(seen.every((id) => pending.events.has(id)) ? seen : []),
    ...all.flatMap((part) => awaited(pending, part)),
    ...(ways.every((way) => way.length > 0) ? ways.flat() : []),
  ];
}

/** A flag that nothing sets and a chain that nothing starts have findings of their own, so they block nothing here. */
export function deadlocks({ events, favours }: Stories): Finding[] {
  const pending: Pending = {
    flags: new Set(events.flatMap(flagsSet)),
    events: new Set(events.map(({ id }) => id)),
  };
  const unstarted = new Set(events.flatMap((event) => nextOf(favours, event).map((next) => next.event)));
  for (let before = 0; before !== pending.events.size; ) {
    before = pending.events.size;
    for (const event of events.filter(({ id }) => pending.events.has(id))) {
      const isWaiting = event.kind === "chain" && !event.trigger && unstarted.has(event.id);
      if (isWaiting || awaited(pending, event.when ?? {}).length > 0) continue;
      pending.events.delete(event.id);
      for (const flag of flagsSet(event)) pending.flags.delete(flag);
      for (const next of nextOf(favours, event)) unstarted.delete(next.event);
    }
  }
  return events.flatMap(({ id, when = {} }): Finding[] => {
    const [word] = awaited(pending, when);
    if (word === undefined) return [];
    const others = events.filter((other) => other.id === word || flagsSet(other).includes(word));
    const params = { id, word, events: others.map((other) => other.id).join(", ") };
    return [{ section: "events", id, path: ["when"], code: "waits-for-ever", params, severity: "warning" }];
  });
}
