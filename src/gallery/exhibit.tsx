import type { ReactElement } from "react";
import type { Content } from "../content/systems/index.js";
import type { Parts } from "../engine/game.js";
import type { Settings } from "../storage/settings.js";
import { AppProvider } from "../ui/app/provider.js";
import type { Scenario } from "./scenario.js";
import { unsavedGame } from "./unsaved-game.js";

/** Where an exhibit is being shown. */
export interface Room {
  content: Content;
  settings: Settings;
  /** Called when the screen's own way out is taken. */
  leave(): void;
}

/** One screen or dialog, and the way to reach it. */
export interface Exhibit {
  open(room: Room): Promise<ReactElement>;
  /** What to do once it is open: see `perform`. */
  script: string;
  /** The settings that the script counts on. */
  settings: Partial<Settings>;
  /** The game behind it, if it is a moment of play. */
  game?(content: Content): Scenario;
}

/** By name. */
export type Exhibits = Record<string, Exhibit>;

/** Any element that is made of the game's components. */
export function showing(
  make: (room: Room) => ReactElement | Promise<ReactElement>,
  script = "",
  settings: Partial<Settings> = {},
): Exhibit {
  const open = async (room: Room): Promise<ReactElement> => (
    <AppProvider content={room.content} initial={room.settings} onChange={() => undefined}>
      {await make(room)}
    </AppProvider>
  );
  return { open, script, settings };
}

/** A mode's own screens, at the moment that `setUp` brings a game to. Dice land and pours end at once. */
export function playing<P extends Parts>(
  setUp: (content: Content) => Scenario<P>,
  script = "",
  settings: Partial<Settings> = { reducedMotion: true, playback: 0 },
): Exhibit {
  async function make({ content, leave }: Room): Promise<ReactElement> {
    const { game, state, progress } = setUp(content);
    return (await unsavedGame(game.mode, content, { state, progress }, leave)).element;
  }
  return { ...showing(make, script, settings), game: (content) => setUp(content) as unknown as Scenario };
}
