import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef, useSyncExternalStore } from "react";
import { type Keymap, keyOf, nameOfKey } from "../../content/controls.js";
import { dim, gold, joined, type Spans, spanWidth } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import type { Display } from "../display/display.js";
import { useDisplay, useWidget } from "../display/hooks.js";
import { ALWAYS, type Binding } from "../display/widget.js";
import { Line, useWidth } from "./line.js";

const ARROWS: Record<string, string> = { "↑": "up", "↓": "down", "←": "left", "→": "right" };
const GAP = "  ";

/** The labelled keys that work now. A key that an inner binding has taken is not listed twice. */
export function listedKeys(display: Display): Binding[] {
  const bindings = display.bindings();
  const read = display.input.keyReader(bindings);
  const works = (binding: Binding): boolean =>
    read(keyOf(display.settings.keys, binding.keys[0] ?? ""))?.binding === binding;
  return bindings.filter((binding) => binding.label && works(binding));
}

/** A binding's keys as the player has them now. */
export function keyName(keymap: Keymap, { keys, shown = keys.slice(0, 1) }: Binding): string {
  if (typeof shown === "string")
    return shown.replace(/[↑↓←→]/g, (arrow) => {
      const control = ARROWS[arrow] ?? "";
      return keys.includes(control) ? nameOfKey(keymap, control) : arrow;
    });
  const names = shown.map((name) => nameOfKey(keymap, name));
  return names.join(names.every(({ length }) => length === 1) ? "" : "/");
}

interface Hint {
  binding: Binding;
  text: Spans;
}

/** Back and help come last on every screen, and are never dropped. */
const LAST = ["escape", "help"];

/** The hints that fit the width. The others are dropped from the right. */
function fitting(display: Display, width: number): Hint[] {
  const hints = listedKeys(display).map((binding) => ({
    binding,
    text: [gold(keyName(display.settings.keys, binding)), " ", dim(binding.label)],
  }));
  const last = LAST.flatMap((key) => hints.filter(({ binding }) => binding.keys[0] === key));
  const others = hints.filter((hint) => !last.includes(hint));
  const all = (): Hint[] => [...others, ...last];
  while (others.length > 0 && spanWidth(lineOf(all())) > width) others.pop();
  return all();
}

function lineOf(hints: Hint[]): Spans {
  return joined(
    hints.map(({ text }) => text),
    GAP,
  );
}

/** The bottom line. Each key on it can be clicked. */
export function KeyBar(): ReactElement {
  const display = useDisplay();
  const width = useWidth() - 1;
  const box = useRef<DOMElement>(null);
  const shown = (): Hint[] => fitting(display, width);
  // This runs for every widget that mounts or changes, so it leaves the fitting to the render.
  useSyncExternalStore(display.watch, () =>
    JSON.stringify(
      listedKeys(display).map((binding) => [keyName(display.settings.keys, binding), binding.label]),
    ),
  );
  useWidget({
    layer: ALWAYS,
    box,
    mouse({ x, button }) {
      let end = 0;
      const clicked = shown().find(({ text }) => {
        end += spanWidth(text) + GAP.length;
        return x < end;
      })?.binding;
      if (button === "left") clicked?.run(clicked.keys[0] ?? "");
    },
  });
  return (
    <Box ref={box} flexShrink={0}>
      <Line text={[" ", lineOf(shown())]} background={THEME.band} />
    </Box>
  );
}
