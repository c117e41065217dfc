import type { Context } from "../../app/context.js";
import { Host, type PlayOptions } from "../../app/host.js";
import { packPaths, playableContent } from "../../app/packs.js";
import type { Mode } from "../../engine/game.js";
import { App } from "../../ui/app/app.js";
import { withScreen } from "../../ui/screens.js";
import { Interactive } from "../interactive.js";

/** The title screen, or with a mode, that game. */
export async function play(context: Context, mode?: Mode, options: PlayOptions = {}): Promise<void> {
  const content = await playableContent(packPaths(context.options));
  const screen = new Interactive(context);
  const host = new Host(context, content, screen.quit);
  const game = mode && (await host.start(mode, options));
  const opened = game && (await withScreen(game));
  screen.show(<App host={host} opened={opened} />, () => host.current);
}
