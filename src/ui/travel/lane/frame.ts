import type { Content } from "../../../content/systems/index.js";
import type { Scenery } from "../../../content/systems/travel/scenery.js";
import type { Sprite } from "../../../engine/entries.js";
import type { TravelStage } from "../../../engine/travel/content.js";
import type { Survey } from "../../../engine/travel/course.js";
import type { Attempt, Run, TravelEvent, WorldTour } from "../../../engine/travel/state.js";
import type { Scene } from "../../scene/scene.js";

export interface Happening {
  event: TravelEvent;
  tick: number;
}

/** All that one picture of the lane is made from. */
export interface LanePicture {
  content: Content;
  run: Run;
  world: WorldTour | null;
  /** The run that is being raced. */
  ghost: Attempt | undefined;
  /** Replaces the runner's own colours. */
  clothes: Sprite["palette"] | undefined;
  /** The latest events, oldest first. */
  happenings: Happening[];
  /** How far the scenery has scrolled, in pixels. */
  scroll: number;
  plain: boolean;
  /** Nothing shakes or flashes. */
  calm: boolean;
  /** Ticks since the run ended. */
  afterwards: number;
}

export interface Frame extends LanePicture {
  scene: Scene;
  scenery: Scenery;
  stage: TravelStage;
  survey: Survey;
  /** The pixels of the course that the runner is at, and that are at the left edge. */
  here: number;
  camera: number;
  /** The pixel row of the street at this pixel of the course. */
  groundAt(x: number): number;
}

/** The ticks since the latest such event, or infinity. */
export function ticksSince(
  { happenings, run, afterwards }: LanePicture,
  ...types: TravelEvent["type"][]
): number {
  const latest = happenings.findLast(({ event }) => types.includes(event.type));
  return latest ? run.tick + afterwards - latest.tick : Number.POSITIVE_INFINITY;
}
