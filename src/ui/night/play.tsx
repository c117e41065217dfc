import { type ReactElement, useReducer, useState } from "react";
import type { Field } from "../../engine/night/fight/field.js";
import type { NightParts } from "../../engine/night/game.js";
import { type PlayProps, useSend } from "../host.js";
import { useOuting } from "../outing.js";
import { RecruitsPanel } from "../recruits/panel.js";
import { Death } from "./death.js";
import { Fight } from "./fight.js";
import { useKeeper } from "./keeper.js";
import { Village } from "./village.js";

export function Play({ session, progress, leave }: PlayProps<NightParts>): ReactElement {
  const outing = useOuting();
  const send = useSend(session);
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  const [inPanel, setInPanel] = useState(false);
  const [leftAt, setLeftAt] = useState<Field | null>(null);
  const [met] = useState(() => new Set(progress().beaten));
  const { state } = session;
  const keeper = useKeeper({ state, send });
  const { climb, death, field } = state.night;
  if (!climb)
    return <Village state={state} send={send} progress={progress()} leave={outing?.goHome ?? leave} />;
  if (death) return <Death state={state} send={send} climb={climb} death={death} />;
  if (inPanel) return <RecruitsPanel keeper={keeper} onClose={() => setInPanel(false)} />;
  return (
    <Fight
      key={`${climb.stage} ${climb.segment} ${climb.practice}`}
      session={session}
      state={state}
      send={send}
      climb={climb}
      met={met}
      onHalt={render}
      isRevisit={leftAt === field}
      openRecruits={() => {
        setLeftAt(field);
        setInPanel(true);
      }}
    />
  );
}
