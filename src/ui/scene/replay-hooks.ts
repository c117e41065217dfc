// How screens let a replay pace them. In ordinary play these hooks do nothing.
import { createContext, type RefObject, useContext, useLayoutEffect, useRef } from "react";

export interface ReplayControl {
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

export const ReplayContext = createContext<ReplayControl | undefined>(undefined);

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
  useListed(useContext(ReplayContext)?.shows, show);
}

/** Hands a real-time scene's ticks over to a replay. False in ordinary play. */
export function useReplayed(active: boolean, advance: (ticks: number) => void): boolean {
  const replay = useContext(ReplayContext);
  useListed(active ? replay?.scenes : undefined, advance);
  return replay !== undefined;
}
