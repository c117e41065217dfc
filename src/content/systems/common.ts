import { z } from "zod";
import type { DiceRules } from "../../engine/dice.js";
import type { Sprite } from "../../engine/entries.js";
import { id, percent, sprite, text } from "../fields.js";
import { type ContentSystem, table } from "../system.js";
import type { Messages } from "../translator.js";

export interface CommonContent {
  messages: Messages;
  dice: DiceRules;
  /** Pictures that belong to a screen and not to one entry. */
  art: Record<string, Sprite>;
}

export const common: ContentSystem<CommonContent> = {
  sections: {
    messages: table(z.record(id, text("message")), { asWritten: true }),
    dice: table(z.strictObject({ averageStat: percent, minChance: percent, maxChance: percent })),
    art: table(z.record(id, sprite)),
  },
};
