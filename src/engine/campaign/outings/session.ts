import { type Game, step } from "../../game.js";
import { Session } from "../../session.js";
import type { CampaignParts } from "../index.js";
import type { CampaignAction, CampaignEvent } from "../types.js";
import type { Outing } from "./content.js";
import { GAMES, playedIn } from "./worlds.js";

/** A session of one system whose every action is taken by the campaign. */
export function sessionIn(
  campaign: Session<CampaignParts>,
  system: Outing,
  onHome: (events: CampaignEvent[]) => void,
): Session {
  const stateNow = (): unknown => campaign.state.worlds[system]?.state;
  const game: Game = {
    ...(GAMES[system] as Game),
    reduce(_content, _state, action) {
      const taken = campaign.send({ system, ...action } as CampaignAction);
      if (!taken.ok) return taken;
      if (!taken.state.outings.away) onHome(taken.events);
      return step(stateNow(), playedIn(taken.events));
    },
  };
  const session = new Session(game, campaign.content, step(stateNow(), playedIn(campaign.events)));
  session.before = campaign.before.worlds[system]?.state ?? session.state;
  return session;
}
