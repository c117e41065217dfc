import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef } from "react";
import type { Sprite } from "../../engine/entries.js";
import type { Mouse } from "../../terminal/input.js";
import { useWidget } from "../display/hooks.js";
import { useAscii } from "../host.js";
import { Scene, type Size, type SpriteStyle, scaleToFit } from "./scene.js";
import { widest } from "./sprites.js";
import type { Surface } from "./surface.js";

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

interface SceneCanvasProps extends Omit<CanvasProps, "paint"> {
  /** The cells that the scene needs. A canvas with room for twice that draws it twice as large. */
  least?: Size;
  paint(scene: Scene): void;
}

/** A canvas that is painted in the look that the player chose. */
export function SceneCanvas({ least, paint, ...canvas }: SceneCanvasProps): ReactElement {
  const ascii = useAscii();
  const scale = least ? scaleToFit(canvas, least, ascii) : 1;
  return <Canvas {...canvas} paint={(surface) => paint(new Scene(surface, ascii, scale))} />;
}

/** One sprite. */
export function Picture({ sprite, ...style }: { sprite: Sprite } & SpriteStyle): ReactElement {
  const { pixels, ascii } = sprite;
  return (
    <SceneCanvas
      columns={Math.max(widest(pixels), widest(ascii))}
      rows={Math.max(Math.ceil(pixels.length / 2), ascii.length)}
      paint={(scene) => scene.sprite(sprite, 0, scene.ascii ? ascii.length * 2 : pixels.length, style)}
    />
  );
}
