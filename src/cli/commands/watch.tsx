import type { Context } from "../../app/context.js";
import { modeEntry } from "../../app/modes/index.js";
import type { BareReel } from "../../app/reels.js";
import { settingsFor } from "../../app/settings.js";
import { Replay } from "../../ui/replay/replay.js";
import type { Reel } from "../../ui/replay/tape.js";
import { Interactive } from "../interactive.js";

async function withScreens(reel: BareReel): Promise<Reel> {
  return { ...reel, Play: (await modeEntry(reel.game.mode).screens()).Play };
}

/** `replay` on the screen. It follows the player's settings, and saves nothing. */
export async function watch(context: Context, bare: BareReel[]): Promise<void> {
  const reels = await Promise.all(bare.map(withScreens));
  const screen = new Interactive(context);
  screen.show(<Replay reels={reels} settings={settingsFor(context)} quit={screen.quit} />);
}
