import { entry } from "../engine/entries.js";
import type { Night } from "../engine/night/climb/state.js";
import type { Controls, Foe } from "../engine/night/fight/field.js";
import { type Fight, openFight } from "../engine/night/fight/fight.js";
import { mark } from "../engine/night/fight/hunt/hunt.js";
import { PX, VIEW } from "../engine/night/fight/space.js";
import { ARRIVAL, spawn } from "../engine/night/fight/spawn.js";
import { type NightParts, nightGame } from "../engine/night/game.js";
import type { NightContent } from "../engine/night/reduce.js";
import { grantRecruit, type Roster } from "../engine/recruits/index.js";
import { Scenario } from "./scenario.js";

/** `cards`, `gear` and `traits` go in the night's kit. */
export type NightChanges = Partial<Night & Night["kit"]>;

/** A night on the mountain, with shortcuts to each of its moments. */
export class ClimbScenario extends Scenario<NightParts> {
  constructor(content: NightContent, changes: NightChanges = {}, seed = "test") {
    super(nightGame, content, seed, {
      ...nightGame.freshProgress(content),
      cleared: changes.cleared ?? [],
      taught: true,
    });
    this.set(changes);
  }

  get night(): Night {
    return this.state.night;
  }

  get roster(): Roster {
    return this.state.roster;
  }

  set(changes: NightChanges): this {
    const { cards, gear, traits, hero, glazes, ...rest } = { ...this.night.kit, ...changes };
    this.state = {
      ...this.state,
      night: Object.assign({ ...this.night }, rest, {
        kit: { cards, gear, traits, ...(hero && { hero }), ...(glazes && { glazes }) },
      }),
    };
    return this;
  }

  enter(stage: string = this.content.nightStages[0]?.id ?? ""): this {
    return this.send({ type: "enter", stage });
  }

  wait(ticks: number, controls: Controls = {}): this {
    return this.send({ type: "advance", ticks, ...controls });
  }

  /** Changes the fight in place. */
  arrange(change: (fight: Fight) => unknown): this {
    if (this.night.phase === "village") throw new Error("There is no fight");
    const fight = openFight(this.content, this.night);
    change(fight);
    this.state = { ...this.state, night: fight.night };
    return this;
  }

  /** An enemy that has arrived already, this many pixels from the hero. */
  meet(kind: string, pixels: number, changes: Partial<Foe> = {}): this {
    return this.arrange((fight) =>
      Object.assign(spawn(fight, kind, fight.field.hero.x + pixels * PX), {
        seen: ARRIVAL,
        timer: 0,
        ...changes,
      }),
    );
  }

  kill(kind: string): this {
    return this.meet(kind, 30, { hp: 0 }).wait(1);
  }

  /** Marks one of a kind that is wanted, fells it, and throws the cord. */
  tie(kind: string, pixels = 14): this {
    // Nobody else comes down the path meanwhile.
    this.arrange(({ field, rules }) => Object.assign(field, { comings: rules.paths.most }));
    return this.meet(kind, pixels, { timer: 999 })
      .arrange((fight) => {
        const foe = fight.field.foes.at(-1);
        if (!foe) return;
        mark(fight, foe);
        foe.hp = 0;
      })
      .wait(1)
      .takeCards()
      .wait(1, { bind: true });
  }

  takeCards(): this {
    while (this.night.choice?.of === "card")
      this.send({ type: "pick", card: this.night.choice.offer[0] ?? "" });
    return this;
  }

  clearSegment(): this {
    return this.arrange(({ field }) => {
      const end = field.route.length * VIEW.w;
      Object.assign(field, {
        ambushes: 99,
        ambush: null,
        lesson: null,
        camera: end - VIEW.w,
        revealed: 999,
        foes: [],
        hazards: [],
        pickups: [],
      });
      field.hero.x = end - 10 * PX;
    }).wait(1);
  }

  toSegment(segment: number): this {
    this.takeCards();
    while ((this.night.climb?.segment ?? segment) < segment) this.clearSegment().takeCards().send("go-on");
    return this;
  }

  toLair(): this {
    return this.toSegment(
      entry(this.content.nightStages, this.night.climb?.stage ?? "").segments.length,
    ).wait(1);
  }

  /** Stops at the boss's reward. It leaves no soul. */
  beatBoss(): this {
    return this.toLair()
      .arrange(({ field }) => {
        field.hunt = null;
        Object.assign(field.foes[0] ?? {}, { hp: 0 });
      })
      .wait(1);
  }

  toCrossroads(): this {
    return this.beatBoss().send("leave-item").takeCards();
  }

  /** Captures these for certain. */
  recruit(...ids: string[]): this {
    for (const id of ids)
      this.state = { ...this.state, roster: grantRecruit(this.content, this.roster, id).state };
    return this;
  }

  bring(...ids: string[]): this {
    return this.recruit(...ids).send(...ids.map((recruit) => ({ type: "add-to-party", recruit }) as const));
  }
}
