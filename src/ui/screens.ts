import type { OpenGame } from "../app/open-game.js";
import type { Mode } from "../engine/game.js";
import type { ModeScreens } from "./host.js";

const LOADERS = {
  campaign: async () => (await import("./campaign/index.js")).screens,
  lab: async () => (await import("./lab/index.js")).labScreens,
  travel: async () => (await import("./travel/play.js")).travelScreens,
  night: () => import("./night/index.js"),
};

/** Imports a mode's screens. They accept only a session of that mode, which the type does not show. */
export async function screensOf(mode: Mode): Promise<ModeScreens> {
  return (await LOADERS[mode]()) as unknown as ModeScreens;
}

export interface GameWithScreen {
  game: OpenGame;
  Play: ModeScreens["Play"];
}

export async function withScreen(game: OpenGame): Promise<GameWithScreen> {
  return { game, Play: (await screensOf(game.session.game.mode)).Play };
}
