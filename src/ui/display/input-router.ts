import { meaningsOf } from "../../content/controls.js";
import type { Input, Key, Mouse } from "../../terminal/input.js";
import { keysBehind } from "../../terminal/layouts.js";
import { type Layout, rectOnScreen } from "./composer.js";
import { contains } from "./geometry.js";
import { act } from "./memory-ink.js";
import type { Binding } from "./widget.js";

interface Target extends Layout {
  readonly outlet: { invalidate(): void };
  bindings(): Binding[];
  interrupt(): void;
}

/** Hands input to the top layer: first to widgets that take it raw, then to a binding or the box under the mouse. */
export class InputRouter {
  constructor(private readonly target: Target) {}

  dispatch(input: Input): void {
    if (input.type === "focus" && !input.focused) this.target.interrupt();
    // Input is ignored while the window is too small to show the choice.
    if (this.target.tooSmall) return;
    let taken = false;
    act(() => {
      taken = this.target.listening().some((widget) => widget.input?.(input));
    });
    if (!taken && input.type === "key") this.press(input);
    if (!taken && input.type === "mouse") act(() => this.click(input));
    // A canvas may show what the input did without any state in React changing.
    this.target.outlet.invalidate();
  }

  private press(key: Key): void {
    if (key.phase === "release" || key.ctrl || key.alt) return;
    for (const pressed of keysBehind(key.key)) {
      const found = this.keyReader()(pressed);
      if (found) act(() => found.binding.run(found.name, key.shift));
    }
  }

  /** For raw input: which of these controls a key is. */
  meaningOf({ key }: Key, among: readonly string[]): string | undefined {
    return meaningsOf(this.target.settings.keys, among).get(keysBehind(key).at(-1) ?? key);
  }

  /** What any key would do now, and the name by which the binding knows it. */
  keyReader(
    bindings: Binding[] = this.target.bindings(),
  ): (key: string) => { binding: Binding; name: string } | undefined {
    const meanings = meaningsOf(
      this.target.settings.keys,
      bindings.flatMap(({ keys }) => keys),
    );
    return (key) => {
      const name = meanings.get(key);
      const binding = bindings.find(({ keys }) => name !== undefined && keys.includes(name));
      return binding && name !== undefined ? { binding, name } : undefined;
    };
  }

  private click(mouse: Mouse): void {
    if (mouse.phase !== "press") return;
    for (const widget of this.target.listening()) {
      const rect = widget.mouse && rectOnScreen(this.target, widget);
      if (!rect || !contains(rect, mouse.x, mouse.y)) continue;
      widget.mouse?.({ ...mouse, x: mouse.x - rect.x, y: mouse.y - rect.y });
      return;
    }
  }
}
