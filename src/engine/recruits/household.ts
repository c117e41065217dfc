import { callDice } from "../dice.js";
import { draftOf } from "../draft.js";
import { entry } from "../entries.js";
import { clamp, sum } from "../numbers.js";
import { heartsOf, kindredRoll, likesMeals, REUNION } from "./bonds.js";
import { BUILT_IN_MOD } from "./built-in.js";
import type { RecruitContent, Supply } from "./content.js";
import { actionsAt, expToLevel, fullHp, highestLevel, portionOf } from "./growth.js";
import type { BondMoment, RecruitBehaviour, RecruitLife, RecruitMod } from "./mods.js";
import {
  newRecruit,
  type Recruit,
  type RecruitEvent,
  type RecruitJoinedEvent,
  type Roster,
  rosterSchema,
} from "./state.js";

/** A copy of the roster that is being changed, with the mods that watch it and the events so far. */
export class Household {
  readonly state: Roster;
  readonly events: RecruitEvent[] = [];
  readonly mods: readonly RecruitMod[];
  private readonly behaviours: RecruitBehaviour[];

  constructor(
    readonly content: RecruitContent,
    roster: Roster,
    readonly addedMods: readonly RecruitMod[],
  ) {
    this.state = draftOf(rosterSchema, roster);
    this.mods = [BUILT_IN_MOD, ...addedMods];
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

  join(
    id: string,
    rare: boolean = callDice(this.state.dice) <= this.content.recruitRules.capture.rare,
  ): void {
    const { content, state } = this;
    const { joinHp: hp, catchUp } = content.recruitRules;
    const level = Math.max(1, Math.floor((highestLevel(state) * catchUp.joins) / 100));
    const { [id]: remembered, ...friends } = state.friends;
    const recruit = newRecruit({
      ...{ id, hp, level, exp: 0, inParty: false, behaviours: {}, ...remembered },
      actions: actionsAt(content, id, level),
      rare,
    });
    state.friends = friends;
    state.spared = state.spared.filter((kind) => kind !== id);
    const event: RecruitJoinedEvent = {
      type: "recruit-joined",
      recruit: id,
      ...(recruit.rare && { rare: true }),
    };
    this.state.recruits.push(recruit);
    this.events.push(event);
    this.run(recruit, (_behaviour, _life, state) => state);
    this.tell(recruit, (mod, life) => mod.onJoined?.(event, life));
    this.reunite(recruit);
  }

  private reunite(newcomer: Recruit): void {
    const { here, all } = kindredRoll(this.content, this.state, newcomer.id);
    if (all < 2 || here.length < all) return;
    this.lifeOf(newcomer).notify(REUNION, { count: all });
    for (const recruit of here) this.share(recruit, { type: "reunion" });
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
    const { id, bond, answers } = recruit;
    if (reason === "released" && bond > 0)
      this.state.friends = { ...this.state.friends, [id]: { bond, answers } };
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
    const supply = entry(this.content.supplies, id);
    const portion = portionOf(this.content, recruit, supply);
    if (held < portion) return false;
    this.state.supplies[id] = held - portion;
    this.serve(recruit, supply, likesMeals(this.content, this.state, recruit));
    return true;
  }

  serve(recruit: Recruit, { id, meal, heals, exp }: Supply, liked: boolean): void {
    const full = fullHp(this.content, recruit);
    if (meal || recruit.hp > 0) recruit.hp = Math.min(full, recruit.hp + Math.ceil((full * heals) / 100));
    this.events.push({ type: "recruit-supplied", recruit: recruit.id, supply: id });
    this.teach(recruit, exp);
    if (!meal) return;
    this.run(recruit, (behaviour, life, state) => (behaviour.fed ? behaviour.fed(life, state) : state));
    this.share(recruit, { type: "meal", liked });
  }

  /** Asks each bond rule what the moment is worth. */
  share(recruit: Recruit, moment: BondMoment): void {
    if (!this.find(recruit.id)) return;
    const { content } = this;
    const before = heartsOf(content, recruit);
    const rules = this.mods.flatMap(({ bonds = [] }) => bonds);
    const points = sum(rules, (rule) => rule.points(moment, this.lifeOf(recruit)) || 0);
    recruit.bond = clamp(recruit.bond + points, 0, content.recruitRules.bond.hearts.at(-1) ?? 0);
    for (let hearts = before + 1; hearts <= heartsOf(content, recruit); hearts++) {
      const event = { type: "recruit-bonded", recruit: recruit.id, hearts } as const;
      this.events.push(event);
      this.tell(recruit, (mod, life) => mod.onBonded?.(event, life));
    }
  }

  /** Closes a part of the gap to the household's highest level. */
  catchUp(recruit: Recruit): void {
    const gap = highestLevel(this.state) - recruit.level - 1;
    const levels = Math.ceil((gap * this.content.recruitRules.catchUp.victory) / 100);
    for (let gained = 0; gained < levels; gained++)
      this.teach(recruit, expToLevel(this.content, recruit.level));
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
