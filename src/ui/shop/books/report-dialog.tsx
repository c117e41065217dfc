import { type ReactElement, useState } from "react";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { weekdayOf } from "../../../engine/shop/calendar.js";
import {
  byDay,
  digestTable,
  reportLines,
  rollLines,
  skippedLines,
  stopLines,
  summariesIn,
} from "../../../text/shop/report.js";
import { useCampaign } from "../../campaign/context.js";
import { type Bindings, useSize } from "../../display/hooks.js";
import { continueKey, Dialog } from "../../kit/dialog.js";
import { Lines } from "../../kit/line.js";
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
    ...summariesIn(context, events, INSIDE),
    ...(only ? reportLines(context, only, INSIDE) : digestTable(context, reports)),
    ...(rolls.length > 0 ? ["", ...rolls] : []),
    ...skippedLines(context, events, INSIDE),
    ...byDay(context, events, only !== undefined, INSIDE),
  ];
  const height = rows - SCREEN_EDGES - 2;
  // It is turned a page at a time, so that no story is closed unread.
  const [wanted, setWanted] = useState(0);
  const pages = Math.max(1, Math.ceil(lines.length / height));
  const page = Math.min(wanted, pages - 1);
  const isLast = page === pages - 1;
  const title = only
    ? t("report.title", { day: only.day, weekday: t(`weekday.${weekdayOf(only.day)}`) })
    : t("report.week-title", { from: reports[0]?.day ?? 0, to: reports.at(-1)?.day ?? 0 });
  return (
    <Dialog
      title={title}
      width={WIDTH}
      note={pages > 1 && `${page + 1}/${pages}`}
      height={rows - SCREEN_EDGES}
      keys={[
        isLast
          ? continueKey(t, onClose)
          : {
              keys: ["enter", "space", "down", "right", "pagedown"],
              label: t("key.continue"),
              run: () => setWanted(page + 1),
            },
        page > 0 && {
          keys: ["left", "up", "pageup"],
          label: t("campaign.key.reread"),
          run: () => setWanted(page - 1),
        },
        !isLast && { keys: ["escape"], run: onClose },
        ...(isLast ? onward : []),
      ]}
    >
      <Lines lines={lines.slice(page * height, (page + 1) * height)} />
    </Dialog>
  );
}
