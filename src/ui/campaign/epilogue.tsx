import type { ReactElement } from "react";
import { EVENT_WIDTH } from "../../content/event-box.js";
import { citiesVisited, recruitsOf, stagesCleared } from "../../engine/campaign/outings/worlds.js";
import { conditionHolds } from "../../engine/campaign/terms.js";
import type { Campaign } from "../../engine/campaign/types.js";
import { known } from "../../engine/shop/store/products.js";
import type { Wording } from "../../text/campaign/wording.js";
import { DOT, flow, gold, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { Dialog } from "../kit/dialog.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { SCREEN_EDGES } from "../kit/screen.js";
import { useRunning } from "./context.js";

/** The year away from the till, and then what became of everyone. */
export function epilogueOf(words: Wording, campaign: Campaign): [tally: string, ...fates: string[]] {
  const { deeds, trips } = campaign.campaignState.outings;
  const tally = words.t("ending.tally", {
    recipes: known(campaign).length,
    antes: deeds.labCleared,
    cities: citiesVisited(campaign).length,
    nights: trips.night,
    stages: stagesCleared(campaign).length,
    recruits: recruitsOf(campaign).length,
  });
  const fates = campaign.content.epilogues.filter(({ when }) => conditionHolds(campaign, when));
  return [tally, ...fates.map(({ text }) => words.story(text))];
}

export function EpilogueDialog({ onClose }: { onClose(): void }): ReactElement {
  const { campaign, t, words } = useRunning();
  const { rows } = useSize();
  const width = EVENT_WIDTH - PANEL_EDGES;
  const [tally, ...fates] = epilogueOf(words, campaign);
  return (
    <Dialog
      title={t("ending.afterwards")}
      width={EVENT_WIDTH}
      colour={THEME.spirit}
      keys={[{ keys: ["enter", "space"], run: onClose }]}
      onClose={onClose}
    >
      <Pager
        lines={[
          ...flow(tally.split(" · ").map(gold), DOT, width),
          ...fates.flatMap((fate) => ["", ...prose(fate, width)]),
        ]}
        rows={rows - SCREEN_EDGES - 2}
      />
    </Dialog>
  );
}
