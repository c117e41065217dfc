// Content that players could never meet.

import type { CampaignContent } from "../../../engine/campaign/types.js";
import { findEntry } from "../../../engine/entries.js";
import type { Finding } from "../../system.js";
import { misspelt } from "../../yaml/suggest.js";
import { deadlocks } from "./deadlocks.js";
import { allFlagsSet, conditionsOf, flagsRead, type Holders, nextOf } from "./links.js";
import { canHold } from "./possible.js";

type Told = Pick<CampaignContent, "events" | "endings" | "epilogues" | "favours" | "shopRules" | "counters"> &
  Holders;

/** A loop of chain events that only start each other is not started either. */
function unstarted({ events, favours }: Told): Finding[] {
  const reached = new Set(
    events.filter(({ kind, trigger, chance }) => (kind !== "chain" || trigger) && chance > 0),
  );
  for (const event of reached) {
    for (const next of nextOf(favours, event).flatMap(({ event: id }) => findEntry(events, id) ?? []))
      reached.add(next);
  }
  return events
    .filter((event) => !reached.has(event))
    .map(({ id, kind }) => ({
      section: "events",
      id,
      path: [kind === "chain" ? "kind" : "chance"],
      code: "never-started",
    }));
}

/** Only a draw or a trigger rolls `chance`. */
function unrolledChances({ events }: Told): Finding[] {
  return events
    .filter(({ kind, trigger, chance }) => kind === "chain" && !trigger && chance < 100)
    .map(({ id, chance }) => ({
      section: "events",
      id,
      path: ["chance"],
      code: "chance-on-chain",
      params: { draw: `oneOf: [{ event: ${id}, weight: ${chance} }, { weight: ${100 - chance} }]` },
      severity: "warning",
    }));
}

export function unreachable(content: Told): Finding[] {
  const set = allFlagsSet(content);
  const conditional = (["events", "endings", "epilogues", "favours", "scenes"] as const).flatMap((section) =>
    content[section].flatMap((entry): Finding[] => {
      const at = { section, id: entry.id };
      const unset = flagsRead(entry).filter(({ flag }) => !set.has(flag));
      const impossible = conditionsOf(entry).filter(
        ({ condition }) => !canHold(content.shopRules, condition, content.counters),
      );
      return [
        // Under `not` it shuts nobody out, but it is still likely a slip.
        ...unset.map(
          ({ flag, wanted, path }): Finding => ({
            ...at,
            path,
            code: "flag-never-set",
            params: misspelt(flag, set),
            ...(!wanted && { severity: "warning" }),
          }),
        ),
        ...impossible.map(({ path }): Finding => ({ ...at, path, code: "cannot-hold" })),
      ];
    }),
  );
  return [...unstarted(content), ...unrolledChances(content), ...conditional, ...deadlocks(content)];
}
