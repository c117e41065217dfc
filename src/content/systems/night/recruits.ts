import { z } from "zod";
import type { Sprite } from "../../../engine/entries.js";
import type { RecruitContent } from "../../../engine/recruits/index.js";
import { count, id, percent, positive, problem, reference, sprite, text } from "../../fields.js";
import { type ContentSystem, list, table } from "../../system.js";

const fitsItsRow = ({ pixels, ascii }: Sprite): boolean =>
  pixels.length <= 8 && ascii.length <= 4 && [...pixels, ...ascii].every((row) => row.length <= 10);

export const recruitSections: ContentSystem<RecruitContent>["sections"] = {
  recruitRules: table(
    z.strictObject({
      skill: id,
      joinHp: positive,
      partySize: positive.max(3),
      hungryAfter: positive,
      leavesAfter: positive,
      morning: count.max(23),
      expStep: positive,
      hpPerLevel: count,
      topLevel: positive.max(99),
    }),
  ),
  recruitable: list(
    z.strictObject({
      id,
      name: text(),
      about: text(),
      portrait: sprite.refine(fitsItsRow, problem("recruits-portrait")),
      chance: count.max(100),
      hp: positive,
      actions: z.array(z.strictObject({ action: reference("weapons"), level: positive.default(1) })),
    }),
  ),
  supplies: list(
    z.strictObject({
      id,
      name: text(),
      about: text(),
      price: count,
      drops: count,
      meal: z.boolean().default(false),
      heals: percent.default(0),
      exp: count.default(0),
    }),
  ),
};
