import { draftOf } from "../draft.js";
import { entry } from "../entries.js";
import { BUILT_IN_MOD } from "./built-in.js";
import type { RecruitBehaviour, RecruitLife, RecruitMod } from "./mods.js";
import { type Recruit, type RecruitContent, type RecruitEvent, type Roster, rosterSchema } from "./roster.js";

export function fullHp(content: RecruitContent, { id, level }: Pick<Recruit, "id" | "level">): number {
  return entry(content.recruitable, id).hp + (level - 1) * content.recruitRules.hpPerLevel;
}

export function expToLevel(content: RecruitContent, level: number): number {
  return content.recruitRules.expStep * level;
}

export function actionsAt(content: RecruitContent, id: string, reached: number): string[] {
  const { actions } = entry(content.recruitable, id);
  return actions.filter(({ level }) => level <= reached).map(({ action }) => action);
}

/** A copy of the roster that is being changed, with the mods that watch it and the events so far. */
export class Household {
  readonly state: Roster;
  readonly events: RecruitEvent[] = [];
  readonly mods: readonly RecruitMod[];
  private readonly behaviours: RecruitBehaviour[];

  constructor(
    readonly content: RecruitContent,
    roster: Roster,
    mods: readonly RecruitMod[],
  ) {
    this.state = draftOf(rosterSchema, roster);
    this.mods = [BUILT_IN_MOD, ...mods];
    this.behaviours = this.mods.flatMap(({ behaviours = [] }) => behaviours);
  }

  find(id: string): Recruit | undefined {
    return this.state.recruits.find((recruit) => recruit.id === id);
  }

  private lifeOf(recruit: Recruit, leave: () => void = () => undefined): RecruitLife {
    return {
      content: this.content,
      roster: this.state,
      recruit,
      leave,
      use: (supply) => this.use(recruit, supply),
      notify: (code, params = {}) => {
        this.events.push({ type: "recruit-notice", recruit: recruit.id, code, params });
      },
    };
  }

  /** Gives each behaviour its turn, until one of them sends the recruit away. */
  private run(
    recruit: Recruit,
    turn: (behaviour: RecruitBehaviour, life: RecruitLife, state: unknown) => unknown,
  ): void {
    for (const behaviour of this.behaviours) {
      if (!this.find(recruit.id)) return;
      let leaves = false;
      const life = this.lifeOf(recruit, () => {
        leaves = true;
      });
      const known = Object.hasOwn(recruit.behaviours, behaviour.id);
      const state = known ? recruit.behaviours[behaviour.id] : behaviour.setUp(life);
      recruit.behaviours[behaviour.id] = turn(behaviour, life, state) ?? null;
      recruit.hp = Math.max(0, Math.min(recruit.hp, fullHp(this.content, recruit)));
      if (leaves) this.remove(recruit, behaviour.id);
    }
  }

  join(id: string): void {
    const hp = this.content.recruitRules.joinHp;
    const actions = actionsAt(this.content, id, 1);
    const recruit: Recruit = { id, hp, level: 1, exp: 0, actions, inParty: false, behaviours: {} };
    const event = { type: "recruit-joined", recruit: id } as const;
    this.state.recruits.push(recruit);
    this.events.push(event);
    this.run(recruit, (_behaviour, _life, state) => state);
    this.tell(recruit, (mod, life) => mod.onJoined?.(event, life));
  }

  private tell(recruit: Recruit, call: (mod: RecruitMod, life: RecruitLife) => void): void {
    for (const mod of this.mods)
      call(
        mod,
        this.lifeOf(recruit, () => this.remove(recruit, "mod")),
      );
  }

  remove(recruit: Recruit, reason: string): void {
    if (!this.find(recruit.id)) return;
    this.state.recruits = this.state.recruits.filter((other) => other !== recruit);
    for (const behaviour of this.behaviours) {
      if (Object.hasOwn(recruit.behaviours, behaviour.id))
        behaviour.remove?.(this.lifeOf(recruit), recruit.behaviours[behaviour.id]);
    }
    const event = { type: "recruit-left", recruit: recruit.id, reason } as const;
    this.events.push(event);
    this.tell(recruit, (mod, life) => mod.onLeft?.(event, life));
  }

  passHour(): void {
    this.state.hour++;
    for (const recruit of [...this.state.recruits])
      this.run(recruit, (behaviour, life, state) => behaviour.tick(life, state));
  }

  use(recruit: Recruit, id: string): boolean {
    const held = this.state.supplies[id] ?? 0;
    if (held <= 0) return false;
    const { meal, heals, exp } = entry(this.content.supplies, id);
    const full = fullHp(this.content, recruit);
    this.state.supplies[id] = held - 1;
    if (meal || recruit.hp > 0) recruit.hp = Math.min(full, recruit.hp + Math.ceil((full * heals) / 100));
    this.events.push({ type: "recruit-supplied", recruit: recruit.id, supply: id });
    this.teach(recruit, exp);
    if (meal)
      this.run(recruit, (behaviour, life, state) => (behaviour.fed ? behaviour.fed(life, state) : state));
    return true;
  }

  teach(recruit: Recruit, exp: number): void {
    const { content } = this;
    recruit.exp += exp;
    while (
      recruit.level < content.recruitRules.topLevel &&
      recruit.exp >= expToLevel(content, recruit.level)
    ) {
      recruit.exp -= expToLevel(content, recruit.level++);
      recruit.actions = actionsAt(content, recruit.id, recruit.level);
      this.events.push({ type: "recruit-levelled", recruit: recruit.id, level: recruit.level });
    }
    if (recruit.level >= content.recruitRules.topLevel) recruit.exp = 0;
  }
}
