import type { ReactElement } from "react";
import type { Sprite } from "../../engine/entries.js";
import type { Colour } from "../../terminal/colour.js";
import { Picture } from "../scene/canvas.js";

export function Portrait({ sprite, colour }: { sprite: Sprite; colour?: Colour | undefined }): ReactElement {
  return <Picture sprite={sprite} colour={colour} />;
}
