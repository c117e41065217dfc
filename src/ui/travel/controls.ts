import type { Press } from "../../engine/travel/body.js";
import type { Input } from "../../terminal/input.js";

/** What an input means on the lane. "nothing" is one of the lane's own that asks for no change. */
export function pressOf(input: Input, keyReleases: boolean): Press | "nothing" | undefined {
  if (input.type === "mouse") {
    const { button, phase } = input;
    if (button === "left") return phase === "press" ? "jump" : "nothing";
    // Old terminals do not say which button was let go. A drag shows that the button is still down.
    if (button === "right" || button === "none") return phase === "release" ? "release" : "hold";
    return undefined;
  }
  if (input.type !== "key" || input.ctrl || input.alt) return undefined;
  const { key, phase } = input;
  if (key === "space" || key === "up") return phase === "press" ? "jump" : "nothing";
  if (key !== "down") return undefined;
  if (!keyReleases) return "slide";
  return phase === "release" ? "release" : "hold";
}
