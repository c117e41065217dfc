// What screens owe to a replay. In ordinary play there is no projection, and these hooks do nothing.
import { createContext, type RefObject, useContext, useLayoutEffect, useRef } from "react";

export interface Projection {
  /** Multiplies the pace of every loop. */
  speed: number;
  /** Real-time scenes, to be run on by the replay in place of their own loop. */
  scenes: Set<RefObject<(ticks: number) => void>>;
  shows: Set<RefObject<Show>>;
}

/** Something that plays once, such as a pour or a roll. */
interface Show {
  playing: boolean;
  /** It stays up in place of the next screen until a key is pressed. */
  lingers?: boolean;
}

export const ProjectionContext = createContext<Projection | undefined>(undefined);

function useListed<T>(list: Set<RefObject<T>> | undefined, value: T): void {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
    list?.add(latest);
    return () => void list?.delete(latest);
  });
}

/** A replay does not go on to its next step while a show is playing. */
export function useShow(show: Show): void {
  useListed(useContext(ProjectionContext)?.shows, show);
}

/** Hands a real-time scene's ticks over to a replay. False in ordinary play. */
export function useProjected(active: boolean, advance: (ticks: number) => void): boolean {
  const projection = useContext(ProjectionContext);
  useListed(active ? projection?.scenes : undefined, advance);
  return projection !== undefined;
}
