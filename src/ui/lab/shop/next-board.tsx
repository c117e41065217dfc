// The round to come, as the shop shows it.

import type { ReactElement } from "react";
import type { Scene } from "../../../engine/lab/aim.js";
import { isGem, settingOf } from "../../../engine/lab/board/finds.js";
import { targetOf } from "../../../engine/lab/laws.js";
import { HEIGHT } from "../../../engine/lab/physics/grid.js";
import type { LabState } from "../../../engine/lab/state.js";
import { clamp } from "../../../engine/numbers.js";
import { clip } from "../../../terminal/text.js";
import { boardName, findLines, fromTheLeft } from "../../../text/lab/board.js";
import type { Spans } from "../../../text/spans.js";
import { bold, flow } from "../../../text/spans.js";
import { Lines } from "../../kit/line.js";
import { PANEL_EDGES, Panel } from "../../kit/panel.js";
import { Canvas } from "../../scene/canvas.js";
import type { Size } from "../../scene/scene.js";
import type { Surface } from "../../scene/surface.js";
import type { Glass } from "../beaker.js";
import { useResting } from "../bench.js";
import { paintFurniture } from "../markers.js";
import { paintThumbnail, THUMBNAIL_COLUMNS } from "../thumbnail.js";
import { useDescriber } from "../use-describer.js";

/** With its border. */
export function nextBoardWidth({ columns }: Size, glass: Glass, rows: number): number {
  const isWhole = columns >= 2 * glass.columns + 10 && rows >= glass.rows + 4;
  return isWhole
    ? glass.columns + PANEL_EDGES
    : Math.max(THUMBNAIL_COLUMNS + PANEL_EDGES, Math.min(44, Math.floor(columns * 0.36)));
}

interface NextBoardProps {
  state: LabState;
  scene: Scene;
  glass: Glass;
  width: number;
  rows: number;
  onInspect(): void;
}

export function NextBoard({ state, scene, glass, width, rows, onInspect }: NextBoardProps): ReactElement {
  const { content, words } = useDescriber();
  const contents = useResting(content, scene.beaker);
  const inner = width - PANEL_EDGES;
  const isWhole = inner >= glass.columns;
  const pictureRows = isWhole ? glass.rows : clamp(rows - 4, 1, HEIGHT / 4);
  const settings = fromTheLeft(scene)
    .filter(([, find]) => isGem(content, find))
    .map(
      ([, find]): Spans => [
        words.findMark(find),
        " ",
        words.name(content.materials, settingOf(content, scene.beaker, find).id),
      ],
    );
  const room = rows - 2 - pictureRows;

  function paint(surface: Surface): void {
    const marking = { surface, glass, words };
    if (isWhole) {
      glass.paint(surface, contents);
      paintFurniture(marking, contents, scene);
    } else paintThumbnail(marking, scene);
  }
  return (
    <Panel
      title={state.next ? clip(boardName(words, state, state.next), inner - 12) : ""}
      note={bold(words.score(targetOf(content, state, state.round)))}
      width={width}
      height={rows}
    >
      <Canvas
        columns={isWhole ? glass.columns : THUMBNAIL_COLUMNS}
        rows={pictureRows}
        paint={paint}
        onMouse={onInspect}
      />
      <Lines
        lines={(room >= settings.length
          ? findLines(words, state, scene, inner, room >= scene.finds.length)
          : flow(settings, " ", inner)
        ).slice(0, room)}
      />
    </Panel>
  );
}
