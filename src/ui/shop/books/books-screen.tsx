import { type ReactElement, useState } from "react";
import { isOneOf } from "../../../engine/records.js";
import { SERIES, type Series } from "../../../engine/shop/state.js";
import { peoplePage } from "../../../text/campaign/people.js";
import { type Idea, isShown } from "../../../text/guide.js";
import { marketPage, ownerPage, regularsPage } from "../../../text/shop/books.js";
import { chartLines } from "../../../text/shop/charts.js";
import { reportLines } from "../../../text/shop/report.js";
import { cashLine, dateLine } from "../../../text/shop/status.js";
import { dim, type Spans } from "../../../text/spans.js";
import { useCampaign } from "../../campaign/context.js";
import { useIntroduction } from "../../campaign/introduction.js";
import { useSize } from "../../display/hooks.js";
import { Lines } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import { Pager } from "../../kit/pager.js";
import { PANEL_EDGES, Panel, Row } from "../../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../../kit/screen.js";

const PAGES = ["market", "owner", "regulars", "report", ...SERIES, "people"] as const;
type Page = (typeof PAGES)[number];

const INTRODUCED_BY: Partial<Record<Page, Idea>> = { regulars: "regulars", share: "shares" };

const TABS_WIDTH = 17;

export function BooksScreen({ onClose }: { onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t } = context;
  const { columns, rows } = useSize();
  const [page, setPage] = useState<Page>("market");
  const width = columns - TABS_WIDTH - PANEL_EDGES;
  const introduction = useIntroduction(page === "market" ? "books" : undefined, page);
  const note = introduction.footer(columns);
  const height = rows - SCREEN_EDGES - 2 - note.length;
  const listed = PAGES.filter((id) => isShown(context, INTRODUCED_BY[id]));
  const { report } = campaign.shopState;
  const written: Record<Exclude<Page, Series>, () => Spans[]> = {
    market: () => marketPage(context, width),
    owner: () => ownerPage(context, width),
    regulars: () => regularsPage(context, width),
    people: () => peoplePage(context, width),
    report: () => (report ? reportLines(context, report, width) : [dim(t("books.no-history"))]),
  };
  return (
    <Screen
      title={`${dateLine(context)} · ${t("desk.books")}`}
      status={cashLine(context)}
      help={t("books.help")}
      keys={[{ keys: ["escape", "shop.books"], label: t("key.back"), run: onClose }, ...introduction.keys]}
    >
      <Row grow>
        <Panel width={TABS_WIDTH}>
          <Menu
            items={listed.map((id) => ({ id, label: t(`books.${id}`) }))}
            onSelect={({ id }) => setPage(id)}
          />
        </Panel>
        <Panel title={t(`books.${page}`)} width={columns - TABS_WIDTH}>
          <Pager
            key={page}
            lines={
              isOneOf(SERIES, page) ? chartLines(t, campaign.shopState, page, width, height) : written[page]()
            }
            rows={height}
            keys="pages"
          />
        </Panel>
      </Row>
      <Lines lines={note} />
    </Screen>
  );
}
