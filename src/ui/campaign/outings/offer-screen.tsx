import { Box } from "ink";
import { type ReactElement, useState } from "react";
import type { Outing } from "../../../engine/campaign/outings/content.js";
import { goOutRefusal, offerOf } from "../../../engine/campaign/outings/outing.js";
import type { Plan } from "../../../engine/campaign/outings/state.js";
import { recruitsOf } from "../../../engine/campaign/outings/worlds.js";
import { storyAction } from "../../../engine/campaign/reduce.js";
import type { PlainKey } from "../../../engine/messages.js";
import { costPhrases, dials, placeName, rewardPhrases, signOf } from "../../../text/campaign/outings.js";
import { checkName } from "../../../text/campaign/wording.js";
import type { MenuItem } from "../../../text/menu-item.js";
import { cashLine, clockLine } from "../../../text/shop/status.js";
import { bold, cell, DOT, dim, flow, prose, type Spans, warn } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useSize } from "../../display/hooks.js";
import { useApp } from "../../host.js";
import { Gap, Lines } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import { PANEL_EDGES, Panel } from "../../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../../kit/screen.js";
import { VillagePicture } from "../../night/scene/pictures.js";
import { Picture } from "../../scene/canvas.js";
import { Postcard } from "../../travel/postcard.js";
import { useCampaign } from "../context.js";
import { useIntroduction } from "../introduction.js";

const PANEL_ROWS = 13;
const LABEL = 9;

function Scenery({ plan: { to, where = "" }, rows }: { plan: Plan; rows: number }): ReactElement {
  const { campaign } = useCampaign();
  const { art } = useApp().content;
  const { columns } = useSize();
  if (to === "travel") return <Postcard stage={where} columns={columns} rows={rows} />;
  if (to === "night") return <VillagePicture columns={columns} rows={rows} recruits={recruitsOf(campaign)} />;
  return (
    <Box height={rows} flexShrink={0} justifyContent="center" alignItems="flex-end">
      {art["back-room"] && <Picture sprite={art["back-room"]} />}
    </Box>
  );
}

/** What an outing costs and brings, both played and settled, before the player commits to either. */
export function OfferScreen({ to, onClose }: { to: Outing; onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t, words, send } = context;
  const { columns, rows } = useSize();
  const [wish, setWish] = useState<Plan>({ to });
  const [settling, setSettling] = useState(false);
  const [step, setStep] = useState(0);
  const introduction = useIntroduction(to, `${to} ${step}`);
  const newIdea = introduction.footer(columns);
  const offer = offerOf(campaign, wish);
  const { plan, check, chance } = offer;
  const refused = goOutRefusal(campaign, plan);
  const refusal = refused && t.refusal(refused);
  const { share, recruits } = campaign.content.outingRules;
  const width = columns - PANEL_EDGES;
  const ways: MenuItem[] = [
    {
      id: "play",
      label: t(`outing.${to}.play`),
      right: dim(t(`outing.${to}.takes`)),
      refusal,
      run: () => send(storyAction({ type: "goOut", ...plan })),
    },
    {
      id: "settle",
      label: t("outing.settle"),
      right: [
        dim([t("outing.settle-share", { percent: share.settled }), DOT, checkName(t, check)]),
        " ",
        bold(`${chance}%`),
      ],
      refusal,
      run: () => send(storyAction({ type: "goOut", ...plan, settle: true })),
    },
    ...dials(context, plan, setWish),
  ];
  // A first offer says what an outing is before it asks how to take it.
  const items = context.shows("settling")
    ? ways
    : [{ id: "next", label: t("campaign.go-on"), run: () => setStep(step + 1) }];
  const row = (label: PlainKey, phrases: Spans[]): Spans[] =>
    flow(phrases, DOT, width - LABEL).map((line, at) => [cell(at === 0 && dim(t(label)), LABEL), line]);
  const isFirstSight = introduction.idea === "outing" || introduction.idea === "settling";
  const sign = settling ? signOf(context, to) : undefined;
  const terms = [
    ...row("outing.cost", costPhrases(words, campaign, offer)),
    ...row("outing.reward", [
      ...rewardPhrases(context, to, settling ? offer.settled : offer.reward),
      to === "lab" && !settling && dim(t("outing.lab.varies")),
    ]),
    ...(isFirstSight
      ? []
      : row("outing.failure", [dim(t(`outing.${to}.failure`)), ...(sign?.failure ?? [])])),
  ];
  const note = refusal ? [warn(refusal)] : prose(sign?.text ?? t(`outing.${to}.about`), width, THEME.spirit);
  const height = PANEL_ROWS - newIdea.length;
  const spare = height - 2 - items.length - terms.length;
  return (
    <Screen
      title={clockLine(context)}
      status={cashLine(context)}
      help={`${t(`outing.${to}.help`, { shifts: recruits.shifts })}\n\n${t("outing.help", share)}`}
      keys={[{ keys: ["escape"], label: t("key.back"), run: onClose }, useLookKey(), ...introduction.keys]}
    >
      <Scenery plan={plan} rows={rows - SCREEN_EDGES - PANEL_ROWS} />
      <Panel
        title={t(`outing.${to}`)}
        note={!isFirstSight && placeName(words, campaign, plan)}
        height={height}
      >
        <Lines
          lines={[...(note.length <= spare ? note : []), ...(note.length + 1 < spare ? [""] : []), ...terms]}
        />
        <Gap />
        <Menu items={items} onSelect={({ id }) => setSettling(id === "settle")} detail={() => undefined} />
      </Panel>
      <Lines lines={newIdea} />
    </Screen>
  );
}
