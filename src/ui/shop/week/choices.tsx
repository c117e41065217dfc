import type { ReactElement } from "react";
import { PICKER_WIDTH, type Picker, type WeekItem } from "../../../text/shop/week/items.js";
import { DOT, flow, padded, prose, type Spans } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { useIntroduction } from "../../campaign/introduction.js";
import { Dialog } from "../../kit/dialog.js";
import { Line, Lines, useWidth } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import { PANEL_EDGES } from "../../kit/panel.js";

/** The choices that have digits, and the rows that a picker has for them and the lines above them. */
const [MOST_CHOICES, PICKER_ROWS] = [9, 17];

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
    ...told.slice(0, Math.max(0, Math.min(refusal ? rows - 2 : 2, told.length), rows - terms.length)),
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

export function PickerDialog({ picker, onClose }: { picker: Picker; onClose(): void }): ReactElement {
  const context = useCampaign();
  const introduction = useIntroduction(picker.introduces?.at, picker.title);
  const { title, legend, lines: own = [], initial, items } = picker.introduces?.remade(context) ?? picker;
  const lines = [...introduction.lines(PICKER_WIDTH), ...own];
  const closing = items.map((item) => ({
    ...item,
    run() {
      onClose();
      item.run?.();
    },
  }));
  return (
    <Dialog
      title={legend ? `${title} (${legend})` : title}
      width={PICKER_WIDTH + PANEL_EDGES}
      floats="bottom"
      keys={introduction.keys}
      onClose={onClose}
    >
      <Lines lines={lines} />
      <Menu
        key={title}
        items={closing}
        initial={initial}
        rows={Math.min(MOST_CHOICES, PICKER_ROWS - lines.length)}
        detail={(item) => (item.preview ? <Lines lines={item.preview()} /> : <Detail item={item} rows={2} />)}
      />
    </Dialog>
  );
}
