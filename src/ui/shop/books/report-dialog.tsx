import type { ReactElement } from "react";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { weekdayOf } from "../../../engine/shop/calendar.js";
import { byDay, digestTable, reportLines, rollLines, stopLines } from "../../../text/shop/report.js";
import { useCampaign } from "../../campaign/context.js";
import { type Bindings, useSize } from "../../display/hooks.js";
import { continueKey, Dialog } from "../../kit/dialog.js";
import { Pager } from "../../kit/pager.js";
import { PANEL_EDGES } from "../../kit/panel.js";
import { SCREEN_EDGES } from "../../kit/screen.js";

const WIDTH = 80;
const INSIDE = WIDTH - PANEL_EDGES;

interface ReportProps {
  /** Of the action that closed one day or several. */
  events: readonly CampaignEvent[];
  /** The keys that go straight on to another day. */
  onward: Bindings;
  onClose(): void;
}

export function ReportDialog({ events, onward, onClose }: ReportProps): ReactElement {
  const context = useCampaign();
  const { t } = context;
  const { rows } = useSize();
  const reports = events.flatMap((event) => (event.type === "dayClosed" ? [event.report] : []));
  const [only] = reports.length === 1 ? reports : [];
  const rolls = only ? rollLines(context, events, INSIDE) : [];
  const lines = [
    ...stopLines(context, events, INSIDE),
    ...(only ? reportLines(context, only, INSIDE) : digestTable(context, reports)),
    ...(rolls.length > 0 ? ["", ...rolls] : []),
    ...byDay(context, events, only !== undefined, INSIDE),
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
    </Dialog>
  );
}
