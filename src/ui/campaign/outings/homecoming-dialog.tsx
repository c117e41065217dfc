import type { ReactElement } from "react";
import { EVENT_WIDTH } from "../../../content/event-box.js";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { Dialog } from "../../kit/dialog.js";
import { Dice } from "../../kit/dice.js";
import { prose } from "../../kit/line.js";
import { Pager } from "../../kit/pager.js";
import { PANEL_EDGES } from "../../kit/panel.js";
import { SCREEN_EDGES } from "../../kit/screen.js";
import { bold, dim, flow } from "../../kit/spans.js";
import { useSize } from "../../stage/hooks.js";
import { THEME } from "../../theme.js";
import { useRunning } from "../context.js";
import { describeEffects } from "../describe-effects.js";
import { DOT } from "../figures.js";
import { happeningLines } from "../report-lines.js";
import { deedLine } from "./words.js";

const INSIDE = EVENT_WIDTH - PANEL_EDGES;
const DICE_ROWS = 3;

interface HomecomingProps {
  home: Extract<CampaignEvent, { type: "cameHome" }>;
  /** All that happened with it. */
  events: readonly CampaignEvent[];
  onClose(): void;
}

/** What an outing came to, and what it brought to the shop. */
export function HomecomingDialog({ home, events, onClose }: HomecomingProps): ReactElement {
  const running = useRunning();
  const { campaign, t, words } = running;
  const { rows } = useSize();
  const { to, roll, haul, deeds } = home;
  const told = deeds.flatMap((deed) => deedLine(words, deed) ?? []);
  const late = to === "night" ? campaign.content.outingRules.night.cost : [];
  // A played night has had its own capture screens, so only who stayed is told again.
  const joined = roll ? [] : deeds.filter(({ what }) => what === "recruitJoined");
  const news = [
    ...joined.flatMap(({ cast: { spirit = "" } }) =>
      prose(t("news.recruit-joined", { spirit: words.name("recruitable", spirit) }), INSIDE, THEME.spirit),
    ),
    ...happeningLines(running, events, INSIDE),
  ];
  const lines = [
    ...(roll ? [""] : []),
    ...prose((told.length > 0 ? [...new Set(told)] : [t("deed.none")]).join(" "), INSIDE),
    "",
    ...flow(haul.length > 0 ? describeEffects(words, haul) : [dim(t("outing.empty-handed"))], DOT, INSIDE),
    ...flow(describeEffects(words, late), DOT, INSIDE),
    ...(news.length > 0 ? ["", ...news] : []),
  ];
  const head = roll ? DICE_ROWS : 0;
  const shown = Math.min(lines.length, rows - SCREEN_EDGES - 2 - head);
  const outcome = <Pager lines={lines} rows={shown} />;
  return (
    <Dialog
      title={t(`outing.${to}.home`)}
      width={EVENT_WIDTH}
      height={shown + head + 2}
      colour={THEME.spirit}
      keys={[{ keys: ["enter", "space", "escape"], label: t("key.continue"), run: onClose }]}
    >
      {roll ? (
        <Dice roll={roll} label={bold(t(`outing.${to}`))}>
          {outcome}
        </Dice>
      ) : (
        outcome
      )}
    </Dialog>
  );
}
