import { copy } from "../json.js";
import { copyStream } from "../random.js";
import { draftShop } from "../shop/draft.js";
import type { Outings } from "./outings/state.js";
import type { CampaignState } from "./types.js";

function draftOutings(outings: Outings): Outings {
  const draft: Outings = {
    labReady: outings.labReady,
    nextNight: outings.nextNight,
    lastNight: outings.lastNight,
    open: outings.open.slice(),
    trips: { ...outings.trips },
    deeds: { ...outings.deeds },
    vials: outings.vials.slice(),
    packed: outings.packed.slice(),
    shift: outings.shift.slice(),
    worked: outings.worked.slice(),
  };
  if (outings.ticket !== undefined) draft.ticket = outings.ticket;
  if (outings.away) draft.away = copy(outings.away);
  return draft;
}

/** A copy that an action may change. It shares `worlds`, `events.seen`, `events.flags` and each queued event, which are only ever replaced. */
export function draftOf(state: CampaignState): CampaignState {
  const { events, shop } = state;
  const draft: CampaignState = {
    seed: state.seed,
    difficulty: state.difficulty,
    worlds: state.worlds,
    events: {
      seen: events.seen,
      flags: events.flags,
      queue: events.queue.slice(),
      stream: copyStream(events.stream),
    },
    favours: state.favours.map((favour) => ({ ...favour })),
    outings: draftOutings(state.outings),
  };
  if (events.open) draft.events.open = events.open;
  if (state.ended) draft.ended = state.ended;
  if (shop) draft.shop = draftShop(shop);
  return draft;
}
