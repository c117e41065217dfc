import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef, useState } from "react";
import { clamp } from "../../../engine/numbers.js";
import { dayOfWeek } from "../../../engine/shop/calendar.js";
import { DAY_WIDTH, daysOfWeek, gridRow, headerRow, LABEL_WIDTH } from "../../../text/shop/week/grid.js";
import { planForecast, planRows } from "../../../text/shop/week/plan.js";
import { refitHint } from "../../../text/shop/week/summary.js";
import { bold, cell, dim, gold, heading, plain, styled } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { useKeys, useWidget } from "../../display/hooks.js";
import { Line, Lines, useWidth } from "../../kit/line.js";
import { Detail } from "./choices.js";
import type { PageProps } from "./pages.js";

const DETAIL_ROWS = 2;

export function PlanPage({ rows: room, isActive, pick }: PageProps): ReactElement {
  const context = useCampaign();
  const { campaign, t } = context;
  const width = useWidth();
  const box = useRef<DOMElement>(null);
  const [rows, days, totals] = [planRows(context), daysOfWeek(campaign), planForecast(context)];
  const [cursor, setCursor] = useState({ row: 0, column: dayOfWeek(campaign.shopState.day) });
  const [refusal, setRefusal] = useState<string>();
  const at = Math.min(cursor.row, rows.length - 1);
  const shown = Math.min(rows.length, room - totals.length - 2 - (isActive ? DETAIL_ROWS : 0));
  const top = useRef(0);
  top.current = clamp(clamp(top.current, at - shown + 1, at), 0, rows.length - shown);

  function moveTo(row: number, column: number): void {
    setCursor({ row: (row + rows.length) % rows.length, column: (column + days.length) % days.length });
    setRefusal(undefined);
  }
  function toggle(row: number, column: number | undefined): void {
    moveTo(row, column ?? cursor.column);
    setRefusal(rows[row]?.toggle(column === undefined ? days : days.slice(column, column + 1), pick));
  }
  const steps: Record<string, [number, number]> = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
  const step = (key: string): void =>
    moveTo(at + (steps[key]?.[0] ?? 0), cursor.column + (steps[key]?.[1] ?? 0));
  useKeys(
    isActive
      ? [
          { keys: Object.keys(steps), run: step },
          { keys: ["enter", "space"], run: () => toggle(at, cursor.column) },
          {
            keys: [..."1234567"],
            shown: "Enter/1-7",
            label: t("week.key.day"),
            run: (key) => toggle(at, Number(key) - 1),
          },
          { keys: ["8"], label: t("week.key.all-days"), run: () => toggle(at, undefined) },
        ]
      : [],
  );
  useWidget({
    box,
    mouse({ button, x, y }) {
      const column = Math.floor((x - LABEL_WIDTH) / DAY_WIDTH);
      if (!isActive) return;
      if (button === "left" && column < 0) moveTo(top.current + y, cursor.column);
      else if (button === "left" && column < days.length) toggle(top.current + y, column);
      else if (button === "wheelUp" || button === "wheelDown")
        moveTo(clamp(at + (button === "wheelUp" ? -1 : 1), 0, rows.length - 1), cursor.column);
    },
  });

  const selected = rows[at];
  const note = selected?.noteOn(days[cursor.column] ?? 0);
  const hidden = rows.length - top.current - shown;
  return (
    <>
      <Line text={headerRow(context, context.shows("rules") && dim(t("week.plan.legend")))} />
      <Box ref={box} flexDirection="column" flexShrink={0}>
        {rows.slice(top.current, top.current + shown).map((row) => {
          const isSelected = isActive && row === selected;
          const line = gridRow(campaign, [gold(isSelected ? "> " : "  "), row.label], (day) =>
            isSelected && day === days[cursor.column]
              ? styled([bold(gold(">")), cell(row.cellOn(day), 4, "right")], { background: THEME.faint })
              : row.cellOn(day),
          );
          return <Line key={row.id} text={line} background={isSelected ? THEME.band : undefined} />;
        })}
      </Box>
      <Lines
        lines={[
          heading(t("week.forecast"), width, [
            refitHint(context),
            hidden > 0 && `  ${t("common.more", { lines: hidden })}`,
          ]),
          ...totals,
        ]}
      />
      {isActive && selected && (
        <Detail
          item={refusal ? { refusal } : plain(note) ? { facts: [note, ...selected.facts] } : selected}
          rows={DETAIL_ROWS}
        />
      )}
    </>
  );
}
