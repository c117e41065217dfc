import chalk from "chalk";
import { Box, Text } from "ink";
import { createContext, type ReactElement, useContext } from "react";
import { type Colour, channels } from "../../terminal/colour.js";
import {
  clipSpans,
  plain,
  prose,
  runs,
  type Spans,
  type Styled,
  spanWidth,
  styled,
} from "../../text/spans.js";
import { useWidget } from "../display/hooks.js";

// Frames always carry true colour, Ink's borders too. The painter reduces it to what the terminal has.
chalk.level = 3;

function ansi(spans: Spans): string {
  const paint = ({ text, colour, background, bold: heavy }: Styled): string => {
    let pen = heavy ? chalk.bold : chalk;
    if (colour !== undefined) pen = pen.rgb(...channels(colour));
    if (background !== undefined) pen = pen.bgRgb(...channels(background));
    return pen(text);
  };
  return runs(spans).map(paint).join("");
}

/** The cells that a line has inside the nearest panel, dialog or screen. */
export const WidthContext = createContext(80);

export function useWidth(): number {
  return useContext(WidthContext);
}

interface LineProps {
  text?: Spans;
  /** Set against the right edge. `text` is clipped to make room. */
  right?: Spans;
  centre?: boolean;
  background?: Colour | undefined;
}

/** One row of text, clipped by cell width: Ink's own truncation can leave Korean a column too wide. */
export function Line({ text, right, centre, background }: LineProps): ReactElement {
  const width = useWidth();
  const end = clipSpans(right, width);
  const room = width - spanWidth(end) - (spanWidth(end) > 0 && spanWidth(text) > 0 ? 1 : 0);
  const start = clipSpans(text, room);
  const spare = Math.max(0, width - spanWidth(start) - spanWidth(end));
  const indent = centre ? spare >> 1 : 0;
  const gap = right || background !== undefined ? spare - indent : 0;
  useWidget({
    clipped: spanWidth(text) > room || spanWidth(right) > width ? plain([text, right]) : undefined,
  });
  return (
    <Box height={1} width={width} flexShrink={0}>
      <Text>{ansi(styled([" ".repeat(indent), start, " ".repeat(gap), end], { background }))}</Text>
    </Box>
  );
}

export function Lines({ lines }: { lines: readonly Spans[] }): ReactElement {
  return (
    <>
      {lines.map((text, index) => (
        <Line key={index} text={text} />
      ))}
    </>
  );
}

export function Prose({ text, colour }: { text: string; colour?: Colour }): ReactElement {
  return <Lines lines={prose(text, useWidth(), colour)} />;
}

/** Takes up the spare rows, pushing what follows to the bottom. */
export function Gap(): ReactElement {
  return <Box flexGrow={1} />;
}
