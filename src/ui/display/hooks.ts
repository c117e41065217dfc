import { createContext, useContext, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import type { Input } from "../../terminal/input.js";
import type { Display } from "./display.js";
import type { Device } from "./settings.js";
import type { Binding, Widget } from "./widget.js";

export type Bindings = readonly (Binding | false | undefined)[];

export const DisplayContext = createContext<Display | undefined>(undefined);
export const LayerContext = createContext(0);

export function useDisplay(): Display {
  const display = useContext(DisplayContext);
  if (!display) throw new Error("A screen was mounted outside a display");
  return display;
}

export function useDevice(): Device {
  const display = useDisplay();
  return useSyncExternalStore(display.watch, () => display.device);
}

/** The size to lay a screen out in: never less than 80×24. */
export function useSize(): { columns: number; rows: number } {
  useDevice();
  const { width, height } = useDisplay().area;
  return { columns: width, rows: height };
}

/** Registers this component with the display for as long as it is mounted. */
export function useWidget(widget: Omit<Widget, "layer"> & { layer?: number }): void {
  const display = useDisplay();
  const layer = useContext(LayerContext);
  const latest = useRef<Widget>({ layer });
  useLayoutEffect(() => {
    latest.current = { layer, ...widget };
    display.widgets.add(latest);
    if (widget.bindings || widget.floats || widget.paint || widget.cursor !== undefined) display.notify();
  });
  useLayoutEffect(
    () => () => {
      display.widgets.delete(latest);
      const { bindings, floats } = latest.current;
      if (bindings || floats) display.notify();
    },
    [display],
  );
}

/** Keys that work while this component's layer is on top. The bottom line lists the labelled ones. */
export function useKeys(bindings: Bindings, outer = false): void {
  useWidget({ bindings: bindings.filter((binding) => !!binding), outer });
}

/** The keys of a whole screen or dialog. A part inside it, such as a menu, comes first. */
export function OuterKeys({ keys }: { keys: Bindings }): null {
  useKeys(keys, true);
  return null;
}

/** Raw input, before any binding: for real-time play and text fields. Return true to keep it. */
export function useRawInput(input: (input: Input) => boolean): void {
  useWidget({ input });
}

/** True while an overlay is on top of this component's layer. */
export function useCovered(): boolean {
  const display = useDisplay();
  const layer = useContext(LayerContext);
  return useSyncExternalStore(display.watch, () => display.topLayer() > layer);
}
