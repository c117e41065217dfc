import { type ReactElement, type ReactNode, useState } from "react";
import type { CampaignParts } from "../../engine/campaign/index.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import {
  type Campaign,
  type CampaignAction,
  type CampaignEvent,
  campaignOf,
} from "../../engine/campaign/types.js";
import { isAlarming, newsOf } from "../../text/campaign/news.js";
import { findEvent, type Page, pagesOf } from "../../text/campaign/pages.js";
import { type PlayProps, useBell, useSend, useT } from "../host.js";
import { BooksScreen } from "../shop/books/books-screen.js";
import { ReportDialog } from "../shop/books/report-dialog.js";
import { DayScreen, onwardKeys } from "../shop/day/day-screen.js";
import { ErrandDialog } from "../shop/day/errand-dialog.js";
import type { Desk } from "../shop/day/today-panel.js";
import { BranchesDialog } from "../shop/store/branches-dialog.js";
import { MenuDialog } from "../shop/store/menu-dialog.js";
import { ApplicantsDialog, StaffDialog } from "../shop/store/staff-dialogs.js";
import { OrderDialog, StandingOrderDialog } from "../shop/store/stock-dialogs.js";
import { CharacterScreen } from "./character-screen.js";
import { RunningContext, runningOf } from "./context.js";
import { EndingScreen } from "./ending-screen.js";
import { EventDialog, OutcomeDialog, SceneDialog } from "./event-dialogs.js";
import { Away } from "./outings/away.js";
import { HomecomingDialog } from "./outings/homecoming-dialog.js";
import { Household } from "./outings/household.js";
import { OfferScreen } from "./outings/offer-screen.js";
import { PauseDialog } from "./pause-dialog.js";

/** The last action that left something to show. */
interface Told {
  turn: number;
  events: readonly CampaignEvent[];
  /** How many of its pages have been read. */
  read: number;
}

function DeskDialog({ desk, onClose, leave }: { desk: Desk; onClose(): void; leave(): void }): ReactNode {
  switch (desk.at) {
    case "errand":
      return desk.work.does === "order" ? (
        <OrderDialog work={desk.work} onClose={onClose} />
      ) : (
        <ErrandDialog work={desk.work} onClose={onClose} />
      );
    case "menu":
      return <MenuDialog onClose={onClose} />;
    case "standingOrder":
      return <StandingOrderDialog onClose={onClose} />;
    case "staff":
      return <StaffDialog onClose={onClose} />;
    case "branches":
      return <BranchesDialog onClose={onClose} />;
    default:
      return <PauseDialog onClose={onClose} leave={leave} />;
  }
}

export function Play({ session, restart, leave }: PlayProps<CampaignParts>): ReactElement {
  const t = useT();
  const bell = useBell();
  const dispatch = useSend(session);
  const [told, setTold] = useState<Told>({ turn: 0, events: session.events, read: 0 });
  const [desk, setDesk] = useState<Desk>();
  const close = (): void => setDesk(undefined);
  const turnPage = (): void => setTold({ ...told, read: told.read + 1 });
  const tell = (events: CampaignEvent[]): void =>
    setTold(({ turn }) => ({ turn: turn + 1, events, read: 0 }));

  function send(action: CampaignAction): void {
    const outcome = dispatch(action);
    if (!outcome.ok) return;
    if (outcome.events.length > 0) tell(outcome.events);
    if (action.type === "work" || action.type === "closeBranch" || action.type === "goOut") close();
    if (outcome.events.some(isAlarming)) bell();
  }

  const campaign: Campaign | undefined = campaignOf(session.content, session.state);
  if (!campaign) {
    return (
      <CharacterScreen
        content={session.content}
        difficulty={session.state.difficulty}
        leave={leave}
        onPick={(character, difficulty) =>
          send(storyAction({ type: "pickCharacter", character, difficulty }))
        }
      />
    );
  }
  const running = runningOf(campaign, t, send);
  const { words } = running;
  const { ended, events, outings } = campaign.campaignState;
  const pages = pagesOf(campaign.content, told.events);
  const page = pages[told.read];
  const worked = findEvent(told.events, "dayClosed") ? undefined : findEvent(told.events, "worked");
  // Of a day or a week gone by, only this morning's news is still news.
  const morning = told.events.findLastIndex(({ type }) => type === "dayOpened");
  const news = told.events.slice(Math.max(0, morning)).flatMap((event) => newsOf(words, event));

  function pageDialog(shown: Page): ReactElement {
    const key = `${told.turn} ${told.read}`;
    if (shown.kind === "outcome") return <OutcomeDialog chose={shown.chose} news={news} onClose={turnPage} />;
    if (shown.kind === "scene") return <SceneDialog key={key} scene={shown.scene} onClose={turnPage} />;
    if (shown.kind === "home")
      return <HomecomingDialog key={key} home={shown.home} events={shown.events} onClose={turnPage} />;
    const isFree = !ended && !events.open && !outings.away && shown === pages.at(-1);
    return (
      <ReportDialog
        key={key}
        events={shown.events}
        onward={isFree ? onwardKeys(running) : []}
        onClose={turnPage}
      />
    );
  }
  function overlay(): ReactNode {
    if (page) return pageDialog(page);
    if (desk) return <DeskDialog desk={desk} onClose={close} leave={leave} />;
    if (events.open)
      return (
        <EventDialog
          id={events.open.event}
          cast={events.open.cast}
          onPause={() => setDesk({ at: "pause" })}
        />
      );
    return running.campaign.shopState.applicants.length > 0 && <ApplicantsDialog worked={worked} />;
  }
  function screen(): ReactElement {
    if (outings.away && !page)
      return <Away session={session} to={outings.away.to} onHome={tell} leave={leave} />;
    if (desk?.at === "books") return <BooksScreen onClose={close} />;
    if (desk?.at === "outing") return <OfferScreen to={desk.to} onClose={close} />;
    if (desk?.at === "recruits") return <Household onClose={close} />;
    if (ended)
      return (
        <EndingScreen
          ended={ended}
          overlay={overlay()}
          onBooks={() => setDesk({ at: "books" })}
          restart={() => restart()}
          leave={leave}
        />
      );
    const interviewing = running.campaign.shopState.applicants.length > 0;
    return (
      <DayScreen
        last={worked && !interviewing ? { worked, turn: told.turn } : undefined}
        news={news}
        overlay={overlay()}
        open={setDesk}
      />
    );
  }
  return <RunningContext value={running}>{screen()}</RunningContext>;
}
