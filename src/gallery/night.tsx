import type { Content } from "../content/systems/index.js";
import type { Night } from "../engine/night/climb/state.js";
import type { Fork } from "../engine/night/fight/field.js";
import { beginAmbush } from "../engine/night/fight/waves.js";
import { freshProgress } from "../engine/night/progress.js";
import { Collection } from "../ui/night/collection.js";
import { busiestAmbush } from "./busiest.js";
import { ClimbScenario } from "./climb.js";
import { type Exhibit, type Exhibits, playing, showing } from "./exhibit.js";

type Choice = NonNullable<Night["choice"]>;

const stagesOf = ({ content }: ClimbScenario): string[] => content.nightStages.map(({ id }) => id);

export const offering = (game: ClimbScenario, of: Choice["of"], offer: string[]): ClimbScenario =>
  game.set({ choice: { of, offer }, picks: Number(of === "card") });

export const veteran = (content: Content): ClimbScenario =>
  new ClimbScenario(content, {
    level: 12,
    wisps: 140,
    cleared: content.nightStages.slice(0, 1).map(({ id }) => id),
    cards: { thunder: 2, salt: 1 },
    gear: { weapon: "ladle", hat: "hairnet" },
    known: ["tongs", "ladle", "hairnet"],
    traits: { wrist: 2 },
  }).bring("imp");

/** The rest at the end of a segment that was taken by this fork. */
const byFork = (game: ClimbScenario, fork: Fork): ClimbScenario =>
  game
    .enter()
    .toSegment(1)
    .arrange(({ field, climb }) => {
      field.fork = fork;
      climb.purse = 15;
    })
    .clearSegment();

/** So many of a kind fall that one of them follows, though none was bound. */
function routed(game: ClimbScenario, kind: string): ClimbScenario {
  game.state = { ...game.state, roster: { ...game.roster, fallen: Array(200).fill(kind) } };
  return game;
}

const glazed = (game: ClimbScenario): ClimbScenario =>
  game.set({
    cards: {
      thunder: 2,
      salt: 1,
      drumsticks: 3,
      "party-platter": 1,
      talismans: 1,
      "popping-candy": 1,
      "one-plus-one": 1,
    },
    glazes: { "popping-candy": "drumsticks", "one-plus-one": "drumsticks" },
  });

const atSummit = (game: ClimbScenario): ClimbScenario =>
  game
    .set({ cleared: stagesOf(game) })
    .enter(stagesOf(game).at(-1))
    .toCrossroads();

/** Keys are not taken in a screen's first moments, in case they were meant for the fight. */
const at = (setUp: (game: ClimbScenario) => ClimbScenario, keys = ""): Exhibit =>
  playing((content) => setUp(veteran(content)), `400ms ${keys}`);

export const exhibits: Exhibits = {
  village: at((game) => game),
  stages: at((game) => game, "1"),
  woodcutter: at((game) => game.set({ level: 1, cards: {} }), "1 2"),
  traits: at((game) => game, "2"),
  equipment: at((game) => game, "3"),
  food: at((game) => game, "5"),
  heroes: at((game) => game, "6 down"),
  practice: at((game) => game, "7"),
  lesson: at((game) => game.set({ taught: false, cleared: [] }).enter(), "1300ms"),
  swarm: playing((content) => busiestAmbush(content, content.nightStages.at(-1)?.id ?? "")),
  fight: at((game) =>
    game.enter().wait(30).meet("shoe-thief", 40, { hp: 1e4 }).meet("iron-cub", 24, { hp: 1e4 }).wait(10),
  ),
  late: at((game) =>
    game
      .enter(stagesOf(game)[1])
      .arrange((fight) => {
        Object.assign(fight.climb, { streak: 1, purse: 900 });
        beginAmbush(fight, { lasts: 20, crowd: 0, elites: 0, enemies: { "straw-dummy": 1 } });
      })
      .wait(20),
  ),
  pause: at((game) => game.enter(), "escape"),
  build: at((game) => game.enter().meet("imp", 20).wait(40), "escape up up up"),
  "giving up": at((game) => game.enter(), "escape 2"),
  "first card": playing(
    (content) => offering(veteran(content).enter(), "card", ["static", "salt", "one-more"]),
    "400ms",
    { met: ["climb"] },
  ),
  cards: at((game) => offering(game.enter(), "card", ["static", "salt", "one-more"])),
  glazes: at((game) => offering(game.enter(), "card", ["takeaway", "thick-batter", "wasabi"])),
  glazing: at((game) => offering(glazed(game).enter(), "card", ["thick-batter"]), "1"),
  chest: at((game) => offering(game.enter(), "item", ["helmet"])),
  rest: at((game) => game.enter().kill("imp").kill("broom").kill("shadeling").clearSegment()),
  shrine: at((game) => byFork(game, "shrine"), "1"),
  pedlar: at((game) => byFork(game, "pedlar"), "1"),
  "practice over": at((game) =>
    game.send({ type: "practise", boss: game.content.bosses[0]?.id ?? "" }).beatBoss(),
  ),
  reward: at((game) => game.enter().beatBoss()),
  "last captures": at((game) => game.enter().toLair().kill("ghost-fire").toCrossroads()),
  "a catch in the lair": at((game) => routed(game.enter().toLair(), "ghost-fire").toCrossroads()),
  crossroads: at((game) => game.enter().toCrossroads()),
  ending: at(atSummit),
  summit: at(atSummit, "enter enter enter"),
  death: playing(
    (content) =>
      new ClimbScenario(content, { level: 4, cards: { patience: 3 } })
        .enter()
        .meet("water-ghost", 40)
        .wait(99),
    "400ms",
  ),
  collection: showing(({ leave }) => (
    <Collection
      progress={{ ...freshProgress(), beaten: ["ghost-fire"], cards: ["talismans"] }}
      leave={leave}
    />
  )),
};
