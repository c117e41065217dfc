import type { Content } from "../content/systems/index.js";
import { passHours } from "../engine/recruits/index.js";
import { ClimbScenario } from "./climb.js";
import { type Exhibits, playing } from "./exhibit.js";

/** Back in the village with four recruits, one of them starving. */
export function household(content: Content): ClimbScenario {
  const game = new ClimbScenario(content).bring("toad");
  game.state.roster = passHours(content, { ...game.roster, autoFeed: false }, 30).state;
  game.recruit("snail-bride", "reaper", "crow").enter().kill("broom").kill("toad").kill("shadeling");
  return game.clearSegment().send("abandon", "return");
}

export const exhibits: Exhibits = {
  empty: playing((content) => new ClimbScenario(content), "4", {}),
  full: playing(household, "4", {}),
  feeding: playing(household, "4 f", {}),
  "letting one go": playing(household, "4 f 4", {}),
  "last captures": playing(household, "4 c", {}),
};
