import { type ReactElement, useReducer, useState } from "react";
import { sum } from "../../engine/numbers.js";
import type { TravelParts } from "../../engine/travel/state.js";
import { type ModeScreens, type PlayProps, useT } from "../host.js";
import { useOuting } from "../outing.js";
import { Briefing } from "./briefing.js";
import { Flight } from "./flight.js";
import { Fridge } from "./fridge.js";
import { Lane } from "./lane/lane.js";
import { TripMap } from "./map.js";
import type { TripProps } from "./props.js";
import { RunResultScreen } from "./result.js";
import { DutyFree } from "./shop.js";

function Play({ session, progress, restart, leave }: PlayProps<TravelParts>): ReactElement {
  const t = useT();
  // Also the key of the lane, so that a retry starts a fresh one.
  const [turn, nextTurn] = useReducer((turns: number) => turns + 1, 0);
  const [atFridge, setAtFridge] = useState(false);
  const { state } = session;
  const trip: TripProps = {
    state,
    leave,
    onOuting: useOuting() !== undefined,
    send(action) {
      const outcome = session.send(action);
      nextTurn();
      return outcome;
    },
  };
  switch (state.phase) {
    case "map":
      if (atFridge) return <Fridge progress={progress()} leave={() => setAtFridge(false)} />;
      return (
        <TripMap
          {...trip}
          progress={progress()}
          onFridge={() => setAtFridge(true)}
          onNewTrip={() => restart()}
        />
      );
    case "flight":
      return <Flight {...trip} />;
    case "shop":
      return <DutyFree {...trip} />;
    case "briefing":
      return <Briefing {...trip} progress={progress()} />;
    case "running":
      return <Lane key={turn} {...trip} state={state} session={session} onEnd={nextTurn} />;
    case "cleared":
    case "failed":
      return <RunResultScreen {...trip} state={state} />;
    case "home": {
      const score = sum(Object.values(state.ghosts), (attempt) => attempt.score);
      const welcome = [
        t("travel.home.story"),
        t("travel.home.totals", { score, failures: state.failures }),
        t("common.seed", { seed: state.seed }),
      ];
      return <Fridge progress={progress()} welcome={welcome} leave={() => trip.send({ type: "continue" })} />;
    }
  }
}

export const travelScreens: ModeScreens<TravelParts> = { Play, Collection: Fridge };
