import { Box, type DOMElement } from "ink";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import type { Colour } from "../../terminal/colour.js";
import { prose, type Spans, styled } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useKeys, useWidget } from "../display/hooks.js";
import { useT } from "../host.js";
import { Line, Lines, useWidth } from "../kit/line.js";
import { PANEL_EDGES, Panel } from "../kit/panel.js";
import { CardIcon } from "./scene/icon.js";

export interface Face {
  id: string;
  name: string;
  /** In the top border: a rank or a part. */
  note: string;
  colour: Colour;
  /** The card or item whose picture it shows. */
  icon?: string | undefined;
  lines(width: number): Spans[];
  run(): void;
}

/** Cards side by side, so that they can be compared at a glance. */
export function Spread({ faces, below }: { faces: Face[]; below?(face: Face): ReactNode }): ReactElement {
  const t = useT();
  const box = useRef<DOMElement>(null);
  const [at, setAt] = useState(0);
  const width = Math.floor(useWidth() / faces.length);
  const moves: Record<string, number> = { right: 1, down: 1, left: -1, up: -1 };
  useKeys([
    {
      keys: Object.keys(moves),
      shown: "←→",
      label: t("key.choose"),
      run: (key) => setAt((at + (moves[key] ?? 0) + faces.length) % faces.length),
    },
    { keys: ["enter"], label: t("key.select"), run: () => faces[at]?.run() },
    { keys: faces.map((_, index) => String(index + 1)), run: (key) => faces[Number(key) - 1]?.run() },
  ]);
  useWidget({ box, mouse: ({ button, x }) => button === "left" && faces[Math.floor(x / width)]?.run() });
  const selected = faces[at];
  return (
    <>
      <Box ref={box} flexShrink={0}>
        {faces.map(({ name, note, colour, icon, lines }, index) => (
          <Panel
            key={index}
            title={index === at ? `> ${index + 1}` : String(index + 1)}
            note={note}
            width={width}
            colour={index === at ? THEME.gold : THEME.faint}
          >
            {prose(name, width - PANEL_EDGES, colour).map((line, row) => (
              <Line
                key={row}
                text={styled(line, { bold: true })}
                centre
                background={index === at ? THEME.band : undefined}
              />
            ))}
            {icon ? <CardIcon id={icon} columns={width - PANEL_EDGES} /> : <Line />}
            <Lines lines={lines(width - PANEL_EDGES)} />
          </Panel>
        ))}
      </Box>
      {selected && below?.(selected)}
    </>
  );
}
