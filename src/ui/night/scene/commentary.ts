import type { ClimbContent } from "../../../engine/night/climb/content.js";
import type { Field, Shot } from "../../../engine/night/fight/field.js";
import { spriteOf } from "../../../engine/night/fight/fight.js";
import { middle, PX } from "../../../engine/night/fight/space.js";
import type { NightEvent } from "../../../engine/night/reduce.js";
import { SECOND } from "../../../engine/time.js";
import { THEME } from "../../../text/theme.js";
import { type Burst, paintBurst } from "../../scene/particles.js";
import { FineScene } from "./fine-scene.js";
import type { Light } from "./light.js";
import type { View } from "./view.js";

/** Where something fell, and the tick at which it did. */
export interface Puff {
  kind: string;
  x: number;
  y: number;
  tick: number;
}

/** A blow that is over in a moment, as it was last seen. Its light takes a while to fade. */
export interface Afterglow {
  shot: Shot;
  tick: number;
}

/** A shot that stays where it is and lasts no longer than this leaves an afterglow, for as long again. */
export const GLOW_TICKS = 24;
const PUFF_TICKS = 24;
/** Ticks for which the fallen is a white silhouette. */
const AFTERIMAGE = 4;
/** Pixels: one no higher than this bursts only into light, since dozens do each second. */
const SMALL = 5;
const BURST: Burst = {
  count: 16,
  speed: 60,
  life: PUFF_TICKS,
  gravity: 70,
  colours: [0xffffff, THEME.gold, 0xffe8a0],
  glyphs: "*+'.",
};
const FOUNTAIN: Burst = {
  count: 5,
  life: 40,
  speed: 75,
  gravity: 110,
  aim: [270, 80],
  colours: [THEME.spirit, THEME.gold, 0xffffff],
  glyphs: "o*.",
};
/** Kills no more than this many ticks apart make a streak. */
const STREAK_GAP = 90;
const SHAKES: Partial<Record<NightEvent["type"], number>> = {
  "boss-dazed": 12,
  "boss-floored": 24,
  boiled: 18,
  "arena-changed": 30,
};

export function paintPuff(view: View, content: ClimbContent, { kind, x, y, tick }: Puff, now: number): void {
  const sprite = spriteOf(content, kind);
  const height = sprite.pixels.length;
  if (height <= SMALL) return;
  if (now - tick < AFTERIMAGE) view.sprite(sprite, x, y - (height * PX * 3) / 8, { colour: 0xffffff });
  const [scene, zoom] = view.scene instanceof FineScene ? [view.scene.half, 2] : [view.scene, 1];
  paintBurst(
    scene,
    { ...BURST, speed: BURST.speed * zoom },
    zoom * view.x(x),
    zoom * view.y(y),
    now - tick,
    x,
  );
}

/** Where wisps spurt: from one of a swarm that was trampled, or from the purse. */
export type Loot = Omit<Puff, "kind">;

export function paintLoot(view: View, { x, y, tick }: Loot, now: number): void {
  paintBurst(view.scene, FOUNTAIN, view.x(x), view.y(y), now - tick, x);
}

/** A flash where it fell, and then its soul, which flies to the hero. */
export function shinePuff(light: Light, { x, y, tick }: Puff, { hero, tick: now }: Field): void {
  const spent = (now - tick) / PUFF_TICKS;
  if (spent < 0.4) light.glow(x, y, 5 * PX, 0xffe8a0, 1 - 2 * spent);
  const gone = spent * spent;
  const lift = 6 * PX * Math.sin(Math.PI * spent);
  light.glow(x + (hero.x - x) * gone, y + (middle(hero) - y) * gone + lift, 1.2 * PX, THEME.gold, 0.8);
}

/** What one segment's events leave on the screen for a moment. */
export class Commentary {
  puffs: Puff[] = [];
  loot: Loot[] = [];
  glows: Afterglow[] = [];
  private brief: Shot[] = [];
  private heardAt = 0;
  streak = 0;
  /** The ticks of the last second's kills. */
  private recent: number[] = [];
  private lastKill = 0;
  private shakesUntil = 0;

  hear(events: readonly NightEvent[], { tick, shots, hero }: Field): void {
    const ended = this.brief.filter(({ age, life }) => age + tick - this.heardAt >= life);
    this.glows = [
      ...this.glows.filter((it) => tick - it.tick < GLOW_TICKS),
      ...ended.map((shot) => ({ shot, tick })),
    ];
    this.brief = shots.filter(
      ({ vx, vy, life, ally }) => vx === 0 && vy === 0 && life <= GLOW_TICKS && !ally,
    );
    this.heardAt = tick;
    if (this.puffs.length > 0) this.puffs = this.puffs.filter((puff) => tick - puff.tick < PUFF_TICKS);
    if (this.loot.length > 0) this.loot = this.loot.filter((it) => tick - it.tick < FOUNTAIN.life);
    if (this.recent.length > 0) this.recent = this.recent.filter((at) => tick - at < SECOND);
    if (tick - this.lastKill > STREAK_GAP) this.streak = 0;
    for (const event of events) {
      this.shakesUntil = Math.max(this.shakesUntil, tick + (SHAKES[event.type] ?? 0));
      if (event.type === "commanded" && event.link > 0) this.shakesUntil = tick + 6 * event.link;
      if (event.type === "quarry" && (event.step === "bound" || event.step === "fled"))
        this.puffs.push({ kind: event.character, x: event.x, y: event.y + 4 * PX, tick });
      if (event.type === "trampled") this.loot.push({ x: event.x, y: event.y, tick });
      if (event.type === "purse-drunk") this.loot.push({ x: hero.x, y: hero.y + hero.h, tick });
      if (event.type === "trampled" && event.refunded) this.shakesUntil = tick + 6;
      if (event.type !== "character-defeated") continue;
      this.puffs.push({ kind: event.character, x: event.x, y: event.y, tick });
      this.streak++;
      this.recent.push(tick);
      this.lastKill = tick;
    }
  }

  /** Kills in the last second. */
  get pace(): number {
    return this.recent.length;
  }

  /** How far the camera is jolted at this tick. */
  shakeAt(tick: number): number {
    return tick < this.shakesUntil ? (tick % 6 < 3 ? PX : -PX) : 0;
  }
}
