// The layout that aiming and playback share: the beaker, with a column beside it.

import { Box } from "ink";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { atLeast, type Big, ratio } from "../../engine/lab/big.js";
import type { LabContent } from "../../engine/lab/content.js";
import { chemistryOf } from "../../engine/lab/physics/chemistry.js";
import { CELLS, unpack } from "../../engine/lab/physics/grid.js";
import { PLAYBACK_SPEEDS } from "../../storage/settings.js";
import type { Mouse } from "../../terminal/input.js";
import { cycle } from "../../text/cycle.js";
import type { Describer } from "../../text/lab/describer.js";
import { bar } from "../../text/meters.js";
import { bold, dim, type Spans, spread } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import type { Binding } from "../display/widget.js";
import { useApp, useAscii } from "../host.js";
import { Column } from "../kit/panel.js";
import { SCREEN_EDGES } from "../kit/screen.js";
import { Canvas } from "../scene/canvas.js";
import type { Surface } from "../scene/surface.js";
import { type Contents, Glass } from "./beaker.js";
import { useTints } from "./tints.js";

const SIDE = { least: 29, most: 44 };

export interface Layout {
  glass: Glass;
  /** Of the column beside the beaker. */
  width: number;
  rows: number;
}

/** The beaker is doubled where there is room. */
export function useLayout(): Layout {
  const { columns, rows } = useSize();
  const ascii = useAscii();
  const tints = useTints();
  return useMemo(() => {
    const doubled = new Glass(2, ascii, tints);
    const fits = columns > doubled.columns + SIDE.least && rows - SCREEN_EDGES >= doubled.rows;
    const glass = fits ? doubled : new Glass(1, ascii, tints);
    return {
      glass,
      width: Math.min(SIDE.most, columns - glass.columns - 1),
      rows: Math.min(rows - SCREEN_EDGES, glass.rows + 8),
    };
  }, [columns, rows, ascii, tints]);
}

export function useResting(content: LabContent, beaker: string): Contents {
  return useMemo(() => {
    const chemistry = chemistryOf(content);
    return { chemistry, cells: unpack(beaker, chemistry, new Int32Array(CELLS)) };
  }, [content, beaker]);
}

interface BenchProps {
  layout: Layout;
  paint(surface: Surface): void;
  onMouse?(mouse: Mouse): void;
  children: ReactNode;
}

export function Bench({
  layout: { glass, width, rows },
  paint,
  onMouse,
  children,
}: BenchProps): ReactElement {
  return (
    <Box flexGrow={1} justifyContent="center" alignItems="center">
      <Box height={rows} columnGap={1}>
        <Canvas columns={glass.columns} rows={glass.rows} paint={paint} {...(onMouse && { onMouse })} />
        <Column width={width}>{children}</Column>
      </Box>
    </Box>
  );
}

export function scoreLines(words: Describer, score: Big, target: Big, width: number): Spans[] {
  const colour = atLeast(score, target) ? THEME.good : THEME.gold;
  return [
    spread(
      bold({ text: words.score(score), colour }),
      [dim(`${words.t("lab.target")} `), bold(words.score(target))],
      width,
    ),
    bar(ratio(score, target), width, colour),
  ];
}

/** One key goes through ×1, ×2, ×4 and skip, and the choice is remembered. */
export function useSpeedKey(): Binding {
  const { t, settings, changeSettings } = useApp();
  const { playback } = settings;
  return {
    keys: ["lab.speed"],
    label: playback === 0 ? t("lab.key.instant") : t("lab.key.speed", { speed: playback }),
    run: () => changeSettings({ playback: cycle(PLAYBACK_SPEEDS, playback, 1) }),
  };
}
