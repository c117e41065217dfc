import type { Context } from "../../app/context.js";
import type { RecordedRun } from "../../app/recorded-runs.js";
import { settingsFor } from "../../app/settings.js";
import { Replay } from "../../ui/replay/replay.js";
import { withScreens } from "../../ui/replay/timeline.js";
import { Interactive } from "../interactive.js";

/** `replay` on the screen. It follows the player's settings, and saves nothing. */
export async function watch(context: Context, bare: RecordedRun[]): Promise<void> {
  const runs = await Promise.all(bare.map(withScreens));
  const screen = new Interactive(context);
  screen.show(<Replay runs={runs} settings={settingsFor(context)} quit={screen.quit} />);
}
