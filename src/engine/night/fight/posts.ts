// The places besides the hero's hand that a weapon can fire from: a twin, a stand, a jump and the party.
import { SECOND } from "../../time.js";
import type { Arm } from "../climb/build.js";
import type { Field } from "./field.js";
import type { Fight } from "./fight.js";
import { type Box, VIEW } from "./space.js";

/** The colon keeps these apart from a party member's id, which is the name of its post. */
export const [TWIN, STAND, HOP] = [":twin", ":stand", ":hop"];
export const STAND_LASTS = 6 * SECOND;

/** Where a post is now. Undefined once it has gone. */
export function placeOfPost({ hero, camera, stand, tick, allies }: Field, post: string): Box | undefined {
  const { x, y, w, h } = hero;
  if (post === TWIN) return { x: 2 * camera + VIEW.w - x, y, w, h };
  if (post === STAND) return stand && tick < stand.until ? { x: stand.x, y: stand.y, w, h } : undefined;
  return allies.find(({ id, hp }) => id === post && hp > 0);
}

/** Each post that a weapon may have, with the percent of its damage that it deals from there. */
export function postsOf({ allies }: Field, { stats }: Arm): [post: string, share: number][] {
  const posts: [string, number][] = stats.lend > 0 ? allies.map(({ id }) => [id, stats.lend]) : [];
  if (stats.twin > 0) posts.push([TWIN, stats.twin]);
  if (stats.stand > 0) posts.push([STAND, stats.stand]);
  return posts;
}

export function leaveStand({ field, build }: Fight): void {
  if (build.weapons.some(({ stats }) => stats.stand > 0))
    field.stand = { x: field.hero.x, y: field.hero.y, until: field.tick + STAND_LASTS };
}
