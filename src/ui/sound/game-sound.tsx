import { useLayoutEffect } from "react";
import { ticksOf } from "../../app/takes.js";
import type { Session } from "../../engine/session.js";
import { useApp } from "../host.js";
import { useSoundtrack } from "./context.js";

/** Gives each step of a game its sounds, and each state its tune. */
export function GameSound({ session }: { session: Session }): null {
  const { content } = useApp();
  const soundtrack = useSoundtrack();
  useLayoutEffect(() => {
    if (!soundtrack) return undefined;
    const { mode } = session.game;
    soundtrack.arrive(mode, content, session.state);
    return session.listen((action, { state: after, events }) => {
      const isRealTime = ticksOf(action) !== undefined;
      soundtrack.hear(mode, { content, before: session.before, after, events, isRealTime });
    });
  }, [soundtrack, session, content]);
  return null;
}
