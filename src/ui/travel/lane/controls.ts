import type { Press } from "../../../engine/travel/state.js";
import type { Input } from "../../../terminal/input.js";
import type { Display } from "../../display/display.js";

/** What an input means on the lane. "nothing" is one of the lane's own that asks for no change. */
export function pressOf(input: Input, display: Display): Press | "nothing" | undefined {
  if (input.type === "mouse") {
    const { button, phase } = input;
    if (button === "left") return phase === "press" ? "jump" : "nothing";
    // Old terminals do not say which button was let go. A drag shows that the button is still down.
    if (button === "right" || button === "none") return phase === "release" ? "release" : "hold";
    return undefined;
  }
  if (input.type !== "key" || input.ctrl || input.alt) return undefined;
  const { phase } = input;
  const control = display.input.meaningOf(input, ["travel.slide", "travel.jump"]);
  if (control === "travel.jump") return phase === "press" ? "jump" : "nothing";
  if (control !== "travel.slide") return undefined;
  if (!display.device.keyReleases) return "slide";
  return phase === "release" ? "release" : "hold";
}
