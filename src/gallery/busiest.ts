// Night at its busiest, for pictures and benchmarks. The fights are real, but the hero cannot be hit in them.
import { entry } from "../engine/entries.js";
import { stepOf } from "../engine/night/climb/map.js";
import { openFight } from "../engine/night/fight/fight.js";
import { heroHit, isHarmful } from "../engine/night/fight/hazards.js";
import { PX } from "../engine/night/fight/space.js";
import { beginAmbush } from "../engine/night/fight/waves.js";
import type { NightContent } from "../engine/night/reduce.js";
import { tableOf } from "../engine/records.js";
import { SECOND } from "../engine/time.js";
import { ClimbScenario } from "./climb.js";

/** The cards that a climb gains at each step. */
const GAINS: Record<string, number>[] = [
  { talismans: 2, drumsticks: 2, "double-fry": 2, "rush-hour": 1 },
  { salt: 3, thunder: 2, "family-size": 2, static: 1 },
  { talismans: 4, drumsticks: 4, exorcism: 1, "double-fry": 4 },
  { thunder: 5, "party-platter": 2, "rush-hour": 4 },
  { talismans: 5, salt: 5, storm: 2, "salt-storm": 2, exorcism: 3 },
];
/** The glazes that it gains, each with its weapon. */
const GLAZES: Record<string, string>[] = [
  { yangnyeom: "drumsticks" },
  { "snow-cheese": "salt", mala: "talismans" },
  { "one-plus-one": "drumsticks", lemon: "salt" },
  { "popping-candy": "thunder", wasabi: "talismans" },
  { "thick-batter": "thunder", honey: "drumsticks" },
];
const GEAR = { weapon: "shaman-fan", hat: "gat", robe: "apron" };
const STRIDE = 6;

function climber(content: NightContent, stage: string): ClimbScenario {
  const soFar = <T>(steps: T[]): T => Object.assign({}, ...steps.slice(0, stepOf(content, stage) + 1));
  const glazes = soFar(GLAZES);
  const cards = { ...soFar(GAINS), ...tableOf(Object.keys(glazes), () => 1) };
  const cleared = content.nightStages.map(({ id }) => id);
  const level = entry(content.nightStages, stage).lair.level + 6;
  return new ClimbScenario(content, { cards, glazes, cleared, level, gear: GEAR }).enter(stage);
}

/** Plays on, and goes back to the moment with the most dangers at which none touches the hero. A shot counts as `perShot`. */
function atBusiest(game: ClimbScenario, seconds: number, perShot = 0): ClimbScenario {
  const guarded = (guard: number): ClimbScenario => game.arrange(({ field }) => (field.hero.guard = guard));
  let [busiest, most] = [game.state, 0];
  guarded(seconds * SECOND + STRIDE);
  for (let ticks = 0; ticks < seconds * SECOND; ticks += STRIDE) {
    const { night } = game.takeCards().wait(STRIDE);
    if (night.phase !== "fight") break;
    const dangers =
      night.field.foes.filter(isHarmful).length +
      night.field.hazards.length +
      perShot * night.field.shots.length;
    if (dangers > most && !night.choice && !heroHit(openFight(game.content, night)))
      [busiest, most] = [game.state, dangers];
  }
  game.state = busiest;
  return guarded(0);
}

export function busiestLair(content: NightContent, stage: string): ClimbScenario {
  const game = climber(content, stage).toLair();
  game.arrange(({ field }) => (field.hero.x = 34 * PX));
  return atBusiest(game, content.nightRules.boss.longest / SECOND);
}

/** The last ambush of a stage. */
export function busiestAmbush(content: NightContent, stage: string): ClimbScenario {
  const { segments } = entry(content.nightStages, stage);
  const game = climber(content, stage).toSegment(segments.length - 1);
  const ambush = segments.at(-1)?.ambushes.at(-1);
  return atBusiest(
    game.arrange((fight) => ambush && beginAmbush(fight, ambush)),
    8,
    1,
  );
}
