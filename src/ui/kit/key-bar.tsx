import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef, useSyncExternalStore } from "react";
import { useActor, useStage } from "../stage/hooks.js";
import { ALWAYS, type Binding, type Stage } from "../stage/stage.js";
import { THEME } from "../theme.js";
import { Line, useWidth } from "./line.js";
import { dim, gold, joined, type Spans, spanWidth } from "./spans.js";

const KEY_NAMES: Record<string, string> = {
  up: "↑",
  down: "↓",
  left: "←",
  right: "→",
  enter: "Enter",
  escape: "Esc",
  space: "Space",
  tab: "Tab",
};
const GAP = "  ";

/** The labelled keys that work now. A key that an inner binding has taken is not listed twice. */
export function listedKeys(stage: Stage): Binding[] {
  const bindings = stage.bindings();
  const works = (binding: Binding): boolean =>
    bindings.find(({ keys }) => keys.includes(binding.keys[0] ?? "")) === binding;
  return bindings.filter((binding) => binding.label && works(binding));
}

export function keyName({ keys: [first = ""], shown }: Binding): string {
  return shown ?? KEY_NAMES[first] ?? first;
}

function hint(binding: Binding): Spans {
  return [gold(keyName(binding)), " ", dim(binding.label)];
}

/** What does not fit is dropped from the end, but never help, which lists every key. */
function fitting(bindings: Binding[], width: number): Binding[] {
  const isHelp = ({ keys }: Binding): boolean => keys.includes("?");
  const others = bindings.filter((binding) => !isHelp(binding));
  const all = (): Binding[] => [...others, ...bindings.filter(isHelp)];
  while (others.length > 0 && spanWidth(joined(all().map(hint), GAP)) > width) others.pop();
  return all();
}

/** The bottom line. Each key on it can be clicked. */
export function KeyBar(): ReactElement {
  const stage = useStage();
  const width = useWidth() - 1;
  const box = useRef<DOMElement>(null);
  const shown = (): Binding[] => fitting(listedKeys(stage), width);
  useSyncExternalStore(stage.watch, () => JSON.stringify(shown().map(hint)));
  useActor({
    layer: ALWAYS,
    box,
    mouse({ x, button }) {
      let end = 0;
      const clicked = shown().find((binding) => {
        end += spanWidth(hint(binding)) + GAP.length;
        return x < end;
      });
      if (button === "left") clicked?.run(clicked.keys[0] ?? "");
    },
  });
  return (
    <Box ref={box} flexShrink={0}>
      <Line text={[" ", joined(shown().map(hint), GAP)]} background={THEME.band} />
    </Box>
  );
}
