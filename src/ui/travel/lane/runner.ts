// The runner and the ghost.
import type { Sprite } from "../../../engine/entries.js";
import { best } from "../../../engine/numbers.js";
import { slopeAt } from "../../../engine/travel/arcs.js";
import { heightOf, type Pose, poseAt, poseOf } from "../../../engine/travel/ghost.js";
import { KM_H } from "../../../engine/travel/pace.js";
import { goodsIn } from "../../../engine/travel/run.js";
import { PIXEL } from "../../../engine/travel/things.js";
import { THEME } from "../../../text/theme.js";
import { OUTLINE, type SpriteStyle } from "../../scene/scene.js";
import { artOf } from "../../scene/sprites.js";
import { type Frame, ticksSince } from "./frame.js";

/** Pixels of running for each picture of the stride. */
const STRIDE = 5;
/** Ticks for which a hit shows. */
const STUMBLE = 20;
/** Pixels that a runner sinks in a pit, and goes on by while falling into the last one. */
const PIT_DEPTH = 6;
/** Dim, so that it is not taken for something to jump. */
const GHOST = 0x5c5490;
const RAINBOW = [0xffe060, 0xff9a4c, 0xff70c0, 0x8fe0f0];
/** One more line of wind trails the runner for each this many km/h of pace. */
const WIND_EVERY = 2;

/** The runner's hat, face and coat in the colours of a portrait: the commonest of its top, middle and foot. */
export function clothesOf({ pixels, palette }: Sprite): Sprite["palette"] {
  const commonest = (from: number, to: number): number | undefined => {
    const keys = [...pixels.slice(pixels.length * from, pixels.length * to).join("")].filter(
      (key) => key in palette,
    );
    return palette[best(keys, (key) => keys.filter((other) => other === key).length) ?? ""];
  };
  const colours = { w: commonest(0, 0.25), s: commonest(0.45, 0.75), r: commonest(0.8, 1) };
  return Object.fromEntries(
    Object.entries(colours).flatMap(([key, colour]) => (colour === undefined ? [] : [[key, colour]])),
  );
}

function upperPart({ palette, pixels, ascii, tint }: Sprite, hidden: number): Sprite {
  const rows = Math.max(0, ascii.length - (hidden >> 1));
  return {
    palette,
    pixels: pixels.slice(0, Math.max(0, pixels.length - hidden)),
    ascii: ascii.slice(0, rows),
    tint,
  };
}

interface Look extends SpriteStyle {
  stumbles?: boolean;
  /** Pixels of it that are down a pit. */
  sunk?: number;
}

/** Returns the pixel row of its feet. */
function paintFigure(frame: Frame, pose: Pose, { stumbles, sunk = 0, ...style }: Look): number {
  const { scene, content, survey, camera, groundAt } = frame;
  const x = Math.floor(pose.x / PIXEL);
  const height = Math.ceil(heightOf(content.travelRules, pose) / PIXEL);
  const airborne = height > 0 && pose.arc !== null;
  const skates = sunk === 0 && slopeAt(survey.slopes, pose.x) !== undefined;
  const stride = skates ? 1 : (Math.floor(x / STRIDE) % 4) + 1;
  const name = stumbles ? "stumble" : airborne ? "jump" : pose.sliding ? "slide" : `run-${stride}`;
  const art = artOf(content.art, `travel.${name}`);
  const feet = groundAt(x) - height;
  const outline = height > 0 && style.colour !== GHOST ? OUTLINE : undefined;
  if (skates)
    scene.sprite(artOf(content.art, "travel.skateboard"), x - camera, feet + 1, {
      centred: true,
      colour: style.colour,
    });
  // Down to the level of what is in the pit, the runner is lowered. Below it, hidden.
  const lowered = Math.min(2, sunk) - (skates ? 1 + Number(scene.ascii) : 0);
  const shown = sunk > 2 ? upperPart(art, sunk - 2) : art;
  scene.sprite(shown, x - camera, feet + lowered, { ...style, outline, centred: true });
  return feet;
}

export function paintGhost(frame: Frame): void {
  const { scene, ghost, run, camera, groundAt } = frame;
  const pose = ghost && run.tick <= ghost.ticks ? poseAt(ghost.trace, run.tick) : undefined;
  // A step further from the eye, so that it shows even when the two are level. Glyphs would only tangle.
  const aside = scene.ascii
    ? frame
    : { ...frame, camera: camera + 2, groundAt: (x: number) => groundAt(x) - 1 };
  if (pose) paintFigure(aside, pose, { colour: GHOST });
}

/** How deep in a pit a runner on the street is. One who is out of lives goes on down. */
function depthOf({ content, survey, run, afterwards }: Frame, pose: Pose): number {
  const x = Math.floor(pose.x / PIXEL);
  const pit = survey.things.find(({ kind, left, width }) => kind === "pit" && left <= x && x < left + width);
  if (!pit || run.dash > 0 || heightOf(content.travelRules, pose) > 0) return 0;
  const depth = Math.min(PIT_DEPTH, 2 * (x - pit.left + 1), pit.left + pit.width - x);
  return run.ending === "hurt" ? depth + (afterwards >> 1) : depth;
}

export function paintRunner(frame: Frame): void {
  const { scene, content, run, calm, plain, camera, afterwards, clothes } = frame;
  const { body, dash, mercy, tick, ending } = run;
  const coasts =
    ending === "cleared" ? Number.POSITIVE_INFINITY : ending === "hurt" ? (PIT_DEPTH * PIXEL) / 2 : 0;
  const now = poseOf(content.travelRules, body);
  const pose = {
    ...now,
    x: now.x + Math.min(coasts, afterwards * body.speed),
    sliding: !ending && now.sliding,
  };
  const sunk = depthOf(frame, pose);
  const tripped = ticksSince(frame, "hit", "practised") < STUMBLE && !pose.sliding;
  const stumbles = ending === "hurt" || ending === "late" || sunk > 0 || tripped;
  const blinks = mercy > 0 && !ending && sunk === 0 && (calm || (tick >> 2) % 2 === 0);
  const glow = dash > 0 ? RAINBOW[calm ? 0 : (tick >> 2) % RAINBOW.length] : undefined;
  const feet = paintFigure(frame, pose, {
    colour: glow ?? (blinks ? THEME.ink : undefined),
    palette: clothes,
    stumbles,
    sunk,
  });
  const x = Math.floor(pose.x / PIXEL) - camera;
  if (pose.sliding && !plain && sunk === 0)
    scene.dot(x - 6 - (frame.here % 3), feet - 1 - (frame.here % 2), ".", THEME.ink);
  const lines = dash > 0 ? 3 : ending ? 0 : Math.min(3, Math.floor(run.pace / KM_H / WIND_EVERY));
  for (let line = 0; line < lines; line++) {
    const left = x - 13 + (plain || calm ? line : ((tick >> 1) + line * 2) % 3);
    scene.fill(left, feet - 2 - line * 3, 6, 1, glow ?? THEME.sky);
    scene.glyphs(left, feet - 2 - line * 3, glow ? "=" : "-", glow ?? THEME.sky, 6);
  }
  const shielded = goodsIn(content, run, "shield").length > 0;
  for (let y = 2; shielded && y < (pose.sliding ? 4 : 9); y++)
    scene.dot(x + (y < 3 || y > 6 ? 5 : 6), feet - y, ")", THEME.sky);
}
