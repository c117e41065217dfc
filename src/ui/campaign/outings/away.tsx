// The arcade's own screens, on the state that the campaign keeps.

import { type ComponentType, type ReactElement, useMemo, useState } from "react";
import type { CampaignParts } from "../../../engine/campaign/index.js";
import type { Outing } from "../../../engine/campaign/outings/content.js";
import { sessionIn } from "../../../engine/campaign/outings/session.js";
import { storyAction } from "../../../engine/campaign/reduce.js";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import type { Session } from "../../../engine/session.js";
import { reworded } from "../../../text/campaign/outings.js";
import { AppContext, type PlayProps, useApp } from "../../host.js";
import { Confirm } from "../../kit/dialog.js";
import { Play as Lab } from "../../lab/play.js";
import { Play as Night } from "../../night/play.js";
import { OutingContext } from "../../outing.js";
import { travelScreens } from "../../travel/play.js";
import { useCampaign } from "../context.js";

const SCREENS = { lab: Lab, travel: travelScreens.Play, night: Night } as Record<
  Outing,
  ComponentType<PlayProps>
>;

interface AwayProps {
  session: Session<CampaignParts>;
  to: Outing;
  /** The step that ended the outing. */
  onHome(events: CampaignEvent[]): void;
  leave(): void;
}

export function Away({ session, to, onHome, leave }: AwayProps): ReactElement {
  const app = useApp();
  const { t, send } = useCampaign();
  const [inner] = useState(() => sessionIn(session, to, onHome));
  const [asking, setAsking] = useState(false);
  const awayApp = useMemo(() => ({ ...app, t: reworded(app.t) }), [app]);
  const comeHome = (): void => send(storyAction({ type: "comeHome" }));
  // The cost is already paid, so leaving with nothing gained asks first.
  const goHome = (): void => (session.state.outings.away?.deeds.length ? comeHome() : setAsking(true));
  const Play = SCREENS[to];
  const owner = app.content.characters.find(({ id }) => id === session.state.shop?.character);
  return (
    <>
      <AppContext value={awayApp}>
        <OutingContext value={{ goHome, owner }}>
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
