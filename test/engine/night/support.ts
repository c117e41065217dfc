import { nightGame } from "../../../src/engine/mountain/game.js";
import { openFight } from "../../../src/engine/night/fight.js";
import { PX } from "../../../src/engine/night/space.js";
import { ARRIVAL, spawn } from "../../../src/engine/night/spawn.js";
import { newPickup } from "../../../src/engine/night/spoils.js";
import { hearBattle } from "../../../src/engine/recruits/index.js";
import { content } from "../../support/content.js";

export const STAGES = content.nightStages.map(({ id }) => id);

/** A game in progress, with shortcuts to the moments that tests are about. */
export class Game {
  events = [];

  constructor({ seed = "test", rules = content, ...changes } = {}) {
    this.content = rules;
    const unlocks = { ...nightGame.freshProgress(rules), cleared: changes.cleared ?? [] };
    this.state = nightGame.start(rules, { seed, options: {}, unlocks }).state;
    this.set(changes);
  }

  get night() {
    return this.state.night;
  }

  get field() {
    return this.night.field;
  }

  get roster() {
    return this.state.roster;
  }

  /** Changes the night directly. `cards`, `gear` and `traits` go in its kit. */
  set({ cards = this.night.kit.cards, gear = this.night.kit.gear, traits = this.night.kit.traits, ...rest }) {
    this.state = { ...this.state, night: { ...this.night, ...rest, kit: { cards, gear, traits } } };
    return this;
  }

  /** The code with which this would be refused, if it would. */
  refusal(type, fields = {}) {
    return nightGame.reduce(this.content, this.state, { type, ...fields }).code;
  }

  do(type, fields = {}) {
    const outcome = nightGame.reduce(this.content, this.state, { type, ...fields });
    if (!outcome.ok) throw new Error(`${type} was refused: ${outcome.code}`);
    this.state = outcome.state;
    this.events.push(...outcome.events);
    return this;
  }

  enter(stage = STAGES[0]) {
    return this.do("enter", { stage });
  }

  wait(ticks, controls = {}) {
    return this.do("advance", { ticks, ...controls });
  }

  /** Changes the fight in place. */
  stage(change) {
    const fight = openFight(this.content, this.night);
    change(fight);
    this.state = { ...this.state, night: fight.night };
    return this;
  }

  /** An enemy that has arrived already, this many pixels from the hero. */
  meet(kind, pixels, changes = {}) {
    return this.stage((fight) => {
      Object.assign(spawn(fight, kind, fight.field.hero.x + pixels * PX), {
        seen: ARRIVAL,
        timer: 0,
        ...changes,
      });
    });
  }

  kill(kind) {
    return this.meet(kind, 30, { hp: 0 }).wait(1);
  }

  die() {
    return this.meet("broom", 0, { hp: 1e9, mode: "warn", timer: 9 }).wait(1);
  }

  openChest() {
    return this.stage(({ field }) => field.pickups.push(newPickup("chest", field.hero.x, field.hero.y))).wait(
      1,
    );
  }

  takeCards() {
    while (this.night.choice?.of === "card") this.do("pick", { card: this.night.choice.offer[0] });
    return this;
  }

  clearSegment() {
    return this.stage(({ field }) => {
      const end = field.route.length * 80 * PX;
      Object.assign(field, {
        ambushes: 99,
        camera: end - 80 * PX,
        revealed: 999,
        foes: [],
        hazards: [],
        pickups: [],
      });
      field.hero.x = end - 10 * PX;
    }).wait(1);
  }

  toSegment(segment) {
    this.takeCards();
    while (this.night.climb.segment < segment) this.clearSegment().takeCards().do("go-on");
    return this;
  }

  toLair() {
    const { segments } = this.content.nightStages.find(({ id }) => id === this.night.climb.stage);
    return this.toSegment(segments.length).wait(1);
  }

  /** Stops at the boss's reward. */
  beatBoss() {
    return this.toLair()
      .stage(({ field }) => Object.assign(field.foes[0], { hp: 0 }))
      .wait(1);
  }

  toCrossroads() {
    return this.beatBoss().do("leave-item").takeCards();
  }

  /** Captures these for certain. */
  recruit(...ids) {
    const heard = [
      ...ids.map((character) => ({ type: "character-defeated", character })),
      { type: "victory" },
    ];
    const { state: roster } = hearBattle(this.content, this.roster, heard, {
      skills: ["slave_master"],
      bonus: 100,
    });
    this.state = { ...this.state, roster };
    return this;
  }

  bring(...ids) {
    this.recruit(...ids);
    for (const recruit of ids) this.do("add-to-party", { recruit });
    return this;
  }

  heard(type) {
    return this.events.filter((event) => event.type === type);
  }
}

/** The content with a hero who never strikes, so that an enemy can be watched. */
export const unarmed = {
  ...content,
  weapons: content.weapons.map((weapon) => (weapon.id === "bones" ? { ...weapon, reach: -99 } : weapon)),
};
