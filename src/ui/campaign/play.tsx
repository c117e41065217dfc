import { type ReactElement, type ReactNode, useRef, useState } from "react";
import type { CampaignParts } from "../../engine/campaign/index.js";
import { worldOf } from "../../engine/campaign/outings/worlds.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import { turnOf } from "../../engine/campaign/story/conversation.js";
import {
  type Campaign,
  type CampaignAction,
  type CampaignEvent,
  campaignOf,
} from "../../engine/campaign/types.js";
import { contextOf, isNewcomer } from "../../text/campaign/context.js";
import { familiarNews } from "../../text/campaign/familiar.js";
import { isCard, waitingAt } from "../../text/campaign/introductions.js";
import { isAlarming, newsOf } from "../../text/campaign/news.js";
import { districtEntries } from "../../text/campaign/owners.js";
import { findEvent, type Page, toldOn } from "../../text/campaign/pages.js";
import { guideOf } from "../../text/guide.js";
import { heldAfter, isUnplayedMonday, opensBoard, pagesToRead } from "../../text/shop/week/reading.js";
import { type PlayProps, useApp, useBell, useSend } from "../host.js";
import { BooksScreen } from "../shop/books/books-screen.js";
import { ReportDialog } from "../shop/books/report-dialog.js";
import { DayScreen } from "../shop/day/day-screen.js";
import { ErrandDialog } from "../shop/day/errand-dialog.js";
import { PurchaseDialog } from "../shop/day/purchase-dialog.js";
import type { Opened } from "../shop/day/today-panel.js";
import { FitOutScreen, MarketScreen, PeopleScreen } from "../shop/premises/screens.js";
import { TradeScreen } from "../shop/scene/trade-screen.js";
import { ApplicantsDialog } from "../shop/store/applicants-dialog.js";
import { MenuDialog } from "../shop/store/menu-dialog.js";
import { OrderDialog, StandingOrderDialog } from "../shop/store/stock-dialogs.js";
import { onwardKeys } from "../shop/week/keys.js";
import { WeekScreen } from "../shop/week/week-screen.js";
import { Fridge } from "../travel/fridge.js";
import { CharacterScreen } from "./character-screen.js";
import { CampaignReactContext } from "./context.js";
import { EndingScreen } from "./ending-screen.js";
import { EventDialog, OutcomeDialog, TurnDialog } from "./event-dialogs.js";
import { FirstGameScreen } from "./first-game-screen.js";
import { Away } from "./outings/away.js";
import { HomecomingDialog } from "./outings/homecoming-dialog.js";
import { Household } from "./outings/household.js";
import { OfferScreen } from "./outings/offer-screen.js";
import { PauseDialog } from "./pause-dialog.js";
import { StorySceneScreen } from "./story-scene.js";

/** The last action that left something to show. */
interface LastResult {
  turn: number;
  events: readonly CampaignEvent[];
  /** How many of its pages have been read. */
  read: number;
  /** The reports of days that led only to a choice. They are read with the next report. */
  held: readonly CampaignEvent[];
}

function OpenedDialog({
  opened,
  onClose,
  leave,
}: {
  opened: Opened;
  onClose(): void;
  leave(): void;
}): ReactNode {
  switch (opened.at) {
    case "errand":
      return opened.work.does === "order" ? (
        <OrderDialog work={opened.work} onClose={onClose} />
      ) : (
        <ErrandDialog work={opened.work} onClose={onClose} />
      );
    case "purchase":
      return <PurchaseDialog work={opened.work} question={opened.question} onClose={onClose} />;
    case "menu":
      return <MenuDialog onClose={onClose} />;
    case "standingOrder":
      return <StandingOrderDialog onClose={onClose} />;
    default:
      return <PauseDialog onClose={onClose} leave={leave} />;
  }
}

export function Play({ session, progress, restart, leave }: PlayProps<CampaignParts>): ReactElement {
  const app = useApp();
  const { t, settings } = app;
  const bell = useBell();
  const dispatch = useSend(session);
  const [result, setResult] = useState<LastResult>({ turn: 0, events: session.events, read: 0, held: [] });
  const [opened, setOpened] = useState<Opened>();
  /** The last turn whose trade has been watched. */
  const [watched, setWatched] = useState(0);
  const close = (): void => setOpened(undefined);
  const turnPage = (): void => setResult({ ...result, read: result.read + 1 });
  const [showsWeek, setShowsWeek] = useState(() => isUnplayedMonday(session.state));
  /** The kind of the player's last choice. */
  const [chose, setChose] = useState("");
  /** The day of each idea that has been introduced here. */
  const [metOn, setMetOn] = useState<readonly number[]>([]);
  const rowOrder = useRef<string[]>([]);
  function tell(events: CampaignEvent[]): void {
    setResult(({ turn, events: last, held }) => ({
      turn: turn + 1,
      events,
      read: 0,
      held: heldAfter(session.content, held, last),
    }));
    if (!findEvent(events, "dayClosed")) return;
    setShowsWeek(opensBoard(events));
    rowOrder.current = [];
  }

  function send(action: CampaignAction): void {
    const outcome = dispatch(action);
    if (!outcome.ok) return;
    if (action.type !== "suggestWeek") setChose(action.type);
    if (outcome.events.length > 0) tell(outcome.events);
    if (action.type === "work" || action.type === "goOut") close();
    if (outcome.events.some(isAlarming)) bell();
  }

  const campaign: Campaign | undefined = campaignOf(session.content, session.state);
  if (!campaign) {
    const { shows, meet } = guideOf(app, progress().events.length === 0);
    const isFirst =
      !shows("goal") && districtEntries(t, session.content, session.state, () => undefined).length === 0;
    const Choice = isFirst ? FirstGameScreen : CharacterScreen;
    return (
      <Choice
        content={session.content}
        state={session.state}
        leave={leave}
        onPick={(choice) => {
          if (!shows("goal")) meet("goal");
          send(storyAction({ type: "pickCharacter", ...choice }));
        }}
      />
    );
  }
  const guide = guideOf(app, isNewcomer(session.state, progress(), settings.met));
  const { day } = campaign.shopState;
  const context = contextOf(campaign, t, send, {
    ...guide,
    hasEnded: progress().endings.length > 0,
    meet(idea) {
      setMetOn((days) => [...days, day]);
      guide.meet(idea);
    },
  });
  const metToday = metOn.filter((each) => each === day).length;
  const { words } = context;
  const { ended, events, outings } = campaign.campaignState;
  const pages = pagesToRead(campaign.content, result.events, result.held);
  const page = pages[result.read];
  const worked = findEvent(result.events, "dayClosed") ? undefined : findEvent(result.events, "worked");
  // Earlier days' news is in the report; the day screen shows only this morning's.
  const morning = result.events.findLastIndex(({ type }) => type === "dayOpened");
  // A first player's first morning has no room for the starting kit and the rivals' plans.
  const today = day > 1 || context.shows("shares") || worked ? result.events.slice(Math.max(0, morning)) : [];
  const news = familiarNews(context, today).flatMap((event) => newsOf(words, event));

  function pageDialog(shown: Page): ReactElement {
    const key = `${result.turn} ${result.read}`;
    // A first night on the mountain is lost if the week runs past it, so it stops the player as a card does.
    const hasCard = waitingAt(context, showsWeek ? "board" : "day").some(
      (idea) => isCard(idea) || idea === "night",
    );
    const isFree = !ended && !events.open && !outings.away && !hasCard && shown === pages.at(-1);
    const onward = isFree ? onwardKeys(context) : [];
    if (shown.kind === "outcome")
      return (
        <OutcomeDialog
          key={key}
          chose={shown.chose}
          news={news}
          onward={showsWeek ? [] : onward}
          onClose={turnPage}
        />
      );
    if (shown.kind === "scene") return <TurnDialog key={key} at={shown.scene} onClose={turnPage} />;
    if (shown.kind === "home")
      return <HomecomingDialog key={key} home={shown.home} events={shown.events} onClose={turnPage} />;
    return <ReportDialog key={key} events={shown.events} onward={onward} onClose={turnPage} />;
  }
  function overlay(): ReactNode {
    if (page) return pageDialog(page);
    if (opened) return <OpenedDialog opened={opened} onClose={close} leave={leave} />;
    if (events.open)
      return (
        <EventDialog
          key={result.turn}
          open={events.open}
          after={pages.length === 0 ? findEvent(result.events, "chose") : undefined}
          onPause={() => setOpened({ at: "pause" })}
        />
      );
    return context.campaign.shopState.applicants.length > 0 && <ApplicantsDialog worked={worked} />;
  }
  function screen(): ReactElement {
    if (outings.away && !page)
      return <Away session={session} to={outings.away.to} onHome={tell} leave={leave} />;
    const reports = result.events.flatMap((event) => (event.type === "dayClosed" ? [event.report] : []));
    if (reports.length > 0 && watched !== result.turn && !settings.reducedMotion && page?.kind !== "home")
      return <TradeScreen key={result.turn} reports={reports} onDone={() => setWatched(result.turn)} />;
    if (opened?.at === "fit") return <FitOutScreen onClose={close} />;
    if (opened?.at === "people" || opened?.at === "staff" || opened?.at === "branches")
      return <PeopleScreen first={opened.at} onClose={close} />;
    if (opened?.at === "market") return <MarketScreen onClose={close} />;
    if (opened?.at === "fridge")
      return <Fridge progress={worldOf(context.campaign, "travel").progress} leave={close} />;
    if (opened?.at === "books") return <BooksScreen onClose={close} />;
    if (opened?.at === "outing") return <OfferScreen to={opened.to} onClose={close} />;
    if (opened?.at === "recruits") return <Household onClose={close} />;
    const told = page ? toldOn(page) : events.open;
    const scene = told && turnOf(words, told)?.scene;
    if (scene) return <StorySceneScreen scene={scene} turn={result.turn} overlay={overlay()} />;
    if (ended)
      return (
        <EndingScreen
          ended={ended}
          overlay={overlay()}
          onBooks={() => setOpened({ at: "books" })}
          restart={() => restart()}
          leave={leave}
        />
      );
    const interviewing = context.campaign.shopState.applicants.length > 0;
    const last = worked && !interviewing ? { worked, turn: result.turn } : undefined;
    if (showsWeek && !page && !events.open)
      return (
        <WeekScreen
          last={last}
          news={news}
          metToday={metToday}
          order={rowOrder}
          beat={`${day} ${chose}`}
          overlay={overlay()}
          open={(at) => setOpened({ at })}
          onClose={() => setShowsWeek(false)}
        />
      );
    return (
      <DayScreen
        last={last}
        // A page tells its own news, after its dice have landed.
        news={page ? [] : news}
        hasMetEnough={metToday > 1}
        overlay={overlay()}
        open={(what) => (what.at === "board" ? setShowsWeek(true) : setOpened(what))}
      />
    );
  }
  return <CampaignReactContext value={context}>{screen()}</CampaignReactContext>;
}
