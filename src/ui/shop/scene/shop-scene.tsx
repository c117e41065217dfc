import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import type { ShopPicture } from "../../../engine/campaign/picture-state.js";
import { SECOND } from "../../../engine/time.js";
import type { Cells } from "../../../terminal/cells.js";
import { THEME } from "../../../text/theme.js";
import { useCovered, useDisplay } from "../../display/hooks.js";
import { useApp } from "../../host.js";
import { SceneCanvas } from "../../scene/canvas.js";
import { useLoop } from "../../scene/loop.js";
import type { Scene, Size } from "../../scene/scene.js";
import { paintDistance, paintFalling, paintMountain, paintSky } from "./backdrop.js";
import { paintBuilding } from "./building.js";
import { arrange, type Placed, paintContents } from "./contents.js";
import { paintLane, paintSignpost, paintStreet } from "./lane.js";
import { layoutOf, lightOf, type Stage } from "./stage.js";

/** Pixels are doubled only where the whole wide picture still fits. */
const LEAST: Size = { columns: 120, rows: 22 };
/** The picture is painted again this many ticks apart, and copied in between. */
const STEP = 8;
/** It moves for this long after a change, and then the screen is idle again. */
const LIVELY = 2.5 * SECOND;

function paintShop(stage: Stage): Placed[] {
  stage.scene.on("scenery", () => {
    paintSky(stage);
    paintDistance(stage);
    if (stage.picture.owner !== undefined) paintMountain(stage);
    paintStreet(stage);
    // Behind every sign, so that no petal takes a letter's place.
    paintFalling(stage);
    paintLane(stage);
    paintBuilding(stage);
    if (!stage.layout.isWide) paintSignpost(stage);
  });
  const placed = arrange(stage);
  paintContents(stage, placed);
  return placed;
}

interface CanvasProps extends Size {
  /** Called for every frame. */
  moment(): { picture: ShopPicture; tick: number };
  /** Paints what moves faster than the rest. */
  over?(stage: Stage, placed: readonly Placed[]): void;
}

export function ShopCanvas({ columns, rows, moment, over }: CanvasProps): ReactElement {
  const { content, t, settings } = useApp();
  const kept = useRef<{ key: string; cells: Cells; placed: Placed[] }>(undefined);
  function paint(scene: Scene): void {
    const { picture, tick } = moment();
    const { surface } = scene;
    const stage: Stage = {
      scene,
      content,
      t,
      picture,
      tick,
      layout: layoutOf(scene, picture, content),
      light: lightOf(picture),
    };
    const step = Math.floor(tick / STEP);
    const key = JSON.stringify([
      picture,
      step,
      surface.columns,
      surface.rows,
      scene.ascii,
      settings.highContrast,
      t("picture.sign"),
    ]);
    if (kept.current?.key === key) surface.paste(kept.current.cells);
    else {
      const placed = paintShop({ ...stage, tick: step * STEP });
      kept.current = { key, placed, cells: surface.copy() };
    }
    over?.(stage, kept.current.placed);
  }
  return <SceneCanvas columns={columns} rows={rows} least={LEAST} paint={paint} />;
}

/** Ticks that run for a few seconds each time `cause` changes. */
function useLiveliness(cause: string): () => number {
  const { settings } = useApp();
  const display = useDisplay();
  const isCovered = useCovered();
  const [stilledAt, setStilledAt] = useState<string>();
  const clock = useRef({ tick: 0, until: 0 });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new cause is what starts it again
  useLayoutEffect(() => {
    clock.current.until = clock.current.tick + LIVELY;
  }, [cause]);
  useLoop({
    running: stilledAt !== cause && !settings.reducedMotion && !isCovered,
    onTicks(ticks) {
      clock.current.tick += ticks;
      if (clock.current.tick >= clock.current.until || display.congested) setStilledAt(cause);
    },
  });
  return () => clock.current.tick;
}

interface ShopSceneProps extends Size {
  picture: ShopPicture;
  /** The id of a fitting to point at. */
  marked?: string | undefined;
}

/** The shop, cut away. */
export function ShopScene({ picture, marked, ...size }: ShopSceneProps): ReactElement {
  const tick = useLiveliness(`${picture.day} ${picture.hour} ${picture.fittings.length}`);
  function mark({ scene }: Stage, placed: readonly Placed[]): void {
    const item = marked === undefined ? undefined : placed.find(({ id }) => id === marked);
    if (!item) return;
    scene.sprite(item.sprite, item.x, item.y, { outline: THEME.paper });
    scene.label(item.x + item.width / 2, item.y + 1, "^", THEME.paper, THEME.gold);
  }
  return <ShopCanvas {...size} moment={() => ({ picture, tick: tick() })} over={mark} />;
}
