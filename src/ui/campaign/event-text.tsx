import type { ReactElement } from "react";
import { FACE } from "../../content/event-box.js";
import type { Face } from "../../engine/campaign/types.js";
import type { CampaignContext } from "../../text/campaign/context.js";
import { effectsOf, type ToldTurn, textOf } from "../../text/campaign/events.js";
import { speakerLine, speakerOf } from "../../text/campaign/people.js";
import { DOT, flow, plain, prose, type Spans } from "../../text/spans.js";
import { Lines } from "../kit/line.js";
import { Column, Row } from "../kit/panel.js";
import { Portrait } from "../recruits/portrait.js";

const BESIDE = FACE.columns + FACE.gap;

export interface TextPage {
  face?: Face | undefined;
  lines: Spans[];
}

/** Breaks between paragraphs where that leaves a page at least half full. */
export function paged(lines: readonly Spans[], rows: number): Spans[][] {
  if (lines.length <= rows) return [[...lines]];
  const gap = lines.slice(0, rows + 1).findLastIndex((line) => plain(line) === "");
  const [end, next] = gap >= rows / 2 ? [gap, gap + 1] : [rows, rows];
  return [lines.slice(0, end), ...paged(lines.slice(next), rows)];
}

/** A turn's text and its own effects, in pages of at most `rows`, beside the face of whoever speaks. */
export function pagesOfTurn(context: CampaignContext, at: ToldTurn, width: number, rows: number): TextPage[] {
  const { words } = context;
  const face = rows >= FACE.rows ? speakerOf(words, at) : undefined;
  const inside = width - (face ? BESIDE : 0);
  const text = textOf(words, at);
  const lines = [...(text ? prose(text, inside) : []), ...flow(effectsOf(words, at), DOT, inside)];
  const head = face ? [speakerLine(context, face)] : [];
  return paged(lines, rows - head.length).map((page) => ({ face, lines: [...head, ...page] }));
}

export function rowsOf({ face, lines }: TextPage): number {
  return Math.max(lines.length, face ? FACE.rows : 0);
}

export function EventText({ page: { face, lines }, width }: { page: TextPage; width: number }): ReactElement {
  return (
    <Row>
      {face && (
        <Column width={BESIDE}>
          <Portrait sprite={face.portrait} />
        </Column>
      )}
      <Column width={width - (face ? BESIDE : 0)}>
        <Lines lines={lines} />
      </Column>
    </Row>
  );
}
