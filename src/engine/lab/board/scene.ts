// A board as the rules in force set it out.
import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { prepared, type Scene } from "../aim.js";
import type { LabContent } from "../content.js";
import { lawsOf } from "../laws.js";
import { WIDTH } from "../physics/grid.js";
import type { Draft, LabState, TableDevice } from "../state.js";
import type { Laws } from "../vocabulary.js";
import { floorUnder, isEmpty, isGem, lookInto } from "./finds.js";

/** Pixels between devices that have yet to be placed. */
const APART = 9;

/** A device at its usual height in this column. */
export function standing(
  content: LabContent,
  beaker: string,
  id: string,
  x: number,
  fixed: boolean,
): TableDevice {
  const floor = floorUnder(content, beaker, { x, y: 0 });
  return { id, x, y: Math.min(floor, entry(content.devices, id).hangs ?? floor), fixed };
}

/** With the deposits, the devices and the prospected gem that these laws add. */
export function sceneOf(content: LabContent, laws: Laws, layout: Scene): Scene {
  const beaker = laws.deposit.reduce(
    (sofar, deposit) => prepared(content, laws, sofar, deposit, deposit.x),
    layout.beaker,
  );
  const prospected = laws.prospect ? layout.finds.find((find) => !isGem(content, find)) : undefined;
  // Those that the player puts start side by side, so that each can be seen.
  const devices = laws.device.map(({ id, x }, at) =>
    standing(content, beaker, id, x ?? (WIDTH / 2 + at * APART) % WIDTH, x !== undefined),
  );
  return {
    beaker,
    finds: layout.finds.map((find) => (find === prospected ? { ...find, id: content.labRules.gem } : find)),
    devices: [...layout.devices, ...devices],
  };
}

/** Why this device cannot be moved at all. */
export function moveRefusal(content: LabContent, state: LabState, device: number): Refusal | undefined {
  const { devices, moves } = state.table;
  if (devices[device]?.fixed !== false) return refuse("lab-no-device");
  return moves.length > 0 && !lawsOf(content, state).roaming ? refuse("lab-device-set") : undefined;
}

export function placeRefusal(
  content: LabContent,
  state: LabState,
  device: number,
  x: number,
  y = 0,
): Refusal | undefined {
  const hasRoom = isEmpty(lookInto(content, state.table.beaker)(x, y));
  return moveRefusal(content, state, device) ?? (hasRoom ? undefined : refuse("lab-no-room"));
}

export function place(
  { content, state }: Draft,
  device: number,
  x: number,
  y: number | undefined,
): Refusal | undefined {
  const { devices, beaker } = state.table;
  const refusal = placeRefusal(content, state, device, x, y);
  const id = devices[device]?.id;
  if (refusal || id === undefined) return refusal;
  devices[device] = y === undefined ? standing(content, beaker, id, x, false) : { id, x, y, fixed: false };
  return undefined;
}

/** In the shop: the next board as the round's rules will set it out. */
export function nextScene(content: LabContent, state: LabState): Scene | undefined {
  return state.next ? sceneOf(content, lawsOf(content, { ...state, phase: "round" }), state.next) : undefined;
}
