import type { Field } from "../../../engine/night/fight/field.js";
import type { NightEvent } from "../../../engine/night/reduce.js";
import { PUFF_TICKS, type Puff } from "./field.js";

/** What one segment's events leave on the screen for a moment. */
export class Commentary {
  puffs: Puff[] = [];

  hear(events: readonly NightEvent[], { tick }: Field): void {
    if (this.puffs.length > 0) this.puffs = this.puffs.filter((puff) => tick - puff.tick < PUFF_TICKS);
    for (const event of events) {
      if (event.type === "character-defeated")
        this.puffs.push({ kind: event.character, x: event.x, y: event.y, tick });
    }
  }
}
