import { type ReactElement, useMemo, useState } from "react";
import { demonstrationOf } from "../../engine/lab/rehearsal.js";
import type { LabState } from "../../engine/lab/state.js";
import type { Binding } from "../display/widget.js";
import { Playback } from "./playback.js";
import { useDescriber } from "./use-describer.js";

/** After a round with a guarded gem left: the key that plays a way to it, and that playback while it is up. */
export function useMissedWay(state: LabState): { key: Binding | false; playback: ReactElement | undefined } {
  const { content, t } = useDescriber();
  const shown = useMemo(() => demonstrationOf(content, state), [content, state]);
  const [isUp, setUp] = useState(false);
  return {
    key: !!shown && { keys: ["lab.watch"], label: t("lab.key.way"), run: () => setUp(true) },
    playback:
      shown && isUp ? (
        <Playback {...shown} title={t("lab.way")} events={[]} onDone={() => setUp(false)} />
      ) : undefined,
  };
}
