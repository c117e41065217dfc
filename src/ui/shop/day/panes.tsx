import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import type { Spans } from "../../../text/spans.js";
import { hex, THEME } from "../../../text/theme.js";
import { WidthContext } from "../../kit/line.js";
import { PANEL_EDGES, Panel } from "../../kit/panel.js";

/** The size of one of the parts under the picture. A small window has no rows to spare for frames. */
export interface PaneSize {
  width: number;
  rows: number;
  isFramed: boolean;
}

/** The rows under the picture: without frames, and with them in a window of `ROOMY` rows or more. */
const [BARE_ROWS, FRAMED_ROWS, ROOMY] = [11, 19, 38];

export function paneRows(windowRows: number): Omit<PaneSize, "width"> {
  const isFramed = windowRows >= ROOMY;
  return { rows: isFramed ? FRAMED_ROWS : BARE_ROWS, isFramed };
}

/** What is left for its lines. */
export function insideOf({ width, rows, isFramed }: PaneSize): { width: number; rows: number } {
  return isFramed ? { width: width - PANEL_EDGES, rows: rows - 2 } : { width: width - 2, rows };
}

interface PaneProps {
  size: PaneSize;
  title: Spans;
  note?: Spans;
  /** With no frame, the first pane has no rule at its left either. */
  isFirst?: boolean;
  children: ReactNode;
}

export function Pane({ size, title, note, isFirst = false, children }: PaneProps): ReactElement {
  if (size.isFramed)
    return (
      <Panel title={title} note={note} width={size.width} height={size.rows}>
        {children}
      </Panel>
    );
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      width={size.width}
      height={size.rows}
      paddingLeft={1}
      overflowY="hidden"
      borderStyle="single"
      borderColor={hex(THEME.faint)}
      borderLeft={!isFirst}
      borderTop={false}
      borderRight={false}
      borderBottom={false}
    >
      <WidthContext value={insideOf(size).width}>{children}</WidthContext>
    </Box>
  );
}
