import { z } from "zod";
import { type GossipArgs, OUTCOMES, type Villager } from "../../../engine/night/climb/content.js";
import { CAUSES } from "../../../engine/night/fight/field.js";
import { conditionOf, id, keyword, oneOrMany, range, reference, text } from "../../fields.js";

const when = conditionOf<GossipArgs>({
  outcome: keyword("night-outcome", OUTCOMES),
  by: id,
  boss: z.boolean(),
  cause: oneOrMany(keyword("night-cause", [...CAUSES, "quit"])),
  stage: reference("nightStages"),
  dashReady: z.boolean(),
  level: range,
  deaths: range,
});

export const villager: z.ZodType<Villager> = z.strictObject({
  id,
  name: text(),
  lines: z
    .array(
      z.strictObject({
        when: when.optional(),
        text: text({ killer: "text", stage: "text", level: "number" }),
      }),
    )
    .min(1),
});
