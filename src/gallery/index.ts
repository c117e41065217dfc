import { MODES } from "../engine/game.js";
import type { Exhibit, Exhibits } from "./exhibit.js";

export const WINGS = ["app", ...MODES, "premises", "recruits", "preview", "replay"] as const;
export type Wing = (typeof WINGS)[number];

const LOAD: Record<Wing, () => Promise<{ exhibits: Exhibits }>> = {
  app: () => import("./app.js"),
  campaign: () => import("./campaign.js"),
  premises: () => import("./premises.js"),
  lab: () => import("./lab.js"),
  travel: () => import("./travel.js"),
  night: () => import("./night.js"),
  recruits: () => import("./recruits.js"),
  preview: () => import("./preview.js"),
  replay: () => import("./replay.js"),
};

export interface Hung extends Exhibit {
  /** Such as `lab/treating-a-vial`. */
  id: string;
  name: string;
}

const slug = (name: string): string => name.toLowerCase().replaceAll("'", "").replace(/\W+/g, "-");

/** Every screen of the game, or of these wings. */
export async function gallery(wings: readonly Wing[] = WINGS): Promise<Hung[]> {
  const loaded = await Promise.all(
    wings.map(async (wing) =>
      Object.entries((await LOAD[wing]()).exhibits).map(([name, exhibit]) => ({
        ...exhibit,
        name,
        id: `${wing}/${slug(name)}`,
      })),
    ),
  );
  return loaded.flat();
}

/** Released ids of screens that have since moved to another wing. */
const MOVED = new Map([
  ["campaign/staff", "premises/part-timers"],
  ["campaign/letting-someone-go", "premises/letting-someone-go"],
  ["campaign/branches", "premises/branches"],
  ["campaign/a-branch", "premises/a-branch"],
  ["campaign/closing-a-branch", "premises/closing-a-branch"],
]);

export function currentId(id: string): string {
  return MOVED.get(id) ?? id;
}
