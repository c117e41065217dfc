import type { ReactElement } from "react";
import { atWork, hungry } from "../../../engine/campaign/outings/recruits.js";
import { recruitsOf } from "../../../engine/campaign/outings/worlds.js";
import { levelOf } from "../../../engine/shop/premises/people.js";
import { home } from "../../../engine/shop/state.js";
import { todaysWork } from "../../../engine/shop/week/plan.js";
import type { CampaignContext } from "../../../text/campaign/context.js";
import type { News } from "../../../text/campaign/news.js";
import { bulletins, gauges, LABEL_WIDTH } from "../../../text/shop/gauges.js";
import { marketLines, profitLine, rankNote } from "../../../text/shop/market.js";
import { premisesLines, standingOf } from "../../../text/shop/premises/fit-out.js";
import { requestLine } from "../../../text/shop/premises/regulars.js";
import { weekLines } from "../../../text/shop/week/summary.js";
import { cell, clipSpans, dim, namesWithin, prose, type Spans, spread } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { Lines } from "../../kit/line.js";
import { insideOf, Pane, type PaneSize } from "./panes.js";

interface Page {
  title: string;
  note?: string | undefined;
  lines: Spans[];
}

/** A page's lines for this much room. What does not fit is cut from the end. */
type PageOf = (
  context: CampaignContext,
  room: { width: number; rows: number },
  news: readonly News[],
) => Page;

/** Warnings and news may push this many of the last figures out. */
const LEAST_NEWS_ROWS = 3;

/** As many whole bulletins as fit, the most urgent first. */
export function bulletinLines(
  context: CampaignContext,
  news: readonly News[],
  width: number,
  rows: number,
): Spans[] {
  const lines: Spans[] = [];
  for (const { text, colour } of bulletins(context, news)) {
    const more = prose(text, width, colour);
    if (lines.length + more.length <= rows) lines.push(...more);
  }
  return lines;
}

function peopleLines({ campaign, t, words, shows }: CampaignContext, width: number): Spans[] {
  const listed = (key: "staff" | "recruits" | "plan", names: string[]): Spans[] =>
    names.length === 0
      ? []
      : [[cell(dim(t(`campaign.shop.${key}`)), LABEL_WIDTH), namesWithin(names, width - LABEL_WIDTH)]];
  const count = recruitsOf(campaign).length;
  const household = { count, working: atWork(campaign).length, hungry: hungry(campaign).length };
  return [
    ...listed(
      "staff",
      home(campaign).staff.map(({ name }) => words.firstName(name)),
    ),
    ...listed("recruits", count > 0 && shows("recruits") ? [t("campaign.shop.household", household)] : []),
    ...listed(
      "plan",
      (shows("routine") ? todaysWork(campaign) : []).map(({ work }) => words.name("work", work)),
    ),
  ];
}

/** All the figures, for a window with room for one page. */
const summaryPage: PageOf = (context, { width }) => ({
  title: context.t("campaign.shop"),
  note: context.shows("race") ? rankNote(context) : undefined,
  lines: [
    ...(context.shows("shares") ? marketLines(context, width) : []),
    ...(context.shows("graph") ? [profitLine(context, width)] : []),
    ...gauges(context),
    ...peopleLines(context, width),
  ],
});

/** The same with the warnings and the news, which in a small window go under the menu. */
const shopPage: PageOf = (context, room, news) => {
  const { lines, ...page } = summaryPage(context, room, news);
  const told = bulletinLines(context, news, room.width, Math.max(LEAST_NEWS_ROWS, room.rows - lines.length));
  return { ...page, lines: [...lines.slice(0, room.rows - told.length), ...told] };
};

const weekPage: PageOf = (context, { width }) => ({
  title: context.t("desk.board"),
  lines: weekLines(context, width),
});

const premisesPage: PageOf = (context, { width }) => {
  const { campaign, t, words } = context;
  const people = home(campaign).staff.map(({ name, life }) =>
    spread(
      words.person(name),
      dim(
        `${words.name("staffPosts", life?.post ?? "")} ${t("people.level", { level: levelOf(campaign, life) })}`,
      ),
      width,
    ),
  );
  const requests = campaign.shopState.premises.familiars.flatMap((each) =>
    each.request && context.shows("regulars") ? prose(requestLine(context, each), width, THEME.spirit) : [],
  );
  return {
    title: standingOf(context),
    lines: [...premisesLines(context, width), "", ...people, ...requests],
  };
};

function pagesFor({ shows }: CampaignContext): PageOf[] {
  return [shopPage, ...(shows("kitchen") ? [weekPage] : []), ...(shows("fittings") ? [premisesPage] : [])];
}

interface SideProps {
  /** Of all of them together. */
  size: PaneSize;
  count: number;
  news: readonly News[];
  /** Lines about the chosen work, for a window in which the menu has no room for them. They go on the first page. */
  detail: ((width: number, rows: number) => Spans[]) | undefined;
}

/** The figures beside the menu. A wider window has more pages of them. */
export function SidePanes({ size, count, news, detail }: SideProps): ReactElement {
  const context = useCampaign();
  const pages = count === 1 ? [summaryPage] : pagesFor(context).slice(0, count);
  const edge = (index: number): number => Math.floor((size.width * index) / pages.length);
  return (
    <>
      {pages.map((pageOf, index) => {
        const own = { ...size, width: edge(index + 1) - edge(index) };
        const room = insideOf(own);
        const { title, note, lines } = pageOf(context, room, news);
        const shown =
          detail && index === 0 ? [...detail(room.width, room.rows), "", ...gauges(context)] : lines;
        return (
          <Pane key={index} size={own} title={title} note={note}>
            <Lines lines={shown.slice(0, room.rows).map((line) => clipSpans(line, room.width))} />
          </Pane>
        );
      })}
    </>
  );
}
