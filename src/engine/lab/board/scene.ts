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

/** Where devices wait, shut, until they are placed. */
const PARKING = [2, WIDTH - 3, 10, WIDTH - 11];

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
  const devices = laws.device.map(({ id, x }, at) =>
    x === undefined
      ? { ...standing(content, beaker, id, PARKING[at % PARKING.length] ?? 0, false), shut: true }
      : standing(content, beaker, id, x, true),
  );
  return {
    beaker,
    finds: layout.finds.map((find) => (find === prospected ? { ...find, id: content.labRules.gem } : find)),
    devices: [...layout.devices, ...devices],
  };
}

/** The devices on the table that are still shut where the round set them out. */
export function unplaced(content: LabContent, state: LabState): TableDevice[] {
  const { board, devices } = state.table;
  const start = board ? sceneOf(content, lawsOf(content, state), board).devices : [];
  return devices.filter(({ x, y, shut }, at) => shut && x === start[at]?.x && y === start[at]?.y);
}

/** Why this device cannot be moved at all. */
export function moveRefusal(content: LabContent, state: LabState, device: number): Refusal | undefined {
  const { devices, nudged } = state.table;
  if (devices[device]?.fixed !== false) return refuse("lab-no-device");
  return nudged && !lawsOf(content, state).roaming ? refuse("lab-device-set") : undefined;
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
  const { devices, beaker, moves } = state.table;
  const refusal = placeRefusal(content, state, device, x, y);
  const old = devices[device];
  if (refusal || !old) return refusal;
  state.table.nudged = moves.length > 0;
  devices[device] =
    y === undefined ? standing(content, beaker, old.id, x, false) : { id: old.id, x, y, fixed: false };
  return undefined;
}

export function shut({ state }: Draft, device: number): Refusal | undefined {
  const { devices } = state.table;
  const old = devices[device];
  if (old?.fixed !== false) return refuse("lab-no-device");
  devices[device] = { ...old, shut: !old.shut };
  return undefined;
}

/** In the shop: the next board as the round's rules will set it out. */
export function nextScene(content: LabContent, state: LabState): Scene | undefined {
  return state.next ? sceneOf(content, lawsOf(content, { ...state, phase: "round" }), state.next) : undefined;
}
