// The barriers on the way ahead, and who can break them.
import type { Content } from "../../content/systems/index.js";
import { entry, findEntry } from "../../engine/entries.js";
import { barriersOn, canBreak } from "../../engine/night/barriers.js";
import type { NightStage } from "../../engine/night/climb/content.js";
import { stagesAfter, stepsOf } from "../../engine/night/climb/map.js";
import type { Night } from "../../engine/night/climb/state.js";
import { best } from "../../engine/numbers.js";
import { partyOf, type Recruit } from "../../engine/recruits/index.js";
import { dim, good, joined, type Spans, warn } from "../spans.js";
import type { Keeper } from "./keeper.js";

type Seer = Pick<Keeper, "content" | "t" | "roster">;

/** The stages that a party is being chosen for. At home, the highest that suit the hero's level and have barriers. */
export function stagesAhead(content: Content, { phase, climb, level }: Night): NightStage[] {
  if (climb && phase === "crossroads") return stagesAfter(content, climb.stage);
  if (climb && phase !== "dead") return [entry(content.nightStages, climb.stage)];
  const steps = stepsOf(content).slice(content.nightRules.barriers.fromStep);
  return steps.findLast(([stage]) => (stage?.segments[0]?.level ?? 1) <= level + 1) ?? steps[0] ?? [];
}

/** The kindreds that break a stage's barriers, each marked by whether this party has one. */
export function barrierMarks(
  { content, t, roster }: Seer,
  stage: string,
  party: readonly Recruit[] = partyOf(roster),
): Spans {
  const marks = barriersOn(content, stage, roster.moon).map((id) => {
    const name = t.text(entry(content.kindreds, id).name);
    return canBreak(content, party, id) ? good(`${name} ✓`) : warn(`${name} ✗`);
  });
  return marks.length > 0 && joined(marks, " ");
}

export function barrierLine(seer: Seer, stage: string, party?: readonly Recruit[]): Spans {
  const marks = barrierMarks(seer, stage, party);
  return marks && [dim(`${seer.t("recruits.barriers")} `), marks];
}

/** For every stage ahead that has any. */
export function barriersAhead(keeper: Keeper, party?: readonly Recruit[]): Spans[] {
  const { t, ahead } = keeper;
  const each = ahead.flatMap(({ id, name }) => {
    const marks = barrierMarks(keeper, id, party);
    return marks ? [[`${t.text(name)} `, marks]] : [];
  });
  return each.map((it, at) => [at === 0 && dim(`${t("recruits.barriers")} `), it]);
}

/** The strongest on the bench who would break a barrier ahead that the party cannot. */
export function missingBreaker({ content, roster, ahead }: Keeper): Recruit | undefined {
  const unbroken = ahead
    .flatMap(({ id }) => barriersOn(content, id, roster.moon))
    .filter((kindred) => !canBreak(content, partyOf(roster), kindred));
  const able = roster.recruits.filter(
    (it) => !it.inParty && unbroken.some((kindred) => canBreak(content, [it], kindred)),
  );
  return best(able, ({ level }) => level);
}

export function kindredName({ content, t }: Pick<Keeper, "content" | "t">, kind: string): string {
  return t.text(findEntry(content.kindreds, findEntry(content.recruitable, kind)?.kindred ?? "")?.name ?? {});
}
