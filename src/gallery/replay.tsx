import type { ReactElement } from "react";
import { modeEntry } from "../app/modes/index.js";
import { playRun, randomBot } from "../bots/bot.js";
import type { Typed } from "../engine/game.js";
import { Replay } from "../ui/replay/replay.js";
import { screensOf } from "../ui/screens.js";
import type { Exhibit, Exhibits, Room } from "./exhibit.js";

/** A short trip: the random bot soon fails its first stage. `more` follows its actions. */
function watching(script: string, more: Typed[] = []): Exhibit {
  async function open({ content, settings, leave }: Room): Promise<ReactElement> {
    const entry = modeEntry("travel");
    const [game, { Play }] = await Promise.all([entry.game(), screensOf("travel")]);
    const taken: Typed[] = [];
    let start: unknown;
    playRun(game, content, randomBot, "replay", {
      onStart: (state) => {
        start = state;
      },
      onAction: (action) => taken.push(action),
    });
    const actions = [...taken, ...more].map((action, index) => ({ line: index + 2, action }));
    return <Replay runs={[{ game, content, Play, start, actions }]} settings={settings} quit={leave} />;
  }
  return { open, script, settings: { reducedMotion: true } };
}

export const exhibits: Exhibits = {
  paused: watching("space pagedown pagedown right"),
  help: watching("?"),
  "a refused action": watching("end 500ms", [{ type: "continue" }]),
};
