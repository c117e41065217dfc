// A pour that has yet to be made, drawn in the beaker: its path, where it will lie, and where it first reacts.

import { entry } from "../../engine/entries.js";
import { portionOf } from "../../engine/lab/aim.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import type { LabContent, Material } from "../../engine/lab/content.js";
import { type Preview, previewOf, shadowOf } from "../../engine/lab/foresight/preview.js";
import { lawsOf } from "../../engine/lab/laws.js";
import type { Point } from "../../engine/lab/physics/pixels.js";
import type { LabState } from "../../engine/lab/state.js";
import { mix } from "../../terminal/colour.js";
import { THEME } from "../../text/theme.js";
import type { Contents } from "./beaker.js";
import type { Marking } from "./markers.js";

/** How far a shadow is faded into the background, so that it is not taken for matter. */
const FADE = 0.72;

export interface Forecast {
  preview: Preview;
  shadow: Point[];
  material: Material;
}

export function forecastOf(content: LabContent, state: LabState, { card, x, angle }: Pour): Forecast {
  return {
    preview: previewOf(content, state, card, { x, angle }),
    shadow: shadowOf(content, state, card, { x, angle }),
    material: entry(content.materials, portionOf(content, lawsOf(content, state, card), card).material),
  };
}

export function paintForecast(
  { surface, glass, words }: Marking,
  contents: Contents,
  { preview, shadow, material }: Forecast,
): void {
  const faded = mix(glass.colourOf(material), THEME.paper, glass.ascii ? FADE / 2 : FADE);
  for (const { x, y } of shadow) glass.dot(surface, contents, x, y, ".", faded);
  glass.paintPath(surface, contents, preview.path, material);
  // In ASCII a sign would be taken for matter.
  if (glass.ascii) return;
  for (const { id, x, y } of preview.first.filter((made) => made.depth === 1 && !made.muted)) {
    const { glyph, colour } = entry(words.content.reactions, id);
    surface.text(glass.columnOf(x), glass.rowOf(y), glyph, colour, THEME.paper, true);
  }
}
