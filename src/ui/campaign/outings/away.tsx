// The arcade's own screens, on the state that the campaign keeps.

import { type ComponentType, type ReactElement, useMemo, useState } from "react";
import type { Translator } from "../../../content/translator.js";
import type { CampaignParts } from "../../../engine/campaign/index.js";
import type { Outing } from "../../../engine/campaign/outings/content.js";
import { GAMES, playedIn } from "../../../engine/campaign/outings/worlds.js";
import { storyAction } from "../../../engine/campaign/reduce.js";
import type { CampaignAction, CampaignEvent } from "../../../engine/campaign/types.js";
import { type Game, type Params, step } from "../../../engine/game.js";
import { Session } from "../../../engine/session.js";
import { AppContext, type PlayProps, useApp } from "../../host.js";
import { Confirm } from "../../kit/dialog.js";
import { Play as Lab } from "../../lab/play.js";
import { Play as Night } from "../../night/play.js";
import { OutingContext } from "../../outing.js";
import { travelScreens } from "../../travel/play.js";
import { useRunning } from "../context.js";

const SCREENS = { lab: Lab, travel: travelScreens.Play, night: Night } as Record<
  Outing,
  ComponentType<PlayProps>
>;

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

/** Where a message has a twin under `away.`, that is what an outing says instead. */
export function reworded(t: Translator): Translator {
  const say = (key: string, params?: Params): string =>
    t.find(`away.${key}`, params) ?? t.unchecked(key, params);
  return Object.assign(say, t, { unchecked: say });
}

interface AwayProps {
  session: Session<CampaignParts>;
  to: Outing;
  /** The step that ended the outing. */
  onHome(events: CampaignEvent[]): void;
  leave(): void;
}

export function Away({ session, to, onHome, leave }: AwayProps): ReactElement {
  const app = useApp();
  const { t, send } = useRunning();
  const [inner] = useState(() => sessionIn(session, to, onHome));
  const [asking, setAsking] = useState(false);
  const awayApp = useMemo(() => ({ ...app, t: reworded(app.t) }), [app]);
  const comeHome = (): void => send(storyAction({ type: "comeHome" }));
  // The cost is paid already, so an outing that has come to nothing yet is not left on one key.
  const goHome = (): void => (session.state.outings.away?.deeds.length ? comeHome() : setAsking(true));
  const Play = SCREENS[to];
  return (
    <>
      <AppContext value={awayApp}>
        <OutingContext value={{ goHome }}>
          <Play
            session={inner}
            progress={() => session.state.worlds[to]?.progress}
            changeProgress={() => undefined}
            restart={goHome}
            leave={leave}
          />
        </OutingContext>
      </AppContext>
      {asking && (
        <Confirm
          title={t("outing.go-home")}
          text={t(`outing.${to}.go-home`)}
          yes={t("outing.go-home")}
          onYes={comeHome}
          onNo={() => setAsking(false)}
        />
      )}
    </>
  );
}
