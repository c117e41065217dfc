import { type ReactElement, type ReactNode, useState } from "react";
import { shopPicture } from "../../../engine/campaign/picture.js";
import { storyAction } from "../../../engine/campaign/reduce.js";
import { yearOf } from "../../../engine/shop/calendar.js";
import { dealerHasCome } from "../../../engine/shop/premises/dealer.js";
import { aimOf } from "../../../text/campaign/aim.js";
import { placeOfList } from "../../../text/campaign/introductions.js";
import type { News } from "../../../text/campaign/news.js";
import type { Worked } from "../../../text/shop/errands.js";
import { cashLine, clockLine } from "../../../text/shop/status.js";
import { styled } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { useIntroduction } from "../../campaign/introduction.js";
import { useSize } from "../../display/hooks.js";
import { Lines } from "../../kit/line.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../../kit/screen.js";
import { ShopScene } from "../scene/shop-scene.js";
import { diceKeys, onwardKeys } from "../week/keys.js";
import { paneRows } from "./panes.js";
import { SidePanes } from "./side-panes.js";
import { type Opened, TodayPanel } from "./today-panel.js";

const PANE_WIDTH = 40;
/** The menu's two columns need this many more cells than the figures beside them. */
const MENU_EXTRA = 2;

interface DayProps {
  last: { worked: Worked; turn: number } | undefined;
  news: readonly News[];
  /** Other screens have introduced more than one idea today. */
  hasMetEnough: boolean;
  overlay: ReactNode;
  open(what: Opened): void;
}

export function DayScreen({ last, news, hasMetEnough, overlay, open }: DayProps): ReactElement {
  const context = useCampaign();
  const { campaign, t, send, shows } = context;
  const lookKey = useLookKey();
  const { columns, rows } = useSize();
  const { day, fatigue } = campaign.content.shopRules;
  const year = yearOf(campaign);
  const pane = paneRows(rows);
  const count = Math.min(4, Math.floor(columns / PANE_WIDTH));
  const left = Math.floor(columns / count) + (pane.isFramed ? 0 : MENU_EXTRA);
  const side = { ...pane, width: columns - left };
  const { day: today, done } = campaign.shopState;
  const hasFailed = campaign.campaignState.failed !== undefined;
  const [pushKey, dieKey] = diceKeys(context);
  // After the first day, one note stays up until closing. A check that fails may bring the next.
  const ofDay = useIntroduction("day", `${today} ${today === 1 && done.length} ${hasFailed}`, {
    isCovered: !!overlay,
    isResting: hasMetEnough && today > 1,
  });
  const [list, setList] = useState<string>();
  const ofList = useIntroduction(placeOfList(list), String(list), { isCovered: !!overlay });
  const introduction = ofList.idea ? ofList : ofDay;
  const note = introduction.footer(columns);
  const dialog = overlay || introduction.card(onwardKeys(context));
  // A tip under a dialog would be a second thing to take in.
  const aim = note.length > 0 ? note : [!dialog && styled(` ◆ ${aimOf(context)}`, { colour: THEME.spirit })];
  return (
    <Screen
      title={clockLine(context)}
      status={cashLine(context)}
      help={t("campaign.help", { ...day, ...fatigue, days: year.days, judged: year.judgedDays })}
      overlay={dialog}
      keys={[
        pushKey,
        {
          keys: ["shop.end"],
          label: t("campaign.key.end"),
          run: () => send(storyAction({ type: "endDay" })),
        },
        {
          keys: ["shop.board"],
          label: today > 1 && t("week.key.board"),
          run: () => open({ at: "board" }),
        },
        ...(campaign.shopState.day > 1 ? onwardKeys(context) : []),
        dieKey,
        { keys: ["escape", "q"], label: t("campaign.key.pause"), run: () => open({ at: "pause" }) },
        dealerHasCome(campaign) && {
          keys: ["shop.fit"],
          label: shows("fittings") && t("campaign.key.fit"),
          run: () => open({ at: "fit" }),
        },
        {
          keys: ["shop.people"],
          label: shows("regulars") && t("campaign.key.people"),
          run: () => open({ at: "people" }),
        },
        { keys: ["shop.menu"], label: t("campaign.key.menu"), run: () => open({ at: "menu" }) },
        { keys: ["shop.books"], label: t("campaign.key.books"), run: () => open({ at: "books" }) },
        {
          keys: ["shop.standing"],
          label: shows("stock") && t("campaign.key.standing"),
          run: () => open({ at: "standingOrder" }),
        },
        lookKey,
        ...introduction.keys,
      ]}
    >
      <ShopScene
        picture={shopPicture(campaign)}
        columns={columns}
        rows={rows - SCREEN_EDGES - aim.length - pane.rows}
      />
      <TodayPanel
        key={campaign.shopState.day}
        size={{ ...pane, width: left }}
        last={last}
        news={news}
        tellsNews={count < 3}
        open={open}
        onList={setList}
        beside={(detail) => <SidePanes size={side} count={count - 1} news={news} detail={detail} />}
      />
      <Lines lines={aim} />
    </Screen>
  );
}
