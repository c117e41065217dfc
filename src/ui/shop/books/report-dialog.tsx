import { type ReactElement, useState } from "react";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { weekdayOf } from "../../../engine/shop/calendar.js";
import type { Report } from "../../../engine/shop/report.js";
import type { CampaignContext } from "../../../text/campaign/context.js";
import { familiarNews } from "../../../text/campaign/familiar.js";
import { placeOfReport } from "../../../text/campaign/introductions.js";
import {
  dayNewsLines,
  digestTable,
  lossLines,
  reportLines,
  rollLines,
  skippedLines,
  stopLines,
  summariesIn,
} from "../../../text/shop/report.js";
import { diaryOf } from "../../../text/shop/week/diary.js";
import { heading, paginated, type Spans } from "../../../text/spans.js";
import { useCampaign } from "../../campaign/context.js";
import { useIntroduction } from "../../campaign/introduction.js";
import { type Bindings, useSize } from "../../display/hooks.js";
import { continueKey, Dialog } from "../../kit/dialog.js";
import { Lines } from "../../kit/line.js";
import { PANEL_EDGES } from "../../kit/panel.js";
import { SCREEN_EDGES } from "../../kit/screen.js";

const WIDTH = 80;
const INSIDE = WIDTH - PANEL_EDGES;
const BORDERS = 2;

interface ReportProps {
  /** Of the action that closed one day or several. */
  events: readonly CampaignEvent[];
  /** The keys that go straight on to another day. */
  onward: Bindings;
  onClose(): void;
}

function dayParagraphs(
  context: CampaignContext,
  report: Report,
  events: readonly CampaignEvent[],
): Spans[][] {
  const rolls = rollLines(context, events, INSIDE);
  return [
    reportLines(context, report, INSIDE),
    rolls.length > 0 ? ["", ...rolls] : [],
    skippedLines(context, events, INSIDE),
    dayNewsLines(context, events, INSIDE),
  ];
}

function weekParagraphs(
  context: CampaignContext,
  reports: readonly Report[],
  events: readonly CampaignEvent[],
): Spans[][] {
  const { business, stories } = diaryOf(context, events, INSIDE);
  return [
    ["", ...digestTable(context, reports), ...lossLines(context, reports, INSIDE)],
    [""],
    skippedLines(context, events, INSIDE),
    ...business,
    [""],
    ...stories,
  ];
}

export function ReportDialog({ events: all, onward, onClose }: ReportProps): ReactElement {
  const context = useCampaign();
  const { t } = context;
  const { rows } = useSize();
  const events = familiarNews(context, all);
  const reports = events.flatMap((event) => (event.type === "dayClosed" ? [event.report] : []));
  const [only] = reports.length === 1 ? reports : [];
  const place = placeOfReport(events);
  const introduction = useIntroduction(place, 0);
  const note = introduction.lines(INSIDE);
  const head = [...note, ...stopLines(context, events, INSIDE), ...summariesIn(context, events, INSIDE)];
  const body = only ? dayParagraphs(context, only, events) : weekParagraphs(context, reports, events);
  if (only && place === "report" && note.length === 0)
    head.push(heading(t(`weekday.${weekdayOf(only.day)}`), INSIDE));
  // While a week's result is being introduced, Sunday's till does not share its page.
  const parts = only && place === "report" && note.length > 0 ? [[head], body] : [[head, ...body]];
  const pages = parts.flatMap((paragraphs) => paginated(paragraphs, rows - SCREEN_EDGES - BORDERS));
  // It is turned a page at a time, so that no story is closed unread.
  const [wanted, setWanted] = useState(0);
  const page = Math.min(wanted, pages.length - 1);
  const isLast = page === pages.length - 1;
  const title = only
    ? t("report.title", { day: only.day, weekday: t(`weekday.${weekdayOf(only.day)}`) })
    : t("report.week-title", { from: reports[0]?.day ?? 0, to: reports.at(-1)?.day ?? 0 });
  return (
    <Dialog
      title={title}
      width={WIDTH}
      note={pages.length > 1 && `${page + 1}/${pages.length}`}
      height={Math.max(...pages.map(({ length }) => length)) + BORDERS}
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
        // The note is on the first page.
        ...(page === 0 ? introduction.keys : []),
      ]}
    >
      <Lines lines={pages[page] ?? []} />
    </Dialog>
  );
}
