// Tools, devices and the cursor, by column and row. Both count from 1 here.

import type { Scene } from "../../engine/lab/aim.js";
import { standing } from "../../engine/lab/board/scene.js";
import { HEIGHT, WIDTH } from "../../engine/lab/physics/grid.js";
import type { Point } from "../../engine/lab/physics/pixels.js";
import type { LabState, PlacedFind } from "../../engine/lab/state.js";
import { fromTheLeft, sightingLines } from "../../text/lab/board.js";
import type { RunHandle } from "../../text/lab/choice.js";
import type { Describer } from "../../text/lab/describer.js";
import type { Pending } from "../../text/lab/gear.js";
import { actionAt, gearItems, gearNames, vialItems } from "../../text/lab/gear.js";
import { joined } from "../../text/spans.js";
import { WIDE } from "../spoken.js";
import type { Option, Talk } from "../talk.js";
import { placeOf } from "./beaker.js";
import { inBrief, inFull } from "./options.js";

/** Offers the finds of a scene as places, and any other place by its numbers. */
function choosePlace(
  talk: Talk,
  words: Describer,
  scene: Scene,
  pointOf: (find: PlacedFind) => Point,
  pick: (point: Point) => unknown,
): Promise<boolean> {
  const { t } = words;
  async function byHand(): Promise<void> {
    const column = await talk.number(t("plain.lab.which-column"), 1, WIDTH);
    const row = column && (await talk.number(t("plain.lab.which-row"), 1, HEIGHT));
    if (column && row) pick({ x: column - 1, y: row - 1 });
  }
  const finds = fromTheLeft(scene).flatMap(([, find]) =>
    find.freed ? [] : { label: placeOf(words, scene, find), run: () => pick(pointOf(find)) },
  );
  return talk.browse({
    lines: [t("plain.lab.which-place")],
    options: [...finds, { label: t("plain.lab.other-place"), run: byHand }],
  });
}

const onFind = ({ x, y }: PlacedFind): Point => ({ x, y: y + 1 });

export function inspectOption(talk: Talk, words: Describer, state: LabState, scene: Scene): Option {
  const look = (point: Point): void => talk.say(...sightingLines(words, state, scene, point, WIDE));
  return { label: words.t("lab.inspect"), run: () => choosePlace(talk, words, scene, onFind, look) };
}

export function gearOption(talk: Talk, words: Describer, run: RunHandle): Option | false {
  const { table } = run.state;
  function ask(pending: Pending): Promise<boolean> {
    if (pending.needs === "vial")
      return talk.browse({
        lines: [words.t("lab.which-vial")],
        options: vialItems(words, run, pending.tool).map(inBrief),
      });
    const device = "device" in pending ? table.devices[pending.device] : undefined;
    const pointOf = device
      ? ({ x }: PlacedFind): Point => standing(words.content, table.beaker, device.id, x + 1, false)
      : onFind;
    return choosePlace(talk, words, table, pointOf, ({ x, y }) => run.send(actionAt(pending, { x, y })));
  }
  const items = gearItems(words, run, ask);
  const label = words.t("lab.gear");
  return (
    items.length > 0 && {
      label,
      facts: [joined(gearNames(words, run.state), ", ")],
      run: () => talk.browse({ lines: [label], options: items.map(inFull) }),
    }
  );
}
