import { z } from "zod";
import { HORIZONS } from "../../../engine/night/climb/content.js";
import { colour, glyph, id, keyword, problem, reference, sprite } from "../../fields.js";
import { list } from "../../system.js";

export const scenery = z.strictObject({
  sky: z.array(colour).min(1),
  dawn: z.array(colour).min(1).optional(),
  horizon: keyword("horizon", HORIZONS).optional(),
  ridge: colour,
  soil: colour,
  turf: colour,
  ledge: colour,
  glyphs: z.string().refine((value) => /^[ -~]{2}$/.test(value), problem("night-glyphs")),
  moon: reference("looks"),
  props: z.array(reference("looks")).min(1),
  weather: z.strictObject({
    glyph,
    colour,
    drift: z.int().min(-99).max(99),
    fall: z.int().min(-99).max(99),
  }),
});

const pictures = list(z.strictObject({ id, sprite }));

export const artSections = {
  looks: pictures,
  figures: pictures,
  cardIcons: pictures,
  nightScenery: list(scenery.extend({ id })),
};
