import { type ReactElement, type ReactNode, useState } from "react";
import type { CampaignParts } from "../../engine/campaign/index.js";
import { refusalOf, shopAction, storyAction } from "../../engine/campaign/reduce.js";
import {
  type Campaign,
  type CampaignAction,
  type CampaignEvent,
  campaignOf,
} from "../../engine/campaign/types.js";
import { type PlayProps, useBell, useSend, useT } from "../host.js";
import { BooksScreen } from "./books-screen.js";
import { BranchesDialog } from "./branches-dialog.js";
import { CharacterScreen } from "./character-screen.js";
import { type Running, RunningContext } from "./context.js";
import { DayScreen, onwardKeys } from "./day-screen.js";
import { EndingScreen } from "./ending-screen.js";
import { ErrandDialog } from "./errand-dialog.js";
import { EventDialog, OutcomeDialog } from "./event-dialogs.js";
import { MenuDialog } from "./menu-dialog.js";
import { newsOf } from "./news.js";
import { PauseDialog } from "./pause-dialog.js";
import { ReportDialog } from "./report-dialog.js";
import { ApplicantsDialog, StaffDialog } from "./staff-dialogs.js";
import { OrderDialog, StandingOrderDialog } from "./stock-dialogs.js";
import type { Desk } from "./today-panel.js";
import { Wording } from "./wording.js";

/** The last action that left something to show. */
interface Told {
  turn: number;
  events: readonly CampaignEvent[];
  /** Its report or its outcome has been read. */
  read: boolean;
}

function find<Type extends CampaignEvent["type"]>(
  { events }: Told,
  type: Type,
): Extract<CampaignEvent, { type: Type }> | undefined {
  return events.find((event): event is Extract<CampaignEvent, { type: Type }> => event.type === type);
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
  const [told, setTold] = useState<Told>({ turn: 0, events: session.events, read: false });
  const [desk, setDesk] = useState<Desk>();
  const close = (): void => setDesk(undefined);
  const markRead = (): void => setTold({ ...told, read: true });

  function send(action: CampaignAction): void {
    const outcome = dispatch(action);
    if (!outcome.ok) return;
    if (outcome.events.length > 0)
      setTold(({ turn }) => ({ turn: turn + 1, events: outcome.events, read: false }));
    if (action.type === "work" || action.type === "closeBranch") close();
    if (outcome.events.some(({ type }) => type === "weekStopped" || type === "fainted" || type === "ended"))
      bell();
  }

  const campaign: Campaign | undefined = campaignOf(session.content, session.state);
  if (!campaign) {
    return (
      <CharacterScreen
        content={session.content}
        leave={leave}
        onPick={(character) => send(storyAction({ type: "pickCharacter", character }))}
      />
    );
  }
  const words = new Wording(t, campaign.content, campaign.state.character);
  const running: Running = {
    campaign,
    t,
    words,
    send,
    whyNot(action) {
      const refusal = refusalOf(campaign, shopAction(action));
      return refusal && t.refusal(refusal);
    },
  };
  const { ended, events } = campaign.whole;
  const closedDay = find(told, "dayClosed") !== undefined;
  const chose = find(told, "chose");
  const worked = closedDay ? undefined : find(told, "worked");
  // Of a day or a week gone by, only this morning's news is still news.
  const fresh = told.events.slice(
    Math.max(
      0,
      told.events.findLastIndex(({ type }) => type === "dayOpened"),
    ),
  );
  const news = fresh.flatMap((event) => newsOf(words, event));

  function overlay(): ReactNode {
    if (closedDay && !told.read) {
      return (
        <ReportDialog
          key={told.turn}
          events={told.events}
          onward={ended || events.open ? [] : onwardKeys(running)}
          onClose={markRead}
        />
      );
    }
    if (chose && !told.read) return <OutcomeDialog chose={chose} news={news} onClose={markRead} />;
    if (desk) return <DeskDialog desk={desk} onClose={close} leave={leave} />;
    if (events.open)
      return (
        <EventDialog
          id={events.open.event}
          cast={events.open.cast}
          onPause={() => setDesk({ at: "pause" })}
        />
      );
    return running.campaign.state.applicants.length > 0 && <ApplicantsDialog worked={worked} />;
  }
  function screen(): ReactElement {
    if (desk?.at === "books") return <BooksScreen onClose={close} />;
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
    const interviewing = running.campaign.state.applicants.length > 0;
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
