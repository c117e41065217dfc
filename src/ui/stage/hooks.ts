import { createContext, useContext, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import type { Input } from "../../terminal/input.js";
import type { Actor, Binding, Device, Stage } from "./stage.js";

export type Bindings = readonly (Binding | false | undefined)[];

export const StageContext = createContext<Stage | undefined>(undefined);
export const LayerContext = createContext(0);

export function useStage(): Stage {
  const stage = useContext(StageContext);
  if (!stage) throw new Error("A screen was mounted outside a stage");
  return stage;
}

export function useDevice(): Device {
  const stage = useStage();
  return useSyncExternalStore(stage.watch, () => stage.device);
}

/** The size to lay a screen out in: never less than 80×24. */
export function useSize(): { columns: number; rows: number } {
  useDevice();
  const { width, height } = useStage().area;
  return { columns: width, rows: height };
}

/** Puts this component on the stage for as long as it is mounted. */
export function useActor(actor: Omit<Actor, "layer"> & { layer?: number }): void {
  const stage = useStage();
  const layer = useContext(LayerContext);
  const latest = useRef<Actor>({ layer });
  useLayoutEffect(() => {
    latest.current = { layer, ...actor };
    stage.actors.add(latest);
    if (actor.bindings || actor.floats || actor.paint || actor.cursor !== undefined) stage.notify();
  });
  useLayoutEffect(
    () => () => {
      stage.actors.delete(latest);
      const { bindings, floats } = latest.current;
      if (bindings || floats) stage.notify();
    },
    [stage],
  );
}

/** Keys that work while this component's layer is on top. The bottom line lists the labelled ones. */
export function useKeys(bindings: Bindings, outer = false): void {
  useActor({ bindings: bindings.filter((binding) => !!binding), outer });
}

/** The keys of a whole screen or dialog. A part inside it, such as a menu, comes first. */
export function OuterKeys({ keys }: { keys: Bindings }): null {
  useKeys(keys, true);
  return null;
}

/** Raw input, before any binding: for real-time play and text fields. Return true to keep it. */
export function useRawInput(input: (input: Input) => boolean): void {
  useActor({ input });
}

/** True while an overlay is on top of this component's layer. */
export function useCovered(): boolean {
  const stage = useStage();
  const layer = useContext(LayerContext);
  return useSyncExternalStore(stage.watch, () => stage.topLayer() > layer);
}
