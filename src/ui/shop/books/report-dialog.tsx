import type { ReactElement } from "react";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { weekdayOf } from "../../../engine/shop/calendar.js";
import { digestTable, happeningLines, reportLines, rollLines } from "../../../text/shop/report.js";
import { dim, prose, type Spans } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { type Running, useRunning } from "../../campaign/context.js";
import { type Bindings, useSize } from "../../display/hooks.js";
import { continueKey, Dialog } from "../../kit/dialog.js";
import { Gap } from "../../kit/line.js";
import { Pager } from "../../kit/pager.js";
import { PANEL_EDGES } from "../../kit/panel.js";
import { SCREEN_EDGES } from "../../kit/screen.js";
import { STREET_ROWS, StreetScene } from "./street-scene.js";

const WIDTH = 80;
const INSIDE = WIDTH - PANEL_EDGES;

/** What happened, under a heading for each morning that brought something. */
export function byDay(
  running: Running,
  events: readonly CampaignEvent[],
  oneDay: boolean,
  width: number,
): Spans[] {
  const { t } = running;
  const starts = events.flatMap((event, index) => (event.type === "dayOpened" || index === 0 ? [index] : []));
  return starts.flatMap((start, nth) => {
    const first = events[start];
    const lines = happeningLines(running, events.slice(start, starts[nth + 1]), width);
    if (lines.length === 0) return [];
    if (first?.type !== "dayOpened") return oneDay ? lines : ["", ...lines];
    const heading = oneDay
      ? t("report.next-morning")
      : t("report.day", { day: first.day, weekday: t(`weekday.${weekdayOf(first.day)}`) });
    return [...(oneDay ? [""] : []), dim(`── ${heading}`), ...lines];
  });
}

/** Why a week was cut short. */
export function stopLines(
  { campaign, t }: Running,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  const days = campaign.content.shopRules.money.bankruptAfter - campaign.shopState.brokeDays;
  return events.flatMap((event) => {
    if (event.type !== "weekStopped" || event.reason === "ended") return [];
    return prose(t("report.stopped", { why: t(`warning.${event.reason}`, { days }) }), width, THEME.warn);
  });
}

interface ReportProps {
  /** Of the action that closed one day or several. */
  events: readonly CampaignEvent[];
  /** The keys that go straight on to another day. */
  onward: Bindings;
  onClose(): void;
}

export function ReportDialog({ events, onward, onClose }: ReportProps): ReactElement {
  const running = useRunning();
  const { t } = running;
  const { rows } = useSize();
  const reports = events.flatMap((event) => (event.type === "dayClosed" ? [event.report] : []));
  const [only] = reports.length === 1 ? reports : [];
  const rolls = only ? rollLines(running, events, INSIDE) : [];
  const lines = [
    ...stopLines(running, events, INSIDE),
    ...(only ? reportLines(running, only, INSIDE) : digestTable(running, reports)),
    ...(rolls.length > 0 ? ["", ...rolls] : []),
    ...byDay(running, events, only !== undefined, INSIDE),
  ];
  const height = rows - SCREEN_EDGES - 2;
  const title = only
    ? t("report.title", { day: only.day, weekday: t(`weekday.${weekdayOf(only.day)}`) })
    : t("report.week-title", { from: reports[0]?.day ?? 0, to: reports.at(-1)?.day ?? 0 });
  return (
    <Dialog
      title={title}
      width={WIDTH}
      height={rows - SCREEN_EDGES}
      keys={[continueKey(t, onClose), ...onward]}
    >
      <Pager lines={lines} rows={height} />
      <Gap />
      {only && lines.length + STREET_ROWS <= height && <StreetScene report={only} />}
    </Dialog>
  );
}
