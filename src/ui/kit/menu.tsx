import { Box, type DOMElement } from "ink";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { clamp } from "../../engine/numbers.js";
import type { MenuItem } from "../../text/menu-item.js";
import { dim, gold, plain, type Spans, styled } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useKeys, useWidget } from "../display/hooks.js";
import { useT } from "../host.js";
import { useCue } from "../sound/context.js";
import { Line, Prose, useWidth } from "./line.js";
import { Column, Row } from "./panel.js";

interface MenuProps<Item extends MenuItem> {
  items: readonly Item[];
  /** The most rows to show; more items scroll. */
  rows?: number;
  /** Lays all the items out in two columns, down the first and then the second. */
  paired?: boolean;
  /** The id to start on. */
  initial?: string | undefined;
  /** What the bottom line says Enter does. */
  verb?: string;
  /** False leaves the digits to other bindings. */
  digits?: boolean;
  onSelect?(item: Item): void;
  /** Shown under the list for the selected item. It then has the job of showing `refusal`. */
  detail?(item: Item): ReactNode;
}

/** The one menu: arrows, Enter, digits, clicks and the wheel. */
export function Menu<Item extends MenuItem>(props: MenuProps<Item>): ReactElement {
  const { items, paired = false, digits = true, detail } = props;
  const rows = paired ? items.length : (props.rows ?? items.length);
  const [half, columnWidth] = [Math.ceil(items.length / 2), (useWidth() - 1) >> 1];
  const t = useT();
  const cue = useCue();
  const box = useRef<DOMElement>(null);
  const [wanted, setWanted] = useState(() => items.findIndex(({ id }) => id === props.initial));
  const index = clamp(wanted, 0, Math.max(0, items.length - 1));
  const selected = items[index];
  const top = useRef(0);
  top.current = clamp(clamp(top.current, index - rows + 1, index), 0, Math.max(0, items.length - rows));

  function select(to: number): void {
    const item = items[clamp(to, 0, items.length - 1)];
    setWanted(clamp(to, 0, items.length - 1));
    if (item) props.onSelect?.(item);
  }
  function move(to: number): void {
    cue("ui.move");
    select(to);
  }
  function adjust(by: -1 | 1): void {
    cue(by > 0 ? "ui.more" : "ui.less");
    selected?.adjust?.(by);
  }
  function take(at: number): void {
    const item = items[at];
    if (!item) return;
    select(at);
    cue(item.refusal === undefined ? "ui.select" : "ui.refuse");
    if (item.refusal === undefined) item.run ? item.run() : item.adjust?.(1);
  }
  const moves: Record<string, number> = {
    down: (index + 1) % items.length,
    up: (index + items.length - 1) % items.length,
    pageup: index - rows,
    pagedown: index + rows,
    home: 0,
    end: items.length - 1,
  };
  useKeys([
    items.length > 1 && {
      keys: Object.keys(moves),
      shown: "↑↓",
      label: t("key.choose"),
      run: (key) => move(moves[key] ?? 0),
    },
    paired &&
      !selected?.adjust && {
        keys: ["right", "left"],
        run: () => move(index < half ? index + half : index - half),
      },
    selected?.adjust && {
      keys: ["right", "left"],
      shown: "←→",
      label: t("key.change"),
      run: (key) => adjust(key === "left" ? -1 : 1),
    },
    {
      keys: ["enter", "space"],
      label: selected?.run && (props.verb ?? t("key.select")),
      run: () => take(index),
    },
    digits && { keys: [..."123456789"], run: (key) => take(Number(key) - 1) },
  ]);
  useWidget({
    box,
    mouse({ button, x, y }) {
      if (button === "left") take(paired && x > columnWidth ? half + y : top.current + y);
      if (button === "wheelUp" || button === "wheelDown") move(index + (button === "wheelUp" ? -1 : 1));
    },
  });

  function row(item: Item, at: number): ReactElement {
    const more =
      (at === top.current && at > 0 && "↑") ||
      (at === top.current + rows - 1 && at < items.length - 1 && "↓");
    const shade = (spans: Spans): Spans => (item.refusal === undefined ? spans : dim(plain(spans)));
    const number = digits && (item.refusal === undefined ? gold : dim)(at < 9 ? `${at + 1} ` : "  ");
    return (
      <Line
        key={item.id}
        text={[
          gold(at === index ? ">" : more || " "),
          " ",
          number,
          styled(shade(item.label), { bold: at === index }),
        ]}
        right={shade(item.right)}
        background={at === index ? THEME.band : undefined}
      />
    );
  }
  const shown = items
    .slice(top.current, top.current + rows)
    .map((item, offset) => row(item, top.current + offset));
  return (
    <>
      <Box ref={box} flexDirection="column" flexShrink={0}>
        {paired ? (
          <Row>
            <Column width={columnWidth}>{shown.slice(0, half)}</Column>
            <Column width={1} />
            <Column width={columnWidth}>{shown.slice(half)}</Column>
          </Row>
        ) : (
          shown
        )}
      </Box>
      {selected && detail?.(selected)}
      {!detail && selected?.refusal && <Prose text={selected.refusal} colour={THEME.warn} />}
    </>
  );
}
