import { type ReactElement, type ReactNode, useState } from "react";
import { FACE, FACE_WIDTH } from "../../content/event-box.js";
import { canPlayOn } from "../../engine/campaign/ending.js";
import { portraitOf } from "../../engine/campaign/picture.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import type { CampaignState } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import { endingTitle, yearVerdict } from "../../text/campaign/ending.js";
import { faceNamed } from "../../text/campaign/people.js";
import { seedNote } from "../../text/seed.js";
import { leagueLines, yearTotals } from "../../text/shop/books.js";
import { chartLines } from "../../text/shop/charts.js";
import { cashLine } from "../../text/shop/status.js";
import { gapLines } from "../../text/shop/week/standings.js";
import { dim, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { useSettings } from "../host.js";
import { continueKey } from "../kit/dialog.js";
import { Gap, Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { useCampaign } from "./context.js";
import { EpilogueDialog } from "./epilogue.js";
import { EventText } from "./event-text.js";
import { PortraitScreen } from "./portrait-screen.js";

interface EndingProps {
  ended: NonNullable<CampaignState["ended"]>;
  overlay: ReactNode;
  onBooks(): void;
  restart(): void;
  leave(): void;
}

/** With its heading. */
const LEAST_CHART_ROWS = 6;
const COLOURS = { won: THEME.gold, survived: THEME.sky, bankrupt: THEME.bad };

export function EndingScreen({ ended, overlay, onBooks, restart, leave }: EndingProps): ReactElement {
  const context = useCampaign();
  const { campaign, t, words, send } = context;
  const { columns, rows } = useSize();
  const { result, byStory } = ended;
  const ending = findEntry(campaign.content.endings, ended.ending);
  const face = faceNamed(words, ending?.face);
  const [afterwards, setAfterwards] = useState(false);
  const { reducedMotion } = useSettings();
  // The portrait comes by itself once the last night's dialogs have been read, as the day's trade does.
  const [isLooking, setLooking] = useState(!reducedMotion);
  if (isLooking && !overlay)
    return (
      <PortraitScreen portrait={portraitOf(campaign)} keys={[continueKey(t, () => setLooking(false))]} />
    );
  const left = columns >> 1;
  const width = columns - left - PANEL_EDGES;
  const table = [
    ...leagueLines(context, width - 30),
    ...(result === "survived" && !byStory ? gapLines(context, width) : []),
  ];
  const room = rows - SCREEN_EDGES - table.length - 3 - (face ? FACE.rows : 0);
  const charted = (["cash", "share"] as const).slice(0, Math.max(0, Math.floor(room / LEAST_CHART_ROWS)));
  const chartRows = Math.floor(room / charted.length) - 1;
  const onward = !canPlayOn(ended)
    ? { id: "again", label: t("ending.again"), run: restart }
    : { id: "on", label: t("ending.play-on"), run: () => send(storyAction({ type: "playOn" })) };
  return (
    <Screen
      title={`${endingTitle(context, ended)} · ${words.name("difficulties", campaign.campaignState.difficulty)}`}
      status={cashLine(context)}
      help={t("ending.help")}
      overlay={overlay || (afterwards && <EpilogueDialog onClose={() => setAfterwards(false)} />)}
      keys={[
        { keys: ["shop.books"], label: t("campaign.key.books"), run: onBooks },
        { keys: ["shop.fit"], label: t("portrait.look"), run: () => setLooking(true) },
      ]}
    >
      <Row grow>
        <Panel title={words.story(ending?.title)} width={left} colour={COLOURS[result]}>
          <Prose text={words.story(ending?.text)} />
          <Line />
          {!byStory && <Prose text={yearVerdict(context, result)} colour={COLOURS[result]} />}
          <Gap />
          <Prose text={yearTotals(context)} colour={THEME.dim} />
          <Menu
            items={[
              { id: "afterwards", label: t("ending.afterwards"), run: () => setAfterwards(true) },
              onward,
              { id: "title", label: t("campaign.to-title"), run: leave },
            ]}
          />
        </Panel>
        <Panel note={seedNote(t, campaign.campaignState.seed)} width={columns - left}>
          {face && (
            <EventText
              page={{
                face,
                lines: ["", ...prose(t.text(face.name), width - FACE_WIDTH, THEME.gold)],
              }}
              width={width}
            />
          )}
          <Lines lines={[...table, ""]} />
          {charted.map((series) => (
            <Lines
              key={series}
              lines={[
                dim(t(`books.${series}`)),
                ...chartLines(t, campaign.shopState, series, width, chartRows),
              ]}
            />
          ))}
        </Panel>
      </Row>
    </Screen>
  );
}
