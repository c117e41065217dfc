import type { ReactElement } from "react";
import { findEntry } from "../../../engine/entries.js";
import { useApp } from "../../host.js";
import { SceneCanvas } from "../../scene/canvas.js";
import { gearOf } from "./outfit.js";

export const ICON = { columns: 8, rows: 3 };

/** A card's or an item's picture, in the middle of `columns`. One that has none leaves the space blank. */
export function CardIcon({ id, columns = ICON.columns }: { id: string; columns?: number }): ReactElement {
  const { content } = useApp();
  const sprite = findEntry(content.cardIcons, id)?.sprite ?? gearOf(content, id);
  return (
    <SceneCanvas
      columns={columns}
      rows={ICON.rows}
      paint={(scene) => sprite && scene.sprite(sprite, columns >> 1, scene.height, { centred: true })}
    />
  );
}
