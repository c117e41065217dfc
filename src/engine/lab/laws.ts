import { entry } from "../entries.js";
import { memo, memoBy } from "../memo.js";
import { sum } from "../numbers.js";
import { tableOf } from "../records.js";
import { type Big, big, power, rounded, times } from "./big.js";
import type { Catalyst, LabContent, LabRules } from "./content.js";
import type { Card, Held, LabState } from "./state.js";
import { type Changes, DIALS, type Dial, type Laws, SWITCHES, TWEAKS } from "./vocabulary.js";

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
  typeCap: 0,
  moneyCap: 0,
  belt: 0,
  gemPower: 0,
  reach: 0,
  sweep: 0,
  rack: 0,
};

function combine(base: LabRules["base"], sources: readonly Changes[]): Laws {
  const dials = tableOf(DIALS, (name) => {
    const total = base[name] + sum(sources, (changes) => changes[name] ?? 0);
    return Math.max(total, FLOORS[name] ?? total);
  });
  const switches = tableOf(SWITCHES, (name) => sources.some((changes) => changes[name]));
  const tweaks = tableOf(TWEAKS, (name) => sources.flatMap((changes): unknown[] => changes[name] ?? []));
  return { ...dials, ...switches, ...tweaks } as Laws;
}

let numbered = 0;
/** A short name for each set of changes, to make keys of. */
const tagOf = memoBy((_changes: Changes): string => `${numbered++} `);
const combined = memo<Laws>(256);

/** The rules with nothing changed. */
export function baseLaws({ labRules: { base } }: LabContent): Laws {
  return combined(base, "", () => combine(base, []));
}

export function isBossRound({ labRules }: LabContent, round: number): boolean {
  return round === labRules.rounds.length - 1;
}

export function stakeRank({ stakes }: LabContent, stake: string): number {
  return stakes.findIndex(({ id }) => id === stake);
}

function standingChanges(content: LabContent, state: LabState, bossing: boolean): Changes[] {
  const sources: Changes[] = [];
  const add = ({ changes }: { changes?: Changes | undefined }): unknown => changes && sources.push(changes);
  if (state.puzzle !== null) return sources;
  add(entry(content.decks, state.deck));
  content.stakes.slice(0, stakeRank(content, state.stake) + 1).forEach(add);
  for (const id of state.vouchers) add(entry(content.vouchers, id));
  for (const id of state.pacts) add(entry(content.labVisitors, id).takes);
  if (bossing) for (const id of state.bosses) add(entry(content.bossRules, id));
  return sources;
}

export function facesBoss(content: LabContent, state: LabState): boolean {
  return (state.phase === "round" || state.phase === "lost") && isBossRound(content, state.round);
}

/** `silence` stops catalysts from the left. */
function unsilenced({ labRules }: LabContent, { catalysts }: LabState, standing: readonly Changes[]): Held[] {
  return catalysts.slice(Math.max(0, labRules.base.silence + sum(standing, ({ silence = 0 }) => silence)));
}

/** The catalysts that work. */
export function working(content: LabContent, state: LabState, bossing = facesBoss(content, state)): Held[] {
  return unsilenced(content, state, standingChanges(content, state, bossing));
}

/** The catalyst whose work one of these does: itself, or the one that it copies. Undefined if it has none to copy. */
export function originalOf(content: LabContent, row: readonly Held[], held: Held): Held | undefined {
  let original: Held | undefined = held;
  // Copies of each other do nothing.
  for (let steps = 0; original && steps < row.length; steps++) {
    const { copies }: Catalyst = entry(content.catalysts, original.id);
    if (!copies) return original;
    const slot: number = row.indexOf(original);
    original = row[copies === "first" ? 0 : copies === "left" ? slot - 1 : slot + 1];
  }
  return undefined;
}

/** The rules in force now, or for a pour of this card. They are shared: never change them. */
export function lawsOf(
  content: LabContent,
  state: LabState,
  card?: Card,
  bossing = facesBoss(content, state),
): Laws {
  const sources = standingChanges(content, state, bossing);
  const row = unsilenced(content, state, sources);
  for (const held of row) {
    const original = originalOf(content, row, held);
    const changes = original && entry(content.catalysts, original.id).changes;
    if (changes) sources.push(changes);
  }
  for (const id of card ? state.table.primed : []) {
    const { primes } = entry(content.tools, id);
    if (primes) sources.push(primes);
  }
  const treated = card?.mod === undefined ? undefined : entry(content.vialMods, card.mod).changes;
  if (treated) sources.push(treated);
  const { base } = content.labRules;
  const key = sources.reduce((tags, changes) => tags + tagOf(changes), "");
  return combined(base, key, () => combine(base, sources));
}

/** It brings a device that the player places. */
export const isRacked = ({ changes }: Catalyst): boolean =>
  !!changes?.device?.some(({ x }) => x === undefined);

/** The slots that there are for these catalysts. Each device on the rack brings its own. */
export function slotsFor({ catalysts }: LabContent, laws: Laws, held: readonly Pick<Held, "id">[]): number {
  return laws.slots + Math.min(laws.rack, held.filter(({ id }) => isRacked(entry(catalysts, id))).length);
}

export const slotsOf = (content: LabContent, state: LabState): number =>
  slotsFor(content, lawsOf(content, state), state.catalysts);

/** The first ante of the guided run, which is gentler. */
export const isGuided = ({ labRules }: LabContent, { seed, ante }: LabState): boolean =>
  ante === 1 && seed === labRules.tutorial.seed;

/** The score to reach in a round of the present ante. */
export function targetOf(content: LabContent, state: LabState, round: number): Big {
  const { targets, steepTargets, endless, rounds, tutorial } = content.labRules;
  const laws = lawsOf(content, state, undefined, isBossRound(content, round));
  const curve = laws.steep ? steepTargets : targets;
  const beyond = Math.max(0, state.ante - curve.length);
  const growth = power(big(endless.base + endless.step * beyond), (beyond * (beyond + 1)) / 2);
  const listed = curve[state.ante - 1 - beyond] ?? 1;
  const percent = (laws.target * (isGuided(content, state) ? tutorial.share : 100)) / 100;
  return rounded(
    times(big(Math.max(1, (listed * (rounds[round]?.share ?? 100) * percent) / 10_000)), growth),
  );
}
