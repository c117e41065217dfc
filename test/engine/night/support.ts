import { newPickup } from "../../../src/engine/night/fight/spoils.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { ClimbScenario } from "../../../src/gallery/climb.js";
import { content } from "../../support/content.js";

export const STAGES = content.nightStages.map(({ id }) => id);

/** A game in progress, with shortcuts to the moments that tests are about. */
export class Game extends ClimbScenario {
  constructor({ seed = "test", rules = content, ...changes } = {}) {
    super(rules, changes, seed);
  }

  get field() {
    return this.night.field;
  }

  /** The code with which this would be refused, if it would. */
  refusal(type, fields = {}) {
    return nightGame.reduce(this.content, this.state, { type, ...fields }).code;
  }

  do(type, fields = {}) {
    return this.send({ type, ...fields });
  }

  die() {
    return this.meet("broom", 0, { hp: 1e9, mode: "warn", timer: 9 }).wait(1);
  }

  openChest() {
    return this.arrange(({ field }) =>
      field.pickups.push(newPickup("chest", field.hero.x, field.hero.y)),
    ).wait(1);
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
