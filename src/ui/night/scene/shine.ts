// The light of the hero's weapons. It grows with a weapon's rank and its union, and takes the colours of its glazes.
import type { Content } from "../../../content/systems/index.js";
import { entry, findEntry } from "../../../engine/entries.js";
import { memoBy, memoUnder } from "../../../engine/memo.js";
import { type Arm, type Build, weaponOf } from "../../../engine/night/climb/build.js";
import type { Card, Form } from "../../../engine/night/climb/content.js";
import type { Field, Flash, Shot } from "../../../engine/night/fight/field.js";
import { LOB_FALL } from "../../../engine/night/fight/forms.js";
import { placeOfPost } from "../../../engine/night/fight/posts.js";
import { armBehind } from "../../../engine/night/fight/shots.js";
import { middle, PX, VIEW } from "../../../engine/night/fight/space.js";
import type { Colour } from "../../../terminal/colour.js";
import { THEME } from "../../../text/theme.js";
import { scatter } from "../../scene/particles.js";
import type { Light } from "./light.js";

export interface Splendour {
  /** From 0 for a new weapon to 1 for a union at its height. */
  grandeur: number;
  hues: Colour[];
}

const PARTY: Splendour = { grandeur: 0, hues: [0x38a070] };
/** What a union, a rank and a glaze each add to a weapon's grandeur. */
const GRANDEUR = { union: 0.35, rank: 0.08, glaze: 0.1 };

const unionsOf = memoBy(
  (cards: Content["cards"]) =>
    new Set(cards.filter(({ transforms, rarity }) => transforms || rarity === "secret").map(weaponOf)),
);

export function hueOfGlaze({ cardIcons }: Content, { id }: Card): Colour {
  return Object.values(findEntry(cardIcons, id)?.sprite.palette ?? {})[0] ?? THEME.gold;
}

export const splendourOf = memoUnder((content: Content, { weapon, rank, glazes }: Arm): Splendour => {
  const own = Object.values(entry(content.looks, weapon.look).sprite.palette)[0] ?? THEME.ink;
  const union = unionsOf(content.cards).has(weapon.id) ? GRANDEUR.union : 0;
  return {
    grandeur: Math.min(1, union + GRANDEUR.rank * (rank - 1) + GRANDEUR.glaze * glazes.length),
    hues: glazes.length > 0 ? glazes.map((glaze) => hueOfGlaze(content, glaze)) : [own],
  };
});

export function splendourOfShot(content: Content, build: Build, shot: Shot): Splendour {
  return shot.ally ? PARTY : splendourOf(content, armBehind(content, build, shot));
}

/** A weapon's glazes take turns from volley to volley. */
export function hueOfShot({ hues }: Splendour, shot: Shot, tick: number): Colour {
  return hues[scatter(tick - shot.age, hues.length)] ?? THEME.ink;
}

interface Shining {
  light: Light;
  field: Field;
  shot: Shot;
  hue: Colour;
  grandeur: number;
  /** From 0 to 1: how much of its life has gone. */
  spent: number;
}

const girthOf = ({ shot, grandeur }: Shining): number =>
  Math.min(shot.w / 4, 1.5 * PX) + (0.7 + 1.1 * grandeur) * PX;

function comet(it: Shining, fall = 0): void {
  const { light, shot, hue, grandeur } = it;
  const speed = Math.max(1, Math.hypot(shot.vx, shot.vy));
  const ticks = Math.min(shot.age, ((3 + 15 * grandeur) * PX) / speed);
  const rise = shot.vy * ticks + (fall * ticks * ticks) / 2;
  light.streak(shot.x, middle(shot), -shot.vx * ticks, -rise, girthOf(it), hue, 0.6 + 0.4 * grandeur);
}

/** The arc that it has just come along, in a few straight pieces. */
function wheel(it: Shining): void {
  const { light, field, shot, hue, grandeur } = it;
  const hub = placeOfPost(field, shot.ally || shot.post) ?? field.hero;
  const [dx, dy] = [shot.x - hub.x, middle(shot) - middle(hub)];
  let [x, y] = [dx, dy];
  const pieces = 1 + Math.round(2 * grandeur);
  for (let piece = 1; piece <= pieces; piece++) {
    const [sin, cos] = [Math.sin(-0.25 * piece), Math.cos(0.25 * piece)];
    const [nextX, nextY] = [dx * cos - dy * sin, dx * sin + dy * cos];
    const power = (0.6 + 0.4 * grandeur) * (1 - (piece - 1) / (pieces + 0.5));
    light.streak(hub.x + x, middle(hub) + y, nextX - x, nextY - y, girthOf(it), hue, power, 0.3);
    [x, y] = [nextX, nextY];
  }
}

const SHINES: Record<Form, (it: Shining) => void> = {
  bolt: comet,
  ring: comet,
  boomerang: comet,
  rain: comet,
  lob: (it) => comet(it, LOB_FALL),
  orbit: wheel,
  wave({ light, shot, hue, grandeur }) {
    const [length, height] = [(8 + 16 * grandeur) * PX, shot.h + 14 * grandeur * PX];
    light.shape(shot.x, shot.y, length, height, hue, (dx, dy) => {
      const left = 1 - (2 * PX - dx * Math.sign(shot.vx)) / length;
      // A rounded crest, since a pointed one reads as a spike.
      const crest = height * left * Math.sqrt(Math.max(0, 1.1 - left)) * 1.6;
      return left > 1 || dy > crest ? 0 : left;
    });
  },
  slash({ light, shot, hue, grandeur, spent }) {
    const [way, reach] = [shot.angle === 0 ? 1 : -1, shot.w];
    light.shape(shot.x - (way * reach) / 2, shot.y + 3 * PX, reach, reach, hue, (dx, dy) => {
      const inside = reach - Math.hypot(dx, dy / 0.7);
      const depth = (0.25 + 0.5 * grandeur) * dx * way;
      return inside < 0 || inside > depth ? 0 : (1.1 - spent / 2) * (1 - inside / depth);
    });
  },
  nova({ light, shot, hue, grandeur, spent }) {
    const radius = (shot.w / 2) * (0.3 + 0.7 * spent);
    light.ring(shot.x, middle(shot), radius, (4 + 8 * grandeur) * PX, hue, 1.3 - spent / 2);
  },
  beam({ light, shot, hue, grandeur, spent }) {
    const half = shot.h / 2 + (1.5 + 5 * grandeur) * PX * (1 - spent / 2);
    light.shape(shot.x, middle(shot), shot.w / 2, half, hue, (_dx, dy) => 1.1 * (1 - Math.abs(dy) / half));
  },
  lightning({ light, shot, hue, grandeur, spent }) {
    const half = (2 + 3 * grandeur) * PX;
    const power = 0.8 - spent / 3;
    light.shape(shot.x, shot.y + VIEW.h, half, VIEW.h, hue, (dx) => power * (1 - Math.abs(dx) / half));
    light.glow(shot.x, shot.y + PX, 2.5 * half, hue, 1.2 - spent / 2);
  },
  patch({ light, shot, hue, grandeur, spent, field }) {
    const height = (3 + 7 * grandeur) * PX * (1 - spent / 2);
    light.shape(shot.x, shot.y, shot.w / 2, height, hue, (dx, dy) => {
      const tongue = 0.5 + scatter(Math.floor((shot.x + dx) / PX) + 31 * (field.tick >> 3), 6) / 10;
      return 0.8 * (1 - Math.abs(dy) / (height * tongue));
    });
  },
  mend: () => {},
};

export function shineShot(light: Light, content: Content, build: Build, field: Field, shot: Shot): void {
  const splendour = splendourOfShot(content, build, shot);
  const [hue, spent] = [hueOfShot(splendour, shot, field.tick), shot.age / Math.max(1, shot.life)];
  SHINES[entry(content.weapons, shot.weapon).form]({
    light,
    field,
    shot,
    hue,
    spent,
    grandeur: splendour.grandeur,
  });
}

export function hueOfFlash(content: Content, { weapons }: Build, flash: Flash): Colour {
  const arm = weapons.find(({ weapon }) => weapon.id === flash.weapon);
  return (arm && splendourOf(content, arm).hues.at(-1)) ?? THEME.gold;
}

export function shineFlash(light: Light, { kind, x, y, w, h, life }: Flash, hue: Colour): void {
  if (kind === "arc" || kind === "spill")
    light.streak(x + w, y + h, -w, -h, 1.2 * PX, hue, 0.3 + life / 16, 0.3);
  else if (kind !== "gulp") {
    const radius = w * (1 - life / 20);
    light.ring(x, y, radius, Math.min(radius, 8 * PX), hue, 0.35 + life / 18);
  }
}
