// The layout that aiming and playback share: the beaker, with a column beside it.

import { Box } from "ink";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { atLeast, type Big, ratio } from "../../engine/lab/big.js";
import { sortedCards } from "../../engine/lab/cards.js";
import type { LabContent } from "../../engine/lab/content.js";
import { chemistryOf } from "../../engine/lab/physics/chemistry.js";
import { CELLS, unpack } from "../../engine/lab/physics/grid.js";
import type { LabState } from "../../engine/lab/state.js";
import { PLAYBACK_SPEEDS } from "../../storage/settings.js";
import type { Mouse } from "../../terminal/input.js";
import { cycle } from "../../text/cycle.js";
import type { Describer } from "../../text/lab/describer.js";
import { poursSoFar, shelves } from "../../text/lab/footnotes.js";
import { bar } from "../../text/meters.js";
import { bold, dim, flow, heading, type Spans, spread } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import type { Binding } from "../display/widget.js";
import { useApp, useAscii } from "../host.js";
import { Lines } from "../kit/line.js";
import { Column } from "../kit/panel.js";
import { SCREEN_EDGES } from "../kit/screen.js";
import { Canvas } from "../scene/canvas.js";
import type { Surface } from "../scene/surface.js";
import { type Contents, Glass } from "./beaker.js";
import { useTints } from "./tints.js";

const SIDE = { least: 29, usual: 36, most: 60 };
/** The most rows that are used under the beaker. */
const MOST_BELOW = 12;

export interface Layout {
  glass: Glass;
  /** Of the column beside the beaker. */
  width: number;
  /** Of a second column, in a wide window. Otherwise 0. */
  aside: number;
  rows: number;
  /** The rows under the beaker. */
  below: number;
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
    const room = columns - glass.columns - 1;
    const aside = room >= SIDE.usual + SIDE.least + 2 ? Math.min(SIDE.most, (room - 2) >> 1) : 0;
    const below = Math.min(MOST_BELOW, rows - SCREEN_EDGES - glass.rows);
    return {
      glass,
      width: Math.min(SIDE.most, aside ? room - aside - 2 : room),
      aside,
      rows: glass.rows + below,
      below,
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
  /** Under the beaker, and in the second column. Each is left out where there is no room. */
  under?: ReactNode;
  aside?: readonly Spans[];
  children: ReactNode;
}

export function Bench({ layout, paint, onMouse, under, aside = [], children }: BenchProps): ReactElement {
  const { glass, width, rows, below } = layout;
  return (
    <Box flexGrow={1} justifyContent="center" alignItems="center">
      <Box height={rows} columnGap={1}>
        <Column width={glass.columns}>
          <Canvas columns={glass.columns} rows={glass.rows} paint={paint} {...(onMouse && { onMouse })} />
          {below > 0 && under}
        </Column>
        <Column width={width}>{children}</Column>
        {layout.aside > 0 && (
          <Box marginLeft={1}>
            <Column width={layout.aside}>
              <Lines lines={aside.slice(0, rows)} />
            </Column>
          </Box>
        )}
      </Box>
    </Box>
  );
}

/** What the second column shows in a round: the pours so far, then the build. */
export function asideLines(
  words: Describer,
  state: LabState,
  width: number,
  firing: readonly string[] = [],
): Spans[] {
  if (width === 0 || state.puzzle !== null || state.lesson !== null) return [];
  return [
    ...poursSoFar(words, state, width),
    ...(shelves(words, state, width, firing)[0] ?? []),
    heading(words.t("lab.to-draw"), width),
    ...flow(words.cards(sortedCards(state.table.pile)), "  ", width),
  ];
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
