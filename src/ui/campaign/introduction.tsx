import type { ReactNode } from "react";
import { cardLines, isCard, type Place, waitingAt } from "../../text/campaign/introductions.js";
import { THEME } from "../../text/theme.js";
import type { Bindings } from "../display/hooks.js";
import { continueKey, Dialog } from "../kit/dialog.js";
import { Lines } from "../kit/line.js";
import { type NewIdea, useNewIdea, type Wanted } from "../kit/new-idea.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { useCampaign } from "./context.js";

const CARD_WIDTH = 66;

interface Introduction extends NewIdea {
  /** The dialog for an idea that has a card. `onward` are the keys that go straight on to another day. */
  card(onward: Bindings): ReactNode;
}

/** `useNewIdea`, for one of the campaign's places. */
export function useIntroduction(
  place: Place | undefined,
  beat: string | number,
  when: Pick<Wanted, "isCovered" | "isResting"> = {},
): Introduction {
  const context = useCampaign();
  const { t } = context;
  const taken = useNewIdea({ ...context, waiting: waitingAt(context, place), beat, ...when });
  const { idea } = taken;
  if (!isCard(idea)) return { ...taken, card: () => undefined };
  return {
    ...taken,
    lines: () => [],
    footer: () => [],
    card: (onward) => (
      <Dialog
        title={t(`introduction.${idea}`)}
        note={t("introduction.card")}
        width={CARD_WIDTH}
        colour={THEME.spirit}
        keys={[continueKey(t, taken.close), ...onward]}
      >
        <Lines lines={cardLines(context, idea, CARD_WIDTH - PANEL_EDGES)} />
      </Dialog>
    ),
  };
}
