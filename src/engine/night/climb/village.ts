// What the villagers have to say about the last climb.
import { findEntry, type Text } from "../../entries.js";
import { inRange } from "../../numbers.js";
import { holds, type Terms } from "../../terms.js";
import type { ClimbContent, GossipArgs, Villager } from "./content.js";
import type { Night } from "./state.js";

interface Known {
  content: ClimbContent;
  deaths: number;
  last: NonNullable<Night["last"]>;
}

const TERMS: Terms<Known, GossipArgs, boolean> = {
  outcome: ({ last }, outcome) => last.outcome === outcome,
  by: ({ last }, id) => last.death?.by === id,
  boss: ({ content, last: { death } }, wanted) =>
    !!death?.by && (findEntry(content.bosses, death.by) !== undefined) === wanted,
  cause: ({ last: { death } }, causes) => !!death && causes.includes(death.cause),
  stage: ({ last }, id) => last.stage === id,
  dashReady: ({ last: { death } }, ready) => death?.cause !== "quit" && death?.dashReady === ready,
  level: ({ last }, range) => inRange(last.level, range),
  deaths: ({ deaths }, range) => inRange(deaths, range),
};

/** The first line whose `when` fits the last climb. Failing that, those without one take turns. */
export function lineOf(
  content: ClimbContent,
  { last, deaths }: Night,
  { lines }: Villager,
): Text | undefined {
  const fitting = last && lines.find(({ when }) => when && holds(TERMS, { content, deaths, last }, when));
  const idle = lines.filter(({ when }) => !when);
  return (fitting ?? idle[deaths % idle.length])?.text;
}
