import { useLayoutEffect } from "react";
import { useSoundtrack } from "../sound/context.js";
import type { ReplayPlayer } from "./player.js";

/** A replay sounds as play did. What is skipped over is not heard. */
export function useReplaySound(player: ReplayPlayer): void {
  const soundtrack = useSoundtrack();
  const { session, content } = player;
  useLayoutEffect(() => {
    if (!soundtrack) return undefined;
    const { game, before, state: after, events } = session;
    if (events.length === 0) soundtrack.arrive(game.mode, content, after);
    else soundtrack.hear(game.mode, { content, before, after, events, isRealTime: false });
    player.onRealTime = (shown) => soundtrack.hear(game.mode, { ...shown, content, isRealTime: true });
    return () => {
      player.onRealTime = undefined;
    };
  }, [soundtrack, player, session, content]);
}
