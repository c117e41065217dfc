import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef, useState } from "react";
import { clamp } from "../../engine/numbers.js";
import { dim, type Spans } from "../../text/spans.js";
import { useKeys, useWidget } from "../display/hooks.js";
import { useT } from "../host.js";
import { Line, Lines } from "./line.js";

interface PagerProps {
  lines: readonly Spans[];
  rows: number;
  /** "pages" turns whole pages with ← and →, for when a menu beside it has ↑ and ↓. */
  keys?: "lines" | "pages";
}

/** Lines that scroll if there are more than `rows` of them. */
export function Pager({ lines, rows, keys = "lines" }: PagerProps): ReactElement {
  const t = useT();
  const box = useRef<DOMElement>(null);
  const [wanted, setWanted] = useState(0);
  const scrolls = lines.length > rows;
  const shown = scrolls ? rows - 1 : lines.length;
  const last = lines.length - shown;
  const top = Math.min(wanted, last);
  const steps: Record<string, number> =
    keys === "pages" ? { right: shown, left: -shown } : { down: 1, up: -1, pagedown: shown, pageup: -shown };
  const scroll = (by: number): void => setWanted(clamp(top + by, 0, last));
  useKeys([
    scrolls && {
      keys: Object.keys(steps),
      shown: keys === "pages" ? "←→" : "↑↓",
      label: t("key.scroll"),
      run: (key) => scroll(steps[key] ?? 0),
    },
  ]);
  useWidget({ box, mouse: ({ button }) => scroll(button === "wheelUp" ? -3 : 3) });
  return (
    <Box ref={box} flexDirection="column" flexShrink={0}>
      <Lines lines={lines.slice(top, top + shown)} />
      {scrolls && (
        <Line right={dim(top < last ? t("common.more", { lines: last - top }) : t("common.end"))} />
      )}
    </Box>
  );
}
