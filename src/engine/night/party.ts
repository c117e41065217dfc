// The roster's party, as a fight is given it.
import { findEntry, type Sprite } from "../entries.js";
import { tableOf } from "../records.js";
import { fullHp, lessonsOf, PERKS, partyOf, perksOf, type Recruit, type Roster } from "../recruits/index.js";
import type { Companion } from "./fight/field.js";
import type { NightContent } from "./reduce.js";

/** `party` is those whom it would fight beside. */
export function companionOf(
  content: NightContent,
  recruit: Recruit,
  party: readonly Recruit[],
  stage?: string,
): Companion {
  const { id, hp, level, actions, rare, answers, nickname } = recruit;
  const { role = "striker", signature = "", kindred = "" } = findEntry(content.recruitable, id) ?? {};
  const perks = perksOf(content, recruit, party, stage);
  return {
    ...{ id, hp, level, actions, role, signature, kindred },
    masteries: lessonsOf(content, recruit),
    fullHp: fullHp(content, recruit),
    perks: tableOf(PERKS, (perk) => perks[perk] ?? 0),
    looks: { rare, answers, nickname },
  };
}

/** The party members who can fight. One at 0 HP sits out, and so does one that is not of the mountain. */
export function companionsOf(
  content: NightContent,
  roster: Pick<Roster, "recruits">,
  stage: string,
): Companion[] {
  const standing = partyOf(roster).filter(
    ({ id, hp }) => hp > 0 && (findEntry(content.enemies, id) ?? findEntry(content.bosses, id)),
  );
  return standing.map((recruit) => companionOf(content, recruit, standing, stage));
}

/** How the mountain draws this kind, if it knows it. */
export function wildFigure({ enemies, figures }: NightContent, id: string): Sprite | undefined {
  return findEntry(enemies, id)?.sprite ?? findEntry(figures, id)?.sprite;
}
