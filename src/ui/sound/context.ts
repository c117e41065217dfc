// How screens make sound. While it is off there is no soundtrack, and these hooks do nothing.
import { createContext, useContext, useLayoutEffect, useMemo, useRef } from "react";
import type { Fault } from "../../sound/faults.js";
import type { ShownPour } from "../../sound/hearing/pour.js";
import type { Condition, Soundtrack } from "../../sound/soundtrack.js";

/** Where sound can go. A command supplies it; screens that are mounted without one are silent. */
export interface SoundSource {
  /** `--mute` was given. */
  isForbidden: boolean;
  /** Loads the code of sound and starts it. Returns the way to stop. */
  open(onOpen: (soundtrack: Soundtrack) => void, onFault: (fault: Fault) => void): () => void;
  /** True the first time that it is ever asked, and never again. */
  takeOffer(): boolean;
}

export interface SoundState {
  soundtrack?: Soundtrack | undefined;
  /** Why nothing is heard, although the player may want sound. */
  trouble?: Fault | "forbidden" | undefined;
}

export const SoundSourceContext = createContext<SoundSource | undefined>(undefined);
export const SoundContext = createContext<SoundState>({});

export function useSoundtrack(): Soundtrack | undefined {
  return useContext(SoundContext).soundtrack;
}

/** Plays a cue now. */
export function useCue(): (id: string) => void {
  const soundtrack = useSoundtrack();
  return (id) => soundtrack?.play(id);
}

/** Plays a cue on mounting, and each time that `id` changes. */
export function useCueOf(id: string | false): void {
  const cue = useCue();
  const play = useRef(cue);
  play.current = cue;
  useLayoutEffect(() => void (id && play.current(id)), [id]);
}

/** Plays a cue again and again while mounted, `every` so many milliseconds. */
export function useRepeatedCue(id: string, every: number): void {
  const soundtrack = useSoundtrack();
  useLayoutEffect(() => soundtrack?.repeat(id, every), [soundtrack, id, every]);
}

export function useTune(id: string | false): void {
  const soundtrack = useSoundtrack();
  useLayoutEffect(() => void (id && soundtrack?.tune(id)), [soundtrack, id]);
}

export function useSoundCondition(condition: Condition, holds = true): void {
  const soundtrack = useSoundtrack();
  useLayoutEffect(() => (holds ? soundtrack?.begin(condition) : undefined), [soundtrack, condition, holds]);
}

/** Gives the function to call whenever more of a pour has been shown. What it led to is not heard until it is done. */
export function usePourSound(pour: ShownPour): () => void {
  const soundtrack = useSoundtrack();
  const first = useRef(pour);
  const hear = useMemo(() => soundtrack?.followPour(first.current) ?? (() => undefined), [soundtrack]);
  useSoundCondition("suspense", !pour.isDone());
  useLayoutEffect(hear, [hear]);
  return hear;
}
