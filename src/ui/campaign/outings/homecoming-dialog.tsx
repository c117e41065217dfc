import type { ReactElement } from "react";
import { EVENT_WIDTH } from "../../../content/event-box.js";
import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { describeEffects } from "../../../text/campaign/describe-effects.js";
import { deedLine } from "../../../text/campaign/outings.js";
import { happeningLines } from "../../../text/shop/report.js";
import { bold, DOT, dim, flow, prose, type Spans } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useSize } from "../../display/hooks.js";
import { continueKey, Dialog } from "../../kit/dialog.js";
import { Dice } from "../../kit/dice.js";
import { Pager } from "../../kit/pager.js";
import { PANEL_EDGES } from "../../kit/panel.js";
import { SCREEN_EDGES } from "../../kit/screen.js";
import { type Running, useRunning } from "../context.js";

const INSIDE = EVENT_WIDTH - PANEL_EDGES;
const DICE_ROWS = 3;

type CameHome = Extract<CampaignEvent, { type: "cameHome" }>;

export function homecomingLines(
  running: Running,
  { to, roll, haul, deeds }: CameHome,
  events: readonly CampaignEvent[],
  width: number,
): Spans[] {
  const { campaign, t, words } = running;
  const told = deeds.flatMap((deed) => deedLine(words, deed) ?? []);
  const late = to === "night" ? campaign.content.outingRules.night.cost : [];
  // A played night has had its own capture screens, so only who stayed is told again.
  const joined = roll ? [] : deeds.filter(({ what }) => what === "recruitJoined");
  const story = events.findIndex(({ type }) => type === "story");
  const morning = story < 0 ? [] : happeningLines(running, events.slice(story), width);
  const news = [
    ...joined.flatMap(({ cast: { spirit = "" } }) =>
      prose(t("news.recruit-joined", { spirit: words.name("recruitable", spirit) }), width, THEME.spirit),
    ),
    ...happeningLines(running, story < 0 ? events : events.slice(0, story), width),
  ];
  return [
    ...prose((told.length > 0 ? [...new Set(told)] : [t("deed.none")]).join(" "), width),
    "",
    ...flow(haul.length > 0 ? describeEffects(words, haul) : [dim(t("outing.empty-handed"))], DOT, width),
    ...flow(describeEffects(words, late), DOT, width),
    ...(news.length > 0 ? ["", ...news] : []),
    ...(morning.length > 0 ? ["", dim(`── ${t("outing.this-morning")}`), ...morning] : []),
  ];
}

interface HomecomingProps {
  home: CameHome;
  /** All that happened with it. */
  events: readonly CampaignEvent[];
  onClose(): void;
}

/** What an outing came to, and what it brought to the shop. */
export function HomecomingDialog({ home, events, onClose }: HomecomingProps): ReactElement {
  const running = useRunning();
  const { t } = running;
  const { rows } = useSize();
  const { to, roll } = home;
  const lines = [...(roll ? [""] : []), ...homecomingLines(running, home, events, INSIDE)];
  const head = roll ? DICE_ROWS : 0;
  const shown = Math.min(lines.length, rows - SCREEN_EDGES - 2 - head);
  const outcome = <Pager lines={lines} rows={shown} />;
  return (
    <Dialog
      title={t(`outing.${to}.home`)}
      width={EVENT_WIDTH}
      height={shown + head + 2}
      colour={THEME.spirit}
      keys={[continueKey(t, onClose)]}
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
