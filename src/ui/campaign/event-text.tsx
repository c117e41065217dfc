import type { ReactElement } from "react";
import { FACE, FACE_WIDTH } from "../../content/event-box.js";
import type { Face } from "../../engine/campaign/types.js";
import type { CampaignContext } from "../../text/campaign/context.js";
import { effectsOf, type ToldTurn, textOf } from "../../text/campaign/events.js";
import { speakerLine, speakerOf } from "../../text/campaign/people.js";
import { DOT, dim, flow, plain, prose, type Spans } from "../../text/spans.js";
import { Lines } from "../kit/line.js";
import { Column, Row } from "../kit/panel.js";
import { Picture } from "../scene/canvas.js";

export interface TextPage {
  face?: Face | undefined;
  lines: Spans[];
  /** Full-width lines over the face and the text. */
  above?: Spans[];
}

/** Breaks between paragraphs where that leaves a page at least half full. */
function paged(lines: readonly Spans[], rows: number): Spans[][] {
  if (lines.length <= rows) return [[...lines]];
  const gap = lines.slice(0, rows + 1).findLastIndex((line) => plain(line) === "");
  const [end, next] = gap >= rows / 2 ? [gap, gap + 1] : [rows, rows];
  return [lines.slice(0, end), ...paged(lines.slice(next), rows)];
}

interface Room {
  width: number;
  rows: number;
  /** What the last answer led to. It comes first. */
  reply: Spans[];
  /** Of the last page, which the choices take. */
  menuRows: number;
}

/** A turn's text and its own effects, in pages, beside the face of whoever speaks. */
export function pagesOfTurn(
  context: CampaignContext,
  at: ToldTurn,
  { width, rows, reply, menuRows }: Room,
): TextPage[] {
  const { words } = context;
  const face = speakerOf(words, at);
  const text = textOf(words, at);
  const linesAt = (inside: number): Spans[] => [
    ...(text ? prose(text, inside) : []),
    ...flow(effectsOf(context, at), DOT, inside),
  ];
  const head = face ? [speakerLine(context, face)] : [];
  const pages = paged(linesAt(width - (face ? FACE_WIDTH : 0)), rows - head.length).map(
    (page): TextPage => ({ face, lines: [...head, ...page] }),
  );
  const heightOf = (page: TextPage): number => Math.max(page.lines.length, page.face ? FACE.rows : 0);
  const last = pages.at(-1) ?? { lines: [] };
  if (heightOf(last) + menuRows > rows) {
    const [all, spare] = [[...head, ...linesAt(width)], rows - menuRows];
    // The portrait makes way for the choices. Failing that they get a page of their own, under the text's last line.
    if (all.length <= spare) pages.splice(0, pages.length, { lines: all });
    else pages.push({ lines: spare > 0 ? [dim(`… ${plain(prose(text, width - 2).at(-1) ?? "")}`)] : [] });
  }
  const [first = { lines: [] }] = pages;
  if (reply.length + heightOf(first) + (pages.length === 1 ? menuRows : 0) <= rows)
    return [{ ...first, above: reply }, ...pages.slice(1)];
  return [...paged(reply.slice(0, -1), rows).map((lines) => ({ lines })), ...pages];
}

export function EventText({
  page: { face, lines, above = [] },
  width,
}: {
  page: TextPage;
  width: number;
}): ReactElement {
  return (
    <>
      <Lines lines={above} />
      <Row>
        {face && (
          <Column width={FACE_WIDTH}>
            <Picture sprite={face.portrait} />
          </Column>
        )}
        <Column width={width - (face ? FACE_WIDTH : 0)}>
          <Lines lines={lines} />
        </Column>
      </Row>
    </>
  );
}
