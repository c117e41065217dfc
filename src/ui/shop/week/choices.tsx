import type { ReactElement } from "react";
import type { Picker, WeekItem } from "../../../text/shop/week/choices.js";
import { DOT, flow, padded, prose, type Spans } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { Dialog } from "../../kit/dialog.js";
import { Line, Lines, useWidth } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";

/** Exactly `rows` lines. The prose gives way to the facts. */
export function Detail({
  item: { about = "", facts = [], refusal },
  rows,
}: {
  item: Pick<WeekItem, "about" | "facts" | "refusal">;
  rows: number;
}): ReactElement {
  const width = useWidth();
  const terms = [...(refusal ? prose(refusal, width, THEME.warn) : []), ...flow(facts, DOT, width)];
  const told = about
    .split("\n")
    .filter(Boolean)
    .flatMap((paragraph) => prose(paragraph, width, THEME.dim));
  const lines: Spans[] = [
    ...told.slice(0, Math.max(Math.min(2, told.length), rows - terms.length)),
    ...terms,
  ];
  return <Lines lines={padded(lines, rows)} />;
}

interface ChoicesProps {
  items: WeekItem[];
  rows: number;
  detailRows: number;
  /** A page that is only on view lists its choices and takes no keys. */
  isActive: boolean;
}

export function Choices({ items, rows, detailRows, isActive }: ChoicesProps): ReactElement {
  if (isActive)
    return <Menu items={items} rows={rows} detail={(item) => <Detail item={item} rows={detailRows} />} />;
  return (
    <>
      {items.slice(0, rows + detailRows).map(({ id, label, right }) => (
        <Line key={id} text={["    ", label]} right={right} />
      ))}
    </>
  );
}

export function PickerDialog({
  picker: { title, items },
  onClose,
}: {
  picker: Picker;
  onClose(): void;
}): ReactElement {
  const closing = items.map((item) => ({
    ...item,
    run() {
      onClose();
      item.run?.();
    },
  }));
  return (
    <Dialog title={title} width={80} floats="bottom" onClose={onClose}>
      <Choices items={closing} rows={9} detailRows={2} isActive />
    </Dialog>
  );
}
