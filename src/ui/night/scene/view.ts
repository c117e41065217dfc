import type { Sprite } from "../../../engine/entries.js";
import { type Box, PX, VIEW } from "../../../engine/night/fight/space.js";
import type { Rect } from "../../../terminal/cells.js";
import type { Colour } from "../../../terminal/colour.js";
import type { Scene, SpriteStyle } from "../../scene/scene.js";
import { FineScene } from "./fine-scene.js";

export const VIEW_WIDTH = VIEW.w / PX;
export const VIEW_HEIGHT = VIEW.h / PX;
/** The cells that a fight needs: the view, and a line above and below it. */
export const FIGHT_SIZE = { columns: VIEW_WIDTH, rows: VIEW_HEIGHT / 2 + 2 };

/** Places the world in a scene. It takes the engine's units, with y running up. */
export class View {
  /** The x at which the view begins. A wider scene has a margin of scenery on each side. */
  readonly left: number;
  /** The pixel of the world that is at the scene's left edge. */
  readonly scroll: number;

  /** `floor` is the pixel row under the lowest of the world. */
  constructor(
    readonly scene: Scene,
    camera: number,
    readonly floor: number = scene.height,
  ) {
    this.left = Math.max(0, (scene.width - VIEW_WIDTH) >> 1);
    this.scroll = Math.floor(camera / PX) - this.left;
  }

  x(x: number): number {
    return Math.floor(x / PX) - this.scroll;
  }

  /** The pixel row just under this height. */
  y(y: number): number {
    return this.floor - Math.round(y / PX);
  }

  rect({ x, y, w, h }: Box): Rect {
    const [width, height] = [Math.max(1, Math.round(w / PX)), Math.max(1, Math.round(h / PX))];
    return { x: this.x(x) - (width >> 1), y: this.y(y) - height, width, height };
  }

  /** A sprite with the middle of its feet at (x, y). */
  sprite(sprite: Sprite, x: number, y: number, style?: SpriteStyle): void {
    this.scene.sprite(sprite, this.x(x), this.y(y), { centred: true, ...style });
  }

  /** A look, repeated if the box is larger than it. */
  look(sprite: Sprite, box: Box, style?: SpriteStyle): void {
    const fits = box.h <= sprite.pixels.length * PX && sprite.pixels.some((row) => box.w <= row.length * PX);
    if (fits) this.sprite(sprite, box.x, box.y, style);
    else this.scene.tile(sprite, this.rect(box), style);
  }

  dot(x: number, y: number, glyph: string, colour: Colour, backing?: Colour): void {
    this.scene.dot(this.x(x), this.y(y) - 1, glyph, colour, backing);
  }

  /** A dot that is one pixel of the screen at any scale. */
  spark(x: number, y: number, glyph: string, colour: Colour): void {
    const { scene, scroll, floor } = this;
    const [across, down] = [x / PX - scroll, floor - y / PX - 0.5];
    if (scene.ascii) scene.dot(across, down, glyph, colour);
    else scene.surface.pixel(scene.toScreen(across), scene.toScreen(down), colour);
  }

  /** Sparks from (x, y) to a point (dx, dy) away. */
  line(x: number, y: number, dx: number, dy: number, glyph: string, colour: Colour): void {
    const steps = Math.ceil((Math.max(PX, Math.abs(dx), Math.abs(dy)) * this.scene.scale) / PX);
    for (let step = 0; step <= steps; step++)
      this.spark(x + (dx * step) / steps, y + (dy * step) / steps, glyph, colour);
  }

  /** Sparks round a circle. Letters are set further apart. */
  ring(x: number, y: number, radius: number, glyph: string, colour: Colour): void {
    const count = Math.ceil((2 * Math.PI * radius * this.scene.scale) / PX / (this.scene.ascii ? 2.5 : 1));
    for (let step = 0; step < count; step++) {
      const angle = (2 * Math.PI * step) / count;
      this.spark(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, glyph, colour);
    }
  }

  label(x: number, y: number, text: string, colour: Colour, background?: Colour): void {
    this.scene.label(this.x(x), this.y(y) - 1, text, colour, background);
  }
}

/** The view of a fight. Spare rows go mostly to the sky. */
export function fightView(scene: Scene, camera: number): View {
  const { surface, scale } = scene;
  const spare = surface.rows - 2 - (VIEW_HEIGHT / 2) * scale;
  const fine = scale % 2 === 0 && !scene.ascii ? new FineScene(surface, scale) : scene;
  return new View(fine, camera, 2 * Math.floor((surface.rows - 1 - Math.min(2, spare >> 2)) / scale));
}
