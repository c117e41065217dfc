// A cursor in the beaker: to look at a pixel, or to choose where a tool or a device goes.

import type { ReactElement } from "react";
import { useState } from "react";
import { entry } from "../../engine/entries.js";
import type { Scene } from "../../engine/lab/aim.js";
import { floorUnder } from "../../engine/lab/board/finds.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import { standing } from "../../engine/lab/board/scene.js";
import type { LabContent, Tool } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { HEIGHT, WIDTH } from "../../engine/lab/physics/grid.js";
import type { Point } from "../../engine/lab/physics/pixels.js";
import { areaOf } from "../../engine/lab/physics/strokes.js";
import { clamp } from "../../engine/numbers.js";
import type { Mouse } from "../../terminal/input.js";
import {
  aboutDevice,
  boardName,
  findLines,
  fromTheLeft,
  legendLines,
  matchesOn,
  shownOutlook,
  sightingLines,
} from "../../text/lab/board.js";
import { chainLines } from "../../text/lab/chain.js";
import type { RunHandle } from "../../text/lab/choice.js";
import type { Pending } from "../../text/lab/gear.js";
import { actionAt } from "../../text/lab/gear.js";
import { dim, flow, heading, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import type { Binding } from "../display/widget.js";
import { useT } from "../host.js";
import { Lines } from "../kit/line.js";
import { Screen, useLookKey } from "../kit/screen.js";
import type { Surface } from "../scene/surface.js";
import type { Glass } from "./beaker.js";
import { Bench, useLayout, useResting } from "./bench.js";
import { forecastOf, paintForecast } from "./forecast.js";
import { paintCursor, paintFurniture } from "./markers.js";
import { useDescriber } from "./use-describer.js";

/** The rows for the likely chain while a device is placed. */
const CHAIN_ROWS = 8;

const STEPS: Record<string, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

export interface Cursor {
  point: Point;
  keys: Binding[];
  /** A click moves the cursor, and a second click there calls `onPick`. */
  onMouse(mouse: Mouse): void;
}

/** The one after `at` in a ring, or with `back` the one before. `at` is -1 before any has been chosen. */
export const turned = (count: number, at: number, back = false): number =>
  back ? (Math.max(0, at) + count - 1) % count : (at + 1) % count;

/** The jump key goes round `stops`. */
export function useCursor(
  glass: Glass,
  start: Point,
  stops: readonly Point[],
  onPick: (point: Point) => void,
): Cursor {
  const t = useT();
  const [point, setPoint] = useState(start);
  const moveTo = ({ x, y }: Point): void =>
    setPoint({ x: clamp(x, 0, WIDTH - 1), y: clamp(y, 0, HEIGHT - 1) });
  const move: Binding = {
    keys: Object.keys(STEPS),
    shown: "←↑↓→",
    label: t("lab.key.cursor"),
    run(key, shift) {
      const { x, y } = STEPS[key] ?? { x: 0, y: 0 };
      const stride = shift ? 6 : 1;
      moveTo({ x: point.x + x * stride, y: point.y + y * stride * (glass.scale === 1 ? 2 : 1) });
    },
  };
  const jump: Binding = {
    keys: ["lab.jump"],
    label: t("lab.key.jump"),
    run: (_key, shift) =>
      moveTo(
        stops[
          turned(
            stops.length,
            stops.findIndex(({ x, y }) => x === point.x && y === point.y),
            shift,
          )
        ] ?? point,
      ),
  };
  return {
    point,
    keys: stops.length > 0 ? [move, jump] : [move],
    onMouse({ x, y, button }) {
      const clicked = { x: glass.xAt(x), y: glass.yAt(y) };
      if (button !== "left") return;
      if (clicked.x === point.x && clicked.y === point.y) onPick(point);
      else moveTo(clicked);
    },
  };
}

interface PointerProps extends RunHandle {
  /** The table, or in the shop the next board. */
  scene: Scene;
  /** Without it, the cursor only looks. */
  pending?: Pending | undefined;
  /** The pour being aimed. It is forecast with the device where the cursor holds it. */
  pour?: Pour;
  onClose(): void;
}

/** Where a tool starts for a find: a drill at the top of what is in the way, and the others at the find. */
function startFor(content: LabContent, { beaker }: Scene, tool: Tool | undefined, { x, y }: Point): Point {
  const digs = tool?.stroke?.shape === "column" && tool.stroke.act === "replace";
  return { x, y: digs ? Math.min(y, floorUnder(content, beaker, { x, y: 0 })) + 1 : y + 1 };
}

export function Pointer({ state, send, scene, pending, pour, onClose }: PointerProps): ReactElement {
  const { content, t, words } = useDescriber();
  const layout = useLayout();
  const { glass, width, rows } = layout;
  const contents = useResting(content, scene.beaker);
  const [notice, setNotice] = useState<string>();
  const tool =
    pending && "tool" in pending ? entry(content.tools, state.tools[pending.tool] ?? "") : undefined;
  const device = pending && "device" in pending ? scene.devices[pending.device] : undefined;
  const finds = fromTheLeft(scene).flatMap(([, find]) => (find.freed ? [] : find));
  const over = finds.map(({ x }) => x + 1);
  const between = over.slice(1).map((x, at) => (x + (over[at] ?? x)) >> 1);
  const stops = device
    ? [...new Set([...over, ...between, ...(pour ? [pour.x] : [])])]
        .sort((a, b) => a - b)
        .map((x) => standing(content, scene.beaker, device.id, x, false))
    : [...finds.map((find) => startFor(content, scene, tool, find)), ...(tool ? [] : scene.devices)];

  function pick({ x, y }: Point): void {
    const outcome = pending && send(actionAt(pending, { x, y }));
    if (outcome?.ok === false) setNotice(t.refusal(outcome));
    else if (outcome) onClose();
  }
  const { point, keys, onMouse } = useCursor(
    glass,
    (device && !device.shut ? device : stops[0]) ?? device ?? { x: WIDTH / 2, y: HEIGHT - 1 },
    stops,
    pick,
  );

  const devices = scene.devices.map((each) =>
    each === device ? { ...each, x: point.x, y: point.y, shut: false } : each,
  );
  const forecast =
    device && pour && forecastOf(content, { ...state, table: { ...state.table, devices } }, pour);

  function paint(surface: Surface): void {
    const marking = { surface, glass, words };
    glass.paint(surface, contents);
    if (forecast) {
      paintForecast(marking, contents, forecast);
      glass.paintVial(surface, pour.x, pour.angle, forecast.material, 1);
    }
    paintFurniture(
      marking,
      contents,
      { ...scene, devices },
      forecast && shownOutlook(forecast.preview, words),
    );
    if (!device)
      paintCursor(marking, point, tool?.stroke ? areaOf({ ...tool.stroke, x: point.x, y: point.y }) : []);
  }

  const task = tool ? t.text(tool.name) : device ? words.name(content.devices, device.id) : t("lab.inspect");
  const board = state.phase === "round" ? state.table.board : state.next;
  const deviceMaterial = device && entry(content.devices, device.id).material;
  const matches = deviceMaterial && matchesOn(words, lawsOf(content, state), scene, deviceMaterial);
  const lines = [
    heading(task, width, `${point.x},${point.y}`),
    ...(tool ? prose(words.tool(tool), width, THEME.sky) : []),
    ...(device ? prose(aboutDevice(words, { ...device, shut: false }), width, THEME.sky) : []),
    ...(matches
      ? flow([dim(t(matches.length > 0 ? "lab.reacts-with" : "lab.no-matches")), ...matches], " ", width)
      : []),
    ...(notice ? prose(notice, width, THEME.warn) : []),
    ...(device ? [] : sightingLines(words, state, scene, point, width)),
    ...(forecast
      ? [
          heading(t("lab.preview"), width, words.card(pour.card)),
          ...chainLines(words, forecast.preview.chain, width, CHAIN_ROWS),
        ]
      : []),
  ];
  return (
    <Screen
      title={words.title(words.place(state))}
      status={!!board && state.puzzle === null && boardName(words, state, board)}
      help={t("lab.help.pointer")}
      keys={[
        ...keys,
        pending && {
          keys: ["enter", "space"],
          label: t(device ? "lab.key.place" : "lab.key.use"),
          run: () => pick(point),
        },
        device && {
          keys: ["lab.swap"],
          label: t(device.shut ? "lab.key.open" : "lab.key.shut"),
          run() {
            send({ type: "shut", device: scene.devices.indexOf(device) });
            onClose();
          },
        },
        {
          keys: ["escape", "lab.inspect", ...(pending ? [] : ["enter"])],
          label: t("key.back"),
          run: onClose,
        },
        useLookKey(),
      ]}
    >
      <Bench
        layout={layout}
        paint={paint}
        onMouse={onMouse}
        under={
          <Lines
            lines={layout.below > 0 ? legendLines(words, state, scene, glass.columns, layout.below) : []}
          />
        }
        aside={[heading(t("lab.gems"), layout.aside), ...findLines(words, state, scene, layout.aside, true)]}
      >
        <Lines lines={lines.slice(0, rows)} />
      </Bench>
    </Screen>
  );
}
