import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef } from "react";
import type { Sprite } from "../../engine/entries.js";
import type { Mouse } from "../../terminal/input.js";
import { useWidget } from "../display/hooks.js";
import { useAscii } from "../host.js";
import { type SpriteStyle, type Surface, widest } from "./surface.js";

interface CanvasProps {
  columns: number;
  rows: number;
  /** Called for every frame, outside React. Read what moves from a ref or the session. */
  paint(surface: Surface): void;
  /** A press or a wheel turn, in cells from the canvas's top left. */
  onMouse?(mouse: Mouse): void;
}

/** Reserves a box in Ink's layout and paints a scene there. Pixels never pass through Ink. */
export function Canvas({ columns, rows, paint, onMouse }: CanvasProps): ReactElement {
  const box = useRef<DOMElement>(null);
  useWidget({ box, paint, ...(onMouse && { mouse: onMouse }) });
  return <Box ref={box} width={columns} height={rows} flexShrink={0} />;
}

/** One sprite, in the look that the player chose. */
export function Picture({ sprite, colour }: { sprite: Sprite } & Pick<SpriteStyle, "colour">): ReactElement {
  const ascii = useAscii();
  return (
    <Canvas
      columns={Math.max(widest(sprite.pixels), widest(sprite.ascii))}
      rows={Math.max(Math.ceil(sprite.pixels.length / 2), sprite.ascii.length)}
      paint={(surface) => surface[ascii ? "asciiSprite" : "sprite"](sprite, 0, 0, { colour })}
    />
  );
}
