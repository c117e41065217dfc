// A recording played in memory on a clock of its own, for `replay --cast` and `--wav`.
import { type ReactElement, useReducer, useState } from "react";
import { SECOND } from "../../engine/time.js";
import type { Settings } from "../../storage/settings.js";
import { AppProvider } from "../app/provider.js";
import { useDisplay } from "../display/hooks.js";
import { Mounted } from "../display/mounted.js";
import type { Device } from "../display/settings.js";
import { LAYERS } from "../kit/dialog.js";
import { useLoop } from "../scene/loop.js";
import { type SoundSource, SoundSourceContext } from "../sound/context.js";
import { ReplayPlayer } from "./player.js";
import { ReplayedScreens } from "./replay.js";
import { type ReplayRun, Timeline } from "./timeline.js";

export const FRAME = 1000 / SECOND;
/** Frames that are filmed after the last step, in which its animation and its sound end. */
const TAIL = 3 * SECOND;

interface FilmedProps {
  timeline: Timeline;
  settings: Settings;
  onPlayer(player: ReplayPlayer): void;
}

function Filmed({ timeline, settings, onPlayer }: FilmedProps): ReactElement {
  const display = useDisplay();
  const [player] = useState(() => new ReplayPlayer(timeline, () => display.topLayer() === LAYERS.dialog));
  const [, refresh] = useReducer((renders: number) => renders + 1, 0);
  onPlayer(player);
  useLoop({
    running: true,
    onTicks(ticks) {
      const { mounts } = player;
      // The last screen stays as the game left it, with its dialog or its result still up.
      if (!player.ended) player.advance(ticks);
      if (player.mounts !== mounts) refresh();
    },
  });
  return (
    <AppProvider content={player.content} initial={{ ...settings, showAll: true }} onChange={() => undefined}>
      <ReplayedScreens player={player} />
    </AppProvider>
  );
}

/** Gives the screen once for each frame, from the first step to a little after the last. Its clock tells the time. */
export function* film(
  runs: readonly ReplayRun[],
  settings: Settings,
  device: Partial<Device>,
  sound?: SoundSource,
): Generator<Mounted> {
  let player: ReplayPlayer | undefined;
  const screen = new Mounted(
    <SoundSourceContext value={sound}>
      <Filmed timeline={new Timeline(runs)} settings={settings} onPlayer={(made) => (player = made)} />
    </SoundSourceContext>,
    device,
  );
  try {
    for (let tail = TAIL; tail > 0; screen.advance(FRAME)) {
      yield screen;
      if (player?.ended && !player.isShowing) tail--;
    }
  } finally {
    screen.unmount();
  }
}
