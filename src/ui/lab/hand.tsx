import type { DOMElement } from "ink";
import { Box } from "ink";
import type { ReactElement } from "react";
import { useRef } from "react";
import type { Spans } from "../../text/spans.js";
import { gold } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useWidget } from "../display/hooks.js";
import { Line } from "../kit/line.js";

/** Rows of the hand. A larger one scrolls. */
export const MOST_HAND_ROWS = 5;

export function Hand({
  rows,
  chosen,
  onChoose,
}: {
  rows: [Spans, Spans][];
  chosen: number;
  onChoose(vial: number): void;
}): ReactElement {
  const box = useRef<DOMElement>(null);
  const top = Math.max(0, chosen + 1 - MOST_HAND_ROWS);
  useWidget({
    box,
    mouse: ({ button, y }) =>
      onChoose(button === "left" ? top + y : chosen + (button === "wheelUp" ? -1 : 1)),
  });
  return (
    <Box ref={box} flexDirection="column" flexShrink={0}>
      {rows.slice(top, top + MOST_HAND_ROWS).map(([label, right], at) => (
        <Line
          key={at}
          text={[gold(`${top + at === chosen ? ">" : " "} ${top + at + 1} `), label]}
          right={right}
          background={top + at === chosen ? THEME.band : undefined}
        />
      ))}
    </Box>
  );
}
