import { type Context, packPaths, playableContent } from "../../app/context.js";
import { FolderHost, type PlayOptions } from "../../app/host.js";
import type { Mode } from "../../engine/game.js";
import { App } from "../../ui/app/app.js";
import { Interactive } from "../interactive.js";

/** The title screen, or with a mode, that game. */
export async function play(context: Context, mode?: Mode, options: PlayOptions = {}): Promise<void> {
  const content = await playableContent(packPaths(context.options));
  const screen = new Interactive(context);
  const host = new FolderHost(context, content, screen.quit);
  const opened = mode === undefined ? undefined : await host.play(mode, options);
  screen.show(<App host={host} opened={opened} />, () => host.sitting);
}
