// How each city looks. The rules never read this.
import { z } from "zod";
import type { Sprite, Text } from "../../../engine/entries.js";
import { colour, count, keyword, positive, reference, sprite, text } from "../../fields.js";

const HORIZONS = ["towers", "hills", "peaks"] as const;

/** A row of pictures that repeats. */
export interface Layer {
  /** Percent of the runner's speed. */
  pace: number;
  /** Pixels before it repeats. */
  every: number;
  /** `lift` is in cells above the layer's own ground. */
  props: { art: Sprite; at: number[]; lift: number }[];
}

export type Obstacles = Record<"low" | "tall" | "hanging", { name: Text; art: Sprite }> & {
  pit: { name: Text; colour: number };
};

export interface Scenery {
  /** The stage's id. */
  id: string;
  /** Bands, top first. */
  sky: number[];
  horizon: { shape: (typeof HORIZONS)[number]; height: number; colour: number; lights?: number | undefined };
  /** Behind the horizon, on it, and along the street. */
  heavens?: Layer | undefined;
  landmarks: Layer;
  roadside: Layer;
  /** The band behind the runner, top first. */
  street: number[];
  ground: { top: number; fill: number; marks: number };
  /** The colour of the upper lane's roofs. */
  roof?: number | undefined;
  /** The pursuer of a chase, or one tile of the floor of a ride. */
  finale?: Sprite | undefined;
  obstacles: Obstacles;
  /** These take the place of `obstacles` in the finale. */
  finaleObstacles?: Obstacles | undefined;
}

const layer: z.ZodType<Layer> = z.strictObject({
  pace: count.max(100),
  every: positive.min(8),
  props: z.array(z.strictObject({ art: sprite, at: z.array(count).min(1), lift: count.default(0) })),
});

const obstacle = z.strictObject({ name: text(), art: sprite });

const obstacles = z.strictObject({
  low: obstacle,
  tall: obstacle,
  hanging: obstacle,
  pit: z.strictObject({ name: text(), colour }),
});

export const scenery: z.ZodType<Scenery> = z.strictObject({
  id: reference("travelStages"),
  sky: z.array(colour).min(1),
  horizon: z.strictObject({
    shape: keyword("horizon", HORIZONS),
    height: positive.max(26),
    colour,
    lights: colour.optional(),
  }),
  heavens: layer.optional(),
  landmarks: layer,
  roadside: layer,
  street: z.array(colour).min(1),
  ground: z.strictObject({ top: colour, fill: colour, marks: colour }),
  roof: colour.optional(),
  finale: sprite.optional(),
  obstacles,
  finaleObstacles: obstacles.optional(),
});
