import { type ReactElement, useMemo, useState } from "react";
import { CHAPTER_IDS, CHAPTERS, type ChapterId } from "../../text/rule-book/chapters.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Line } from "../kit/line.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { SCREEN_EDGES } from "../kit/screen.js";
import { Tabs } from "../kit/tabs.js";
import { passageLines } from "./lines.js";

const WIDEST = 100;

export function RuleBook({
  chapter = "shop",
  onClose,
}: {
  chapter?: ChapterId;
  onClose(): void;
}): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const [open, setOpen] = useState(chapter);
  const [width, height] = [Math.min(columns, WIDEST), rows - SCREEN_EDGES];
  const lines = useMemo(
    () => passageLines(CHAPTERS[open](content, t), width - PANEL_EDGES),
    [open, content, t, width],
  );
  const turn = (to: number): void => setOpen(CHAPTER_IDS[to] ?? open);
  return (
    <Dialog
      title={t("title.book")}
      width={width}
      height={height}
      onClose={onClose}
      keys={[{ keys: CHAPTER_IDS.map((_, at) => String(at + 1)), run: (key) => turn(Number(key) - 1) }]}
    >
      <Tabs
        names={CHAPTER_IDS.map((id) => t(`book.chapter.${id}`))}
        at={CHAPTER_IDS.indexOf(open)}
        onTurn={turn}
      />
      <Line />
      <Pager key={open} lines={lines} rows={height - 4} />
    </Dialog>
  );
}
