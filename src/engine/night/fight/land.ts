import { entry } from "../../entries.js";
import { memoUnder } from "../../memo.js";
import type { ClimbContent } from "../climb/content.js";
import { PX, VIEW } from "./space.js";

export const TILE = 4 * PX;
export const TILES_A_SCREEN = VIEW.w / TILE;
/** Ground, a ledge to jump through, thorns, and a stray enemy. */
export const TILE_MARKS = "#=^e .";

/** A route's ground, by column of tiles. Heights are those of the surface; a ledge of 0 is none. */
export interface Land {
  ground: number[];
  ledge: number[];
  mark: string[];
}

export const landOf = memoUnder((content: ClimbContent, route: readonly string[]): Land => {
  const land: Land = { ground: [], ledge: [], mark: [] };
  for (const id of route) {
    const { map } = entry(content.terrains, id);
    for (let column = 0; column < TILES_A_SCREEN; column++) {
      const tiles = map.map((row) => row[column] ?? " ").reverse();
      land.ground.push((tiles.lastIndexOf("#") + 1) * TILE);
      land.ledge.push((tiles.lastIndexOf("=") + 1) * TILE);
      land.mark.push(tiles.find((tile) => tile === "^" || tile === "e") ?? "");
    }
  }
  return land;
});

export function columnAt(land: Land, x: number): number {
  return Math.max(0, Math.min(land.ground.length - 1, (x / TILE) | 0));
}

export function groundAt(land: Land, x: number): number {
  return land.ground[columnAt(land, x)] ?? 0;
}

/** What something at this height would come down on. */
export function floorAt(land: Land, x: number, y: number): number {
  const column = columnAt(land, x);
  const ledge = land.ledge[column] ?? 0;
  return Math.max(land.ground[column] ?? 0, ledge <= y ? ledge : 0);
}
