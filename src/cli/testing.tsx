// The testing kit: real screens under ink-testing-library, read through the real cell buffer.
import { Fragment, type ReactElement, useState } from "react";
import { readCompiled } from "../content/built-in.js";
import type { Content } from "../content/systems/index.js";
import { createTranslator } from "../content/translator.js";
import { type Mode, step } from "../engine/game.js";
import { copy } from "../engine/json.js";
import { Session } from "../engine/session.js";
import { readSettings, type Settings } from "../storage/settings.js";
import { App } from "../ui/app/app.js";
import { AppProvider } from "../ui/app/provider.js";
import { Mounted } from "../ui/stage/mounted.js";
import type { Device } from "../ui/stage/stage.js";
import { FolderHost } from "./host.js";
import { modeEntry } from "./modes/index.js";

export { Mounted };

export interface MountOptions extends Partial<Device>, Partial<Settings> {
  content?: Content;
}

export interface GameOptions extends MountOptions {
  seed?: string;
  /** Starts from this state instead of a new run. */
  state?: unknown;
  progress?: unknown;
}

export function builtInContent(): Content {
  return readCompiled().content;
}

/** Any element that uses the game's components. Scenes are in ASCII unless `ascii` is false. */
export function mount(element: ReactElement, options: MountOptions = {}): Mounted {
  const { content = builtInContent() } = options;
  const settings = readSettings({ ascii: true, ...options }, "en");
  return new Mounted(
    <AppProvider content={content} initial={settings} onChange={() => undefined}>
      {element}
    </AppProvider>,
    options,
  );
}

export type MountedGame = Mounted & { session: Session; progress: unknown; left: boolean };

interface RunsProps {
  first: Session;
  next(seed: string | undefined, run: number): Session;
  screen(session: Session, restart: (seed?: string) => void): ReactElement;
}

function Runs({ first, next, screen }: RunsProps): ReactElement {
  const [{ session, run }, setRun] = useState({ session: first, run: 0 });
  return (
    <Fragment key={run}>
      {screen(session, (seed) => setRun({ session: next(seed, run + 1), run: run + 1 }))}
    </Fragment>
  );
}

/** A mode's screens on a game of its own, with nothing saved. */
export async function mountGame(mode: Mode, options: GameOptions = {}): Promise<MountedGame> {
  const entry = modeEntry(mode);
  const [game, { Play }] = await Promise.all([entry.game(), entry.screens()]);
  const {
    content = builtInContent(),
    seed = "test",
    state,
    progress = game.freshProgress(content),
  } = options;
  const live = { progress, left: false } as Pick<MountedGame, "session" | "progress" | "left">;
  function begin(from: unknown, runSeed: string): Session {
    const start =
      from === undefined
        ? game.start(content, { seed: runSeed, options: {}, unlocks: copy(live.progress) })
        : step(from);
    live.session = new Session(game, content, start as ReturnType<typeof game.start>);
    live.session.listen((_action, taken) => {
      live.progress = game.recordProgress(content, live.progress, taken);
    });
    return live.session;
  }
  const screen = (session: Session, restart: (seed?: string) => void): ReactElement => (
    <Play
      session={session}
      progress={() => live.progress}
      changeProgress={(change) => {
        live.progress = change(live.progress);
      }}
      restart={restart}
      leave={() => {
        live.left = true;
      }}
    />
  );
  const runs = (
    <Runs
      first={begin(state, seed)}
      next={(asked, run) => begin(undefined, asked ?? `${seed}/${run}`)}
      screen={screen}
    />
  );
  const fields = (["session", "progress", "left"] as const).map((name) => [name, { get: () => live[name] }]);
  return Object.defineProperties(mount(runs, options), Object.fromEntries(fields)) as MountedGame;
}

/** The whole app from its title screen, saving into the folder `saves`. */
export function mountApp(
  saves: string,
  options: MountOptions = {},
  onQuit: () => void = () => undefined,
): Mounted {
  const { content = builtInContent(), language, ascii = true } = options;
  const t = createTranslator(content.messages, "en");
  const context = {
    options: { saves, ascii, content: [], ...(language && { lang: language }) },
    t,
    version: "0.0.0",
  };
  return new Mounted(<App host={new FolderHost(context, content, onQuit)} />, options);
}
