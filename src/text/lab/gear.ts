// The tools on the belt and the devices that can be moved or shut, apart from how they are shown.

import { entry } from "../../engine/entries.js";
import type { LabAction } from "../../engine/lab/actions.js";
import { moveRefusal, unplaced } from "../../engine/lab/board/scene.js";
import type { Point } from "../../engine/lab/physics/pixels.js";
import type { LabState } from "../../engine/lab/state.js";
import { targetOfTool, toolRefusal } from "../../engine/lab/tools.js";
import type { Spans } from "../spans.js";
import { dim, good, prose, warn } from "../spans.js";
import { THEME } from "../theme.js";
import { aboutDevice } from "./board.js";
import type { Choice, RunHandle } from "./choice.js";
import type { Describer } from "./describer.js";
import { aboutCard, aboutTool } from "./goods.js";

/** A tool or a device that is waiting for its place, or a tool for its vial. */
export type Pending = { tool: number; needs: "point" | "vial" } | { device: number; needs: "point" };

export function gearItems(
  words: Describer,
  { state, send }: RunHandle,
  ask: (pending: Pending) => unknown,
): Choice[] {
  const { content, t } = words;
  const devices = state.table.devices.flatMap((device, at): Choice[] => {
    const refusal = moveRefusal(content, state, at);
    const item: Choice = {
      id: `device ${at}`,
      label: { text: words.name(content.devices, device.id), colour: THEME.sky },
      right: dim(t("lab.key.place")),
      about: (width) => prose(aboutDevice(words, device), width),
      run: () => ask({ device: at, needs: "point" }),
    };
    return refusal ? [] : [item];
  });
  const switches = state.table.devices.flatMap((device, at): Choice[] => {
    const item: Choice = {
      id: `shut ${at}`,
      label: { text: words.name(content.devices, device.id), colour: THEME.sky },
      right: dim(t(device.shut ? "lab.key.open" : "lab.key.shut")),
      about: (width) => [
        ...prose(aboutDevice(words, device), width),
        ...prose(t("lab.about.shut"), width, THEME.dim),
      ],
      run: () => send({ type: "shut", device: at }),
    };
    return device.fixed ? [] : [item];
  });
  const tools = state.tools.map((id, tool): Choice => {
    const refusal = toolRefusal(content, state, { type: "use", tool });
    const needs = targetOfTool(entry(content.tools, id));
    return {
      id: `tool ${tool}`,
      label: words.name(content.tools, id),
      refusal: refusal && t.refusal(refusal),
      about: (width) => aboutTool(words, id, width),
      run: () => (needs ? ask({ tool, needs }) : send({ type: "use", tool })),
    };
  });
  return [...devices, ...tools, ...switches];
}

export function actionAt(pending: Pending, point: Point): LabAction {
  return "tool" in pending
    ? { type: "use", tool: pending.tool, ...point }
    : { type: "place", device: pending.device, ...point };
}

export function vialItems(words: Describer, { state, send }: RunHandle, tool: number): Choice[] {
  return state.table.hand.map((card, vial) => ({
    id: String(vial),
    label: words.card(card),
    about: (width) => aboutCard(words, state, card, width),
    run: () => send({ type: "use", tool, vial }),
  }));
}

/** The names of all that `gearItems` would let the player use now, and of the tools that wait for the next pour. */
export function gearNames(words: Describer, state: LabState): Spans[] {
  const { content } = words;
  const { devices, primed } = state.table;
  const waiting = unplaced(content, state);
  return [
    ...devices.flatMap((device, at): Spans[] => {
      if (device.fixed) return [];
      const name = words.name(content.devices, device.id);
      const canMove = !moveRefusal(content, state, at);
      if (canMove && waiting.includes(device))
        return [{ text: words.t("lab.place-it", { name }), colour: THEME.sky }];
      if (device.shut) return [warn(words.t("lab.open-it", { name }))];
      return [dim(words.t(canMove ? "lab.move-it" : "lab.shut-it", { name }))];
    }),
    ...(words.shows("lab.tools") ? state.tools : []).map((id) => words.name(content.tools, id)),
    ...primed.map((id) => good(`${words.name(content.tools, id)}✓`)),
  ];
}
