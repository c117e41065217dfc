import type { ReactElement } from "react";
import type { Sprite } from "../../engine/entries.js";
import type { Colour } from "../../terminal/colour.js";
import { useAscii } from "../host.js";
import { Picture } from "../scene/canvas.js";
import { legibleSprite } from "../scene/sprites.js";

export function Portrait({ sprite, colour }: { sprite: Sprite; colour?: Colour | undefined }): ReactElement {
  return <Picture sprite={useAscii() ? legibleSprite(sprite) : sprite} colour={colour} />;
}
