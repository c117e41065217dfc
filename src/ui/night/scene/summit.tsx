import type { ReactElement } from "react";
import { useApp } from "../../host.js";
import { useAnimation } from "../../kit/animation.js";
import { SceneCanvas } from "../../scene/canvas.js";
import { paintGround, paintSkyline } from "../../scene/landscape.js";
import { type Burst, paintBurst } from "../../scene/particles.js";
import type { Scene, Size } from "../../scene/scene.js";
import { artOf, poseOf } from "../../scene/sprites.js";
import { paintSky } from "./backdrop.js";
import { type Outfit, paintOutfit } from "./outfit.js";

const LEAST = { columns: 70, rows: 12 };
const TICKS = 240;
const DAWN = [0x38407c, 0x605094, 0x9868a0, 0xe08878, 0xffb878, 0xffd898];
/** Each bank of cloud's colour, its height above the peak's foot, and the width of a billow. */
const CLOUDS = [
  [0xd8a0a8, 8, 3.1],
  [0xf0c8c0, 5, 4.3],
  [0xfff0e0, 1, 5.7],
] as const;
const STEAM: Burst = { count: 3, life: 70, speed: 8, aim: [-90, 50], colours: [0xffffff], glyphs: "s'." };

/** Sunrise over the clouds, and chicken with the tiger. */
export function SummitPicture({ outfit, ...size }: Size & { outfit: Outfit }): ReactElement {
  const { content } = useApp();
  const { tick } = useAnimation(TICKS, { passThrough: true });
  function paint(scene: Scene): void {
    const { width, height } = scene;
    const [now, middle, top] = [tick(), Math.round(width * 0.4), height - 4];
    paintSky(scene, scene.ascii ? DAWN.slice(0, 3) : DAWN, height - 8);
    const rise = Math.round((10 * now) / TICKS);
    scene.sprite(artOf(content.art, "night-sun"), Math.round(width * 0.74), height - rise);
    for (const [colour, lift, billow] of scene.ascii ? CLOUDS.slice(1, 2) : CLOUDS)
      paintSkyline(scene, {
        base: height,
        colour,
        heightAt: (x) => lift + 3 * Math.abs(Math.sin(x / billow)),
      });
    const topAt = (x: number): number => top + Math.max(0, (Math.abs(x - middle) - 18) >> 1);
    paintGround(scene, { topAt, top: 0xffffff, fill: 0x686c9c, glyph: "_" });
    scene.sprite(poseOf(artOf(content.art, "night-tiger"), "move", now / 20), middle - 17, top);
    scene.sprite(artOf(content.art, "night-feast"), middle, top);
    paintBurst(scene, STEAM, middle + 4, top - 5, (now + 50) % 80, now < 30 ? 0 : 1);
    paintOutfit(scene, content, outfit, middle + 14, top, { flip: true });
  }
  return <SceneCanvas {...size} least={LEAST} paint={paint} />;
}
