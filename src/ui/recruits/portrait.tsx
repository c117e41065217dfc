import type { ReactElement, ReactNode } from "react";
import type { Sprite } from "../../engine/entries.js";
import type { Colour } from "../../terminal/colour.js";
import { useWidth } from "../kit/line.js";
import { Column, Row } from "../kit/panel.js";
import { Picture } from "../scene/canvas.js";

interface PortraitProps {
  sprite: Sprite;
  colour?: Colour | undefined;
}

export function Portrait({ sprite, colour }: PortraitProps): ReactElement {
  return <Picture sprite={sprite} colour={colour} />;
}

/** The cells that the largest portrait takes. */
export const PORTRAIT_SIZE = { columns: 12, rows: 5 };

/** A portrait with something beside it. */
export function Portrayed({
  sprite,
  colour,
  children,
}: PortraitProps & { children: ReactNode }): ReactElement {
  const width = useWidth();
  return (
    <Row>
      <Column width={PORTRAIT_SIZE.columns + 1}>
        <Portrait sprite={sprite} colour={colour} />
      </Column>
      <Column width={width - PORTRAIT_SIZE.columns - 1}>{children}</Column>
    </Row>
  );
}
