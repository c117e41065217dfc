// The sky, the far hills, the mountain and the weather.
import { findEntry } from "../../../engine/entries.js";
import { clamp } from "../../../engine/numbers.js";
import { type Colour, mix } from "../../../terminal/colour.js";
import { legible, THEME } from "../../../text/theme.js";
import { paintSkyline, paintStars } from "../../scene/landscape.js";
import { paintWeather, scatter } from "../../scene/particles.js";
import { block, outdoors, piece, type Stage } from "./stage.js";

const CLOUDS = { clear: 0.8, haze: 0, fog: 0, gale: 3, cloud: 4, rain: 6, snow: 4 };

export function paintSky(stage: Stage): void {
  const { scene, layout, light, picture, tick } = stage;
  const { width } = scene;
  const middle = mix(
    mix(light.zenith, light.horizon, 0.4),
    0x90c8f8,
    picture.sky === "clear" ? 0.5 * Math.max(0, 1 - light.dark * 3) : 0,
  );
  for (let y = 0; y < layout.ground; y += 2) {
    const down = Math.min(2, (y / layout.ground) * 3);
    const colour = down < 1 ? mix(light.zenith, middle, down) : mix(middle, light.horizon, down - 1);
    block(scene, { x: 0, y, width, height: 2 }, colour);
  }
  const isOpenSky = picture.sky === "clear" || picture.sky === "haze";
  if (isOpenSky && light.dark > 0.6) paintStars(scene, layout.roof + 2);
  const high = Math.max(5, Math.round(layout.roof * 0.3));
  const overhead = layout.isWide ? width * 0.86 : width * 0.46;
  if (isOpenSky && light.dark > 0.6) scene.sprite(piece(stage, "night-moon"), overhead, high);
  else if (isOpenSky) {
    const sinking = Math.max(0, picture.hour - 14) / 6;
    scene.sprite(piece(stage, "sun"), overhead, high + sinking * layout.roof, {
      tint: [0xff7040, light.dark],
    });
  }
  const shade = mix(light.horizon, picture.sky === "rain" ? 0x30364c : 0xffffff, 0.5 - light.dark * 0.4);
  for (let cloud = 0; cloud < (CLOUDS[picture.sky] * width) / 70; cloud++) {
    const x = ((scatter(picture.day * 13 + cloud * 29, 997) + tick / 40) % (width + 12)) - 12;
    const y = 4 + 2 * scatter(picture.day + cloud * 7, Math.max(1, layout.roof >> 2));
    scene.sprite(piece(stage, "cloud"), x, y, { tint: [shade, 0.65], flip: cloud % 2 === 1 });
  }
}

/** The people of the smallest district, which has no towers. */
const VILLAGE = 1000;

export function paintDistance(stage: Stage): void {
  const { scene, layout, light, picture, content } = stage;
  const { ground } = layout;
  const hazy = (colour: Colour, share: number): Colour => mix(outdoors(stage, colour), light.horizon, share);
  for (const [far, colour] of [
    hazy(0x6890e0, 0.3),
    hazy(mix(0x3c78b0, WOODS[picture.season][0], 0.45), 0.12),
  ].entries()) {
    const heightAt = (x: number): number =>
      ground * (0.5 - far * 0.14 + 0.08 * Math.sin(x / 13 + far * 2) + 0.035 * Math.sin(x / 5.3 + far));
    if (far === 0 || !scene.ascii) paintSkyline(scene, { base: ground, heightAt, colour });
  }
  const town = clamp(
    ((findEntry(content.districts, picture.district)?.people ?? 0) - VILLAGE) / VILLAGE,
    0,
    1,
  );
  if (town === 0) return;
  const heightAt = (x: number): number =>
    x % 9 >= 8 ? 0 : ground * (0.42 + (town * scatter(Math.floor(x / 9) + 3, 45)) / 100);
  paintSkyline(scene, { base: ground, heightAt, colour: hazy(0x405890, 0.14), square: true });
  for (let x = 1; x < scene.width; x += 3) {
    for (let y = ground - 4; y > ground - heightAt(x) + 1; y -= 4) {
      const isLit = scatter(x * 31 + y, 10) < light.dark * 6;
      scene.dot(x, y, ".", isLit ? 0xffd880 : hazy(0x7890c4, 0.14));
    }
  }
}

/** The slope, most of the trees on it, and the rest of them. */
const WOODS = {
  spring: [0x5ca860, 0x3c8858, 0xf8c0d4],
  summer: [0x388c4c, 0x246c44, 0x58ac54],
  autumn: [0xc07c34, 0xa8442c, 0xf0b840],
  winter: [0xc4d0ec, 0x3c6468, 0x6c8498],
} as const;
const [ROCK, SNOW, SHADE] = [0x8c88a0, 0xf0f4ff, 0x1c2048];
/** The part of its height above which there is only rock. */
const TREE_LINE = 0.66;
const MONTHS = 12;
/** The months, from 0, in which it is first seen to have eyes, and in which it opens them. */
const [SLEEPS_FROM, WAKES_IN] = [5, 9];

interface Mountain {
  /** From 0 in the first month to 1 in the last. */
  near: number;
  month: number;
  peak: number;
  height: number;
}

export function mountainOf({ scene, layout, picture, content }: Stage): Mountain {
  const month = Math.min(MONTHS - 1, Math.floor(((picture.day - 1) * MONTHS) / content.shopRules.year.days));
  const near = month / (MONTHS - 1);
  const [least, most] = layout.attic ? [layout.isWide ? 0.66 : 0.8, 1.08] : [0.8, 1.4];
  // It starts where the building hides least of it, and ends looking down over the roof.
  const from = layout.isWide
    ? layout.front.x + layout.front.width * 0.4
    : layout.attic
      ? scene.width * 0.56
      : layout.yard.x + layout.yard.width * 0.5;
  const to = layout.attic ? scene.width * (layout.isWide ? 0.41 : 0.53) : scene.width * 0.3;
  const height = layout.ground * (least + (most - least) * near);
  return { near, month, peak: Math.round(from + (to - from) * near), height };
}

function outlineOf({ peak, height, near }: Mountain): (x: number) => number {
  const half = height * (1.05 + near * 1.05);
  return (x) => {
    const across = (x - peak) / half;
    const cone = (at: number, tall: number, slope: number): number => tall - Math.abs(across - at) * slope;
    const crags = 0.025 * Math.sin(across * 23) + 0.015 * Math.sin(across * 51 + 1);
    return height * (Math.max(cone(0, 1, 1.15), cone(0.42, 0.72, 0.8), cone(-0.5, 0.62, 0.9)) + crags);
  };
}

export function paintMountain(stage: Stage): void {
  const { scene, layout, light, picture } = stage;
  const { ground } = layout;
  const mountain = mountainOf(stage);
  const { near, month, peak, height } = mountain;
  const heightAt = outlineOf(mountain);
  const [slope, ...trees] = WOODS[picture.season];
  const air = mix(light.horizon, light.zenith, 0.75);
  const mist = (y: number): number => 0.6 + 0.25 * Math.sin((y >> 1) * 0.9);
  const seen = (colour: Colour, x: number, y: number): Colour => {
    const isShaded = x > peak + (y - ground + height) * 0.3 + 1.5 * Math.sin(y * 0.7);
    return mix(
      outdoors(stage, isShaded ? mix(colour, SHADE, 0.3) : colour),
      air,
      picture.sky === "fog" ? mist(y) : 0.4 * (1 - near) ** 2,
    );
  };
  const levelOf = (x: number, y: number): number =>
    (ground - y) / height + 0.04 * Math.sin(x * 0.9) + 0.04 * Math.sin(x * 0.37);
  const snowLine = picture.season === "winter" ? 0.84 : month === 0 ? 0.82 : 2;
  for (let x = 0; x < scene.width; x++) {
    const top = Math.round(ground - heightAt(x));
    for (let y = Math.max(0, top); y < ground; y++) {
      if (scene.ascii && y % 2 === 1 && y !== top) continue;
      const level = levelOf(x, y);
      const luck = scatter(x * 131 + y, 100);
      const [colour, glyphs] =
        level > snowLine ? [SNOW, "*  "] : level > TREE_LINE ? [ROCK, ":. "] : [slope, ".  "];
      const shown = seen(colour, x, y);
      if (!scene.ascii) scene.fill(x, y, 1, 1, shown);
      else if (y >> 1 > top >> 1)
        block(scene, { x, y, width: 1, height: 1 }, shown, glyphs.charAt(luck % 3), 0.5);
      else
        scene.glyphs(
          x,
          y,
          heightAt(x + 1) > heightAt(x - 1) ? "/" : "\\",
          legible(shown),
          1,
          mix(THEME.paper, shown, 0.2),
        );
    }
  }
  // The trees grow as it comes nearer.
  const size = !layout.attic || near < 0.25 ? 1 : near < 0.7 ? 2 : 3;
  for (let y = 2; y < ground; y += size + 1) {
    for (let from = 0; from < scene.width; from += size * 2 + 1) {
      const luck = scatter(from * 37 + y * 211, 100);
      const [x, foot] = [from + (luck % (size * 2 + 1)), y + (luck % 2)];
      if (
        luck > (size > 1 ? 72 : 40) ||
        levelOf(x, foot) > TREE_LINE - 0.06 ||
        ground - foot > heightAt(x) - 2
      )
        continue;
      const colour = seen(trees[luck < 18 ? 1 : 0], x, foot);
      scene.glyphs(x, foot, size > 1 ? "A" : "^", mix(legible(colour), THEME.paper, 0.25));
      for (let up = 0; up < size; up++)
        scene.fill(x - (size - 1 - up), foot - up, (size - up) * 2 - 1, 1, colour);
      if (size > 1) scene.fill(x, foot - size, 1, 1, colour);
    }
  }
  if (month < SLEEPS_FROM) return;
  const eye = piece(stage, "mountain-eye", month < WAKES_IN ? "asleep" : "");
  const brow = Math.max(4, Math.round(layout.ground - height * 0.72));
  for (const side of [-1, 1])
    scene.sprite(eye, peak + side * (4 + Math.round(near * height * 0.08)), brow, { centred: true });
}

const FALLING = {
  rain: { glyph: "/", colour: 0xa8c4e8, drift: -10, fall: 40, density: 4 },
  snow: { glyph: "*", colour: 0xffffff, drift: -2, fall: 5, density: 2.5 },
  gale: { glyph: "-", colour: 0xd0d8e8, drift: 60, fall: 1, density: 1.5 },
  spring: { glyph: ",", colour: 0xffd0e0, drift: 5, fall: 3, density: 0.4 },
  autumn: { glyph: ",", colour: 0xf0a040, drift: 6, fall: 4, density: 0.4 },
};

/** It is painted before the building, so that none falls indoors. */
export function paintFalling({ scene, picture: { sky, season, day }, tick }: Stage): void {
  const kind =
    sky === "rain" || sky === "snow" || sky === "gale"
      ? sky
      : season === "spring" || season === "autumn"
        ? season
        : undefined;
  if (kind)
    paintWeather(scene, FALLING[kind], tick + day * 97, 0, (FALLING[kind].density * scene.height) / 30);
}
