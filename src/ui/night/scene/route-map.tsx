import type { ReactElement } from "react";
import { entry, findEntry } from "../../../engine/entries.js";
import type { NightStage } from "../../../engine/night/climb/content.js";
import { clamp } from "../../../engine/numbers.js";
import { widthOf } from "../../../terminal/text.js";
import { THEME } from "../../../text/theme.js";
import { useApp } from "../../host.js";
import { SceneCanvas } from "../../scene/canvas.js";
import { paintSkyline, paintStars } from "../../scene/landscape.js";
import type { Scene, Size } from "../../scene/scene.js";
import { paintSky } from "./backdrop.js";

const LEAST = { columns: 50, rows: 9 };
const SKY = [0x0d0b24, 0x141034, 0x1c1646];
const SLOPE = 0x282448;
/** Pixels: the height of a stage's mark, and the distance between two marks of one step. */
const MARK = 6;
const FORK = 8;

interface RouteMapProps extends Size {
  /** The stages of each step, from the foot. */
  steps: readonly (readonly NightStage[])[];
  /** Beaten on this climb, and ever. */
  path: readonly string[];
  cleared: readonly string[];
  selected?: string | undefined;
}

/** The mountain from the side, with every stage and the ways between them. */
export function RouteMap({ steps, path, cleared, selected, ...size }: RouteMapProps): ReactElement {
  const { content, t } = useApp();
  function paint(scene: Scene): void {
    const { width, height } = scene;
    const stride = (width - 10) / Math.max(1, steps.length - 1);
    const climbAt = (x: number): number => 2 + ((height - MARK - 4) * (x - 5)) / (width - 10);
    const places = steps.map((step, across) =>
      step.map((stage, fork) => {
        const x = Math.round(5 + across * stride);
        const spread = ((step.length - 1) * FORK) / 2;
        const middle = clamp(height - climbAt(x), MARK + spread, height - spread);
        return { stage, x, y: 2 * Math.round((middle - spread + fork * FORK) / 2) };
      }),
    );
    paintSky(scene, SKY, height);
    paintStars(scene, height);
    const heightAt = (x: number): number =>
      climbAt(Math.min(x, 2 * (width - 5) - x)) + 3 + 1.5 * Math.sin(x / 3);
    if (!scene.ascii) paintSkyline(scene, { base: height, colour: SLOPE, heightAt });
    for (const [index, step] of places.entries()) {
      for (const from of step) {
        for (const to of places[index + 1] ?? []) {
          const isTaken = path.includes(from.stage.id) && [...path, selected].includes(to.stage.id);
          const [dx, dy] = [to.x - from.x - 8, to.y - from.y];
          scene.on(isTaken ? "friend" : "ground", () => {
            for (let along = 0; along <= dx; along += isTaken ? 1 : 3)
              scene.dot(
                from.x + 4 + along,
                from.y - 2 + Math.round((dy * along) / Math.max(1, dx)),
                isTaken ? "o" : ".",
                isTaken ? THEME.gold : 0x504874,
              );
          });
        }
      }
    }
    for (const { stage, x, y } of places.flat()) {
      const { sprite } = findEntry(content.figures, `map.${stage.id}`) ?? entry(content.looks, "cairn");
      const isLit = stage.id === selected || cleared.includes(stage.id);
      scene.sprite(sprite, x, y, { centred: true, tint: isLit ? undefined : [SLOPE, 0.55] });
      if (path.includes(stage.id)) scene.label(x + 3, y - MARK, "*", THEME.paper, THEME.gold);
    }
    const chosen = places.flat().find(({ stage }) => stage.id === selected);
    if (!chosen) return;
    scene.label(chosen.x - 4, chosen.y - 4, ">", THEME.paper, THEME.gold);
    // The sky over the foot of the mountain is always free.
    const name = ` ${t.text(chosen.stage.name)} `;
    scene.label((1 + widthOf(name) / 2) / scene.scale, 0, name, THEME.paper, THEME.gold);
  }
  return <SceneCanvas {...size} least={LEAST} paint={paint} />;
}
