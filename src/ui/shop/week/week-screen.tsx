import { Box } from "ink";
import { type ReactElement, type ReactNode, type RefObject, useEffect, useState } from "react";
import { shopAction } from "../../../engine/campaign/reduce.js";
import { keysOf } from "../../../engine/records.js";
import { hasArrived } from "../../../engine/shop/calendar.js";
import { dealerHasCome } from "../../../engine/shop/premises/dealer.js";
import type { CampaignContext } from "../../../text/campaign/context.js";
import type { News } from "../../../text/campaign/news.js";
import type { Worked } from "../../../text/shop/errands.js";
import { cashLine, dateLine } from "../../../text/shop/status.js";
import type { OpenDesk } from "../../../text/shop/week/choices.js";
import type { Picker } from "../../../text/shop/week/items.js";
import { comingUp } from "../../../text/shop/week/standings.js";
import { forecastLine } from "../../../text/shop/week/summary.js";
import { DOT, flow, prose, spanWidth, styled } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { useIntroduction } from "../../campaign/introduction.js";
import { useSize } from "../../display/hooks.js";
import { continueKey, Dialog } from "../../kit/dialog.js";
import { Gap, Line, Lines } from "../../kit/line.js";
import { Column, PANEL_EDGES, Panel, Row } from "../../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../../kit/screen.js";
import { Tabs } from "../../kit/tabs.js";
import { WorkResult } from "../day/work-result.js";
import { PickerDialog } from "./choices.js";
import { diceKeys, onwardKeys } from "./keys.js";
import { BoardPage, DicePage, type PageProps, RivalsPage, StandingsPage } from "./pages.js";
import { PlanPage } from "./plan-page.js";

const PAGES = {
  board: BoardPage,
  dice: DicePage,
  plan: PlanPage,
  rivals: RivalsPage,
  standings: StandingsPage,
};
type PageName = keyof typeof PAGES;

/** What one page needs, with its frame. */
const [PAGE_WIDTH, PAGE_ROWS] = [80, 22];
const [LOWER_ROWS, TOP_EXTRA] = [20, 3];
const RESULT_WIDTH = 60;
/** After this many ideas in a day, the board keeps the rest until they are asked for. */
const ENOUGH_IDEAS = 4;

interface WeekProps {
  /** Work that was just done from here, and a number that differs for each. */
  last: { worked: Worked; turn: number } | undefined;
  news: readonly News[];
  /** Differs after each new kind of choice, which lets the page introduce another idea. */
  beat: string;
  /** How many ideas have been introduced today. */
  metToday: number;
  /** The ids of the board's rows, in the order in which they appeared today. */
  order: RefObject<string[]>;
  overlay: ReactNode;
  open: OpenDesk;
  onClose(): void;
}

function ResultDialog({
  worked,
  news,
  onClose,
}: {
  worked: Worked;
  news: readonly News[];
  onClose(): void;
}): ReactElement {
  const context = useCampaign();
  return (
    <Dialog width={RESULT_WIDTH} keys={[continueKey(context.t, onClose), ...diceKeys(context, false)]}>
      <WorkResult worked={worked} />
      <Lines lines={news.flatMap(({ text, colour }) => prose(text, RESULT_WIDTH - PANEL_EDGES, colour))} />
    </Dialog>
  );
}

/** Each page comes with the first thing that it is for. */
function pagesIn({ campaign, shows }: CampaignContext): PageName[] {
  const isOpen: Record<PageName, boolean> = {
    board: true,
    dice: campaign.shopState.week.dice.length > 0 && shows("dice"),
    plan: shows("plan"),
    rivals: hasArrived(campaign, "rivalry") && shows("rivalry"),
    standings: hasArrived(campaign, "orders") && shows("standings"),
  };
  return keysOf(isOpen).filter((name) => isOpen[name]);
}

/** Monday's screen. A large window shows up to four of its pages at once, and Tab moves between them. */
export function WeekScreen({
  last,
  news,
  beat,
  metToday,
  order,
  overlay,
  open,
  onClose,
}: WeekProps): ReactElement {
  const context = useCampaign();
  const { campaign, t, send } = context;
  const { columns, rows } = useSize();
  const [page, setPage] = useState<PageName>("board");
  const [picker, setPicker] = useState<Picker>();
  const [read, setRead] = useState(last?.turn);
  const suggest = (): void => send(shopAction({ type: "suggestWeek" }));
  const hasPlan = campaign.shopState.weekPlan !== undefined;
  useEffect(() => {
    if (!hasPlan) suggest();
  });

  const isCovered = !!overlay || !!picker || (!!last && last.turn !== read);
  const introduction = useIntroduction(page, `${page} ${beat}`, {
    isCovered,
    isResting: page === "board" && metToday >= ENOUGH_IDEAS,
  });
  const note = introduction.footer(columns);
  const names = pagesIn(context);
  const inHand = campaign.shopState.week.dice.filter(({ spent, use }) => !spent && !use).length;
  const height = rows - SCREEN_EDGES - 1 - note.length;
  const across = columns >= PAGE_WIDTH * 2 ? 2 : 1;
  const down = height + note.length >= PAGE_ROWS * 2 && names.length > across ? 2 : 1;
  const first = names.slice(0, across * down);
  const shown = first.includes(page) ? first : [...first.slice(0, -1), page];
  function pageAt(name: PageName, room: number): ReactElement {
    const Page = PAGES[name];
    const props: PageProps = { rows: room, isActive: name === page, pick: setPicker, open, order };
    return <Page {...props} />;
  }
  const framed = (line: number): ReactElement => {
    // The board and the dice have the longest lists, so the top pages get what the others can spare.
    const lower = down === 1 ? 0 : Math.max(LOWER_ROWS, Math.floor(height / 2) - TOP_EXTRA);
    const own = line === 0 ? height - lower : lower;
    return (
      <Row key={line}>
        {shown.slice(line * across, (line + 1) * across).map((name) => (
          <Panel
            key={name}
            title={t(`week.tab.${name}`)}
            width={Math.floor(columns / across)}
            height={own}
            colour={name === page ? THEME.gold : THEME.faint}
          >
            {pageAt(name, own - 2)}
          </Panel>
        ))}
      </Row>
    );
  };
  const tabs = names.map(
    (name) => t(`week.tab.${name}`) + (name === "dice" && inHand > 0 ? ` ${inHand}!` : ""),
  );
  const room = columns - spanWidth(tabs.map((name) => `[${name}]`)) - 1;
  const forecast = [context.shows("forecast") && forecastLine(context, room), " "];
  const own = picker ? (
    <PickerDialog picker={picker} onClose={() => setPicker(undefined)} />
  ) : (
    last &&
    last.turn !== read && (
      <ResultDialog key={last.turn} worked={last.worked} news={news} onClose={() => setRead(last.turn)} />
    )
  );
  const [runWeek, runDay] = onwardKeys(context);
  // Orders are settled as the week begins, so their card has no key that would run past them.
  const pastCard = introduction.idea === "orders" ? [] : [runWeek, runDay];
  return (
    <Screen
      title={
        flow(
          [dateLine(context), ...comingUp(context).map((coming) => styled(coming, { bold: false }))],
          DOT,
          columns - spanWidth(cashLine(context)) - 3,
        )[0]
      }
      status={cashLine(context)}
      help={t(`week.help.${page}`)}
      overlay={overlay || own || introduction.card(pastCard)}
      keys={[
        runWeek,
        {
          keys: ["shop.suggest"],
          label: !campaign.shopState.standingRules.kitchen && t("week.key.suggest"),
          run: suggest,
        },
        ...(page === "rivals" || page === "board" ? diceKeys(context) : []),
        runDay,
        {
          keys: ["shop.menu"],
          label: context.shows("prices") && t("campaign.key.menu"),
          run: () => open("menu"),
        },
        dealerHasCome(campaign) && {
          keys: ["shop.fit"],
          label: context.shows("fittings") && t("campaign.key.fit"),
          run: () => open("fit"),
        },
        { keys: ["shop.people"], run: () => open("people") },
        { keys: ["escape", "shop.board"], label: t("week.key.shop"), run: onClose },
        ...introduction.keys,
      ]}
    >
      <Row>
        <Column width={columns - spanWidth(forecast)}>
          <Tabs
            names={tabs}
            at={names.indexOf(page)}
            onTurn={(to) => setPage(names[to] ?? page)}
            hasArrows={false}
          />
        </Column>
        <Column width={spanWidth(forecast)}>
          <Line text={forecast} />
        </Column>
      </Row>
      {shown.length > 1 ? (
        Array.from({ length: down }, (_, line) => framed(line))
      ) : (
        <Box paddingLeft={1} flexShrink={0}>
          <Column key={page} width={columns - 2}>
            {pageAt(page, names.length > 1 ? height : Math.min(height, PAGE_ROWS))}
          </Column>
        </Box>
      )}
      {names.length > 1 && <Gap />}
      <Lines lines={note} />
    </Screen>
  );
}
