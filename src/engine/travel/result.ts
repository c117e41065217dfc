// What a finished run comes to: its score, its mileage and its souvenirs.

import { inRange, type Range, sum } from "../numbers.js";
import { tableOf } from "../records.js";
import { holds, type Terms } from "../terms.js";
import { SECOND } from "../time.js";
import { type ChallengeTerms, CITY_GOODS, FACTS, type TravelContent } from "./content.js";
import { goodsIn, tokensOffered } from "./run.js";
import type { Ending, Run, RunResult } from "./state.js";
import { METRE } from "./things.js";

type Facts = RunResult["facts"];

const TERMS: Terms<Facts, ChallengeTerms, boolean> = tableOf(
  FACTS,
  (fact) => (facts: Facts, range: Range) => inRange(facts[fact], range),
);

/** Lives and items are worth nothing here, and a pass adds to the wallet only. */
function scoreOf({ travelRules: { score } }: TravelContent, run: Run): RunResult["score"] {
  if (run.ending !== "cleared") return { clear: 0, time: 0, mileage: 0, perfect: 0, total: 0 };
  const parts = {
    clear: score.clear,
    time: Math.floor(((run.limit - run.tick) * score.perSecond) / SECOND),
    mileage: run.tally.tokens * score.perToken,
    perfect: run.tally.tokens === tokensOffered(run) ? score.perfect : 0,
  };
  return { ...parts, total: sum(Object.values(parts), (part) => part) };
}

export function resultOf(content: TravelContent, run: Run & { ending: Ending }): RunResult {
  const { stage, ending, tally, lives, slots, sneakers, slower } = run;
  const cleared = ending === "cleared";
  const usedUp = CITY_GOODS.flatMap((kind) => goodsIn(content, run, kind));
  const offered = tokensOffered(run);
  const facts: Facts = {
    hits: tally.hits.length,
    lives,
    mileage: offered === 0 ? 100 : Math.floor((tally.tokens * 100) / offered),
    streak: tally.bestStreak,
    smashed: tally.smashed,
    itemsUsed: tally.itemsUsed + usedUp.length,
    early: Math.floor(((run.clean - run.tick) * 10) / SECOND) / 10,
  };
  const percent = 100 + sum(goodsIn(content, run, "pass"), ({ power }) => power);
  const earned = content.souvenirs.filter(
    (souvenir) => cleared && souvenir.stage === stage && holds(TERMS, facts, souvenir.challenge?.when),
  );
  return {
    stage,
    ending,
    ticks: run.tick,
    metres: Math.floor(run.body.x / METRE),
    score: scoreOf(content, run),
    miles: cleared ? Math.floor((tally.tokens * content.travelRules.milesPerToken * percent) / 100) : 0,
    facts,
    souvenirs: earned.map(({ id }) => id),
    kit: { lives, slots, sneakers, bag: run.bag.filter((id) => !usedUp.some((good) => good.id === id)) },
    slower,
  };
}
