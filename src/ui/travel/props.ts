import type { OutcomeOf } from "../../engine/game.js";
import type { TravelAction, TravelParts, TravelState } from "../../engine/travel/state.js";

/** What each screen of a trip is given. */
export interface TripProps<State = TravelState> {
  state: State;
  send(action: TravelAction): OutcomeOf<TravelParts>;
  leave(): void;
  /** A campaign's holiday: one city, and a day for each try. */
  onOuting: boolean;
}
