import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import type { Colour } from "../../terminal/colour.js";
import { type Spans, spanWidth, styled } from "../../text/spans.js";
import { hex, THEME } from "../../text/theme.js";
import { Line, useWidth, WidthContext } from "./line.js";

interface PanelProps {
  title?: Spans;
  /** Shown at the right of the top border. */
  note?: Spans;
  /** With its border. The default is all the width there is. */
  width?: number;
  /** With its border. The default is the height of what is in it, or with `grow`, all that is left. */
  height?: number | undefined;
  grow?: boolean;
  colour?: Colour;
  children?: ReactNode;
}

/** The cells that a panel's border and padding take from its width. */
export const PANEL_EDGES = 4;

export function Panel({
  title,
  note,
  width,
  height,
  grow,
  colour = THEME.faint,
  children,
}: PanelProps): ReactElement {
  const available = useWidth();
  const outer = width ?? available;
  const spaced = (spans: Spans): Spans => spanWidth(spans) > 0 && [" ", spans, " "];
  const heading = spaced(styled(title, { colour: THEME.gold, bold: true }));
  const aside = spaced(styled(note, { colour: THEME.dim }));
  const rule = "─".repeat(Math.max(0, outer - 2 - spanWidth([heading, aside])));
  const sized = grow ? { flexGrow: 1, flexBasis: 0 } : height === undefined ? {} : { height };
  return (
    <Box flexDirection="column" width={outer} flexShrink={0} {...sized}>
      <WidthContext value={outer}>
        <Line text={styled(["╭", heading, rule, aside, "╮"], { colour })} />
      </WidthContext>
      <Box
        flexDirection="column"
        flexGrow={1}
        borderStyle="round"
        borderTop={false}
        borderColor={hex(colour)}
        paddingX={1}
        overflowY="hidden"
      >
        <WidthContext value={outer - PANEL_EDGES}>{children}</WidthContext>
      </Box>
    </Box>
  );
}

/** A column of a screen, with no border. Put columns and panels side by side in a `Row`. */
export function Column({ width, children }: { width: number; children?: ReactNode }): ReactElement {
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <WidthContext value={width}>{children}</WidthContext>
    </Box>
  );
}

export function Row({ grow, children }: { grow?: boolean; children?: ReactNode }): ReactElement {
  return (
    <Box flexDirection="row" flexShrink={0} {...(grow && { flexGrow: 1, flexBasis: 0 })}>
      {children}
    </Box>
  );
}
