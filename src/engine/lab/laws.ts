import { entry } from "../entries.js";
import { type Big, big, power, rounded, times } from "./big.js";
import type { LabContent } from "./content.js";
import type { Card, Held, LabState } from "./state.js";
import { type Changes, type Dial, type Laws, SWITCHES, TWEAKS } from "./vocabulary.js";

/** No pile of penalties may leave the player with nothing to do. */
const FLOORS: Partial<Record<Dial, number>> = {
  pours: 1,
  hand: 1,
  swaps: 0,
  slots: 1,
  shelf: 1,
  packSize: 1,
  amount: 10,
  rerollCost: 0,
  interestCap: 0,
  sparePay: 0,
  target: 1,
  rareOdds: 0,
  bossRules: 0,
  nozzle: 1,
  mouth: 1,
  tilt: 0,
  baseMult: 0,
  typeMult: 0,
  depthMult: 0,
  reactionChips: 0,
  silence: 0,
};
const NOTHING = Object.fromEntries([
  ...SWITCHES.map((name) => [name, false]),
  ...TWEAKS.map((name) => [name, []]),
]);
const baseLaws = new WeakMap<LabContent, Laws>();

function combine(content: LabContent, sources: readonly (Changes | undefined)[]): Laws {
  const base = baseLaws.get(content) ?? ({ ...content.labRules.base, ...NOTHING } as Laws);
  baseLaws.set(content, base);
  const laws: Record<string, unknown> = { ...base };
  const turned: Dial[] = [];
  for (const changes of sources) {
    for (const name in changes) {
      const change = changes[name as keyof Changes];
      if (typeof change === "number") {
        laws[name] = (laws[name] as number) + change;
        turned.push(name as Dial);
      } else if (Array.isArray(change)) laws[name] = [...(laws[name] as unknown[]), ...change];
      else if (change) laws[name] = true;
    }
  }
  for (const name of turned)
    laws[name] = Math.max(laws[name] as number, FLOORS[name] ?? Number.NEGATIVE_INFINITY);
  return laws as Laws;
}

export function isBossRound({ labRules }: LabContent, round: number): boolean {
  return round === labRules.rounds.length - 1;
}

export function stakeRank({ stakes }: LabContent, stake: string): number {
  return stakes.findIndex(({ id }) => id === stake);
}

function standingChanges(content: LabContent, state: LabState, bossing: boolean): (Changes | undefined)[] {
  return [
    entry(content.decks, state.deck).changes,
    ...content.stakes.slice(0, stakeRank(content, state.stake) + 1).map(({ changes }) => changes),
    ...state.vouchers.map((id) => entry(content.vouchers, id).changes),
    ...state.pacts.map((id) => entry(content.labVisitors, id).takes.changes),
    ...(bossing ? state.bosses.map((id) => entry(content.bossRules, id).changes) : []),
  ];
}

export function facesBoss(content: LabContent, state: LabState): boolean {
  return (state.phase === "round" || state.phase === "lost") && isBossRound(content, state.round);
}

/** The catalysts that work: `silence` stops them from the left. */
export function working(content: LabContent, state: LabState, bossing = facesBoss(content, state)): Held[] {
  let silenced = content.labRules.base.silence;
  for (const changes of standingChanges(content, state, bossing)) silenced += changes?.silence ?? 0;
  return state.catalysts.slice(Math.max(0, silenced));
}

/** The rules in force now, or for a pour of this card. */
export function lawsOf(
  content: LabContent,
  state: LabState,
  card?: Card,
  bossing = facesBoss(content, state),
): Laws {
  return combine(content, [
    ...standingChanges(content, state, bossing),
    ...working(content, state, bossing).map(({ id }) => entry(content.catalysts, id).changes),
    card?.mod === undefined ? undefined : entry(content.vialMods, card.mod).changes,
  ]);
}

/** The score to reach in a round of the present ante. */
export function targetOf(content: LabContent, state: LabState, round: number): Big {
  const { targets, steepTargets, endless, rounds } = content.labRules;
  const laws = lawsOf(content, state, undefined, isBossRound(content, round));
  const curve = laws.steep ? steepTargets : targets;
  const beyond = Math.max(0, state.ante - curve.length);
  const growth = power(big(endless.base + endless.step * beyond), (beyond * (beyond + 1)) / 2);
  const listed = curve[state.ante - 1 - beyond] ?? 1;
  return rounded(
    times(big(Math.max(1, (listed * (rounds[round]?.share ?? 100) * laws.target) / 10_000)), growth),
  );
}
