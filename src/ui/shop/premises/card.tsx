import type { ReactElement } from "react";
import { FACE } from "../../../content/event-box.js";
import type { Spans } from "../../../text/spans.js";
import { clipSpans } from "../../../text/spans.js";
import { useApp } from "../../host.js";
import { Lines, useWidth } from "../../kit/line.js";
import { Column, Row } from "../../kit/panel.js";
import { Picture } from "../../scene/canvas.js";
import { faceOf } from "../scene/figures.js";

const BESIDE = FACE.columns + 1;

interface CardProps {
  look: number | undefined;
  rows: number;
  linesAt(width: number): Spans[];
}

/** Lines about someone, beside their face if they have one. */
export function Card({ look, rows, linesAt }: CardProps): ReactElement {
  const { art } = useApp().content;
  const width = useWidth() - (look === undefined ? 0 : BESIDE);
  return (
    <Row>
      {look !== undefined && (
        <Column width={BESIDE}>
          <Picture sprite={faceOf(art, look)} />
        </Column>
      )}
      <Column width={width}>
        <Lines
          lines={linesAt(width)
            .slice(0, rows)
            .map((line) => clipSpans(line, width))}
        />
      </Column>
    </Row>
  );
}
