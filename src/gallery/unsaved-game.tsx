import { Fragment, type ReactElement, useState } from "react";
import { modeEntry } from "../app/modes/index.js";
import type { Content } from "../content/systems/index.js";
import { type Mode, type Parts, step } from "../engine/game.js";
import { copy } from "../engine/json.js";
import type { RecruitMod } from "../engine/recruits/mods.js";
import { Session } from "../engine/session.js";
import { screensOf } from "../ui/screens.js";

export interface Beginning {
  seed?: string;
  /** Starts from this state instead of a new run. */
  state?: unknown;
  progress?: unknown;
  /** The code of packs, as `loadPacks` gives it. */
  mods?: readonly RecruitMod[];
}

/** The game as it stands. Its fields follow play and restarts. */
export interface Live<P extends Parts = Parts> {
  session: Session<P>;
  progress: P["progress"];
  left: boolean;
}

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
export async function unsavedGame(
  mode: Mode,
  content: Content,
  beginning: Beginning,
  onLeave?: () => void,
): Promise<{ element: ReactElement; live: Live }> {
  const entry = modeEntry(mode);
  const [game, { Play }] = await Promise.all([entry.game(beginning.mods), screensOf(mode)]);
  const { seed = "test", state, progress = game.freshProgress(content) } = beginning;
  const live = { progress, left: false } as Live;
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
        onLeave?.();
      }}
    />
  );
  const element = (
    <Runs
      first={begin(state, seed)}
      next={(asked, run) => begin(undefined, asked ?? `${seed}/${run}`)}
      screen={screen}
    />
  );
  return { element, live };
}
