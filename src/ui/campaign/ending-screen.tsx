import { type ReactElement, type ReactNode, useState } from "react";
import { storyAction } from "../../engine/campaign/reduce.js";
import type { YearResult } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import { yearVerdict } from "../../text/campaign/ending.js";
import { seedNote } from "../../text/seed.js";
import { leagueLines, yearTotals } from "../../text/shop/books.js";
import { chartLines } from "../../text/shop/charts.js";
import { cashLine } from "../../text/shop/status.js";
import { dim } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { Gap, Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { useCampaign } from "./context.js";
import { EpilogueDialog } from "./epilogue.js";

interface EndingProps {
  ended: { result: YearResult; ending: string };
  overlay: ReactNode;
  onBooks(): void;
  restart(): void;
  leave(): void;
}

const COLOURS = { won: THEME.gold, survived: THEME.sky, bankrupt: THEME.bad };

export function EndingScreen({
  ended: { result, ending: id },
  overlay,
  onBooks,
  restart,
  leave,
}: EndingProps): ReactElement {
  const context = useCampaign();
  const { campaign, t, words, send } = context;
  const { columns, rows } = useSize();
  const ending = findEntry(campaign.content.endings, id);
  const [afterwards, setAfterwards] = useState(false);
  const left = columns >> 1;
  const width = columns - left - PANEL_EDGES;
  const table = leagueLines(context, width - 30);
  const chartRows = (rows - SCREEN_EDGES - table.length - 5) >> 1;
  const onward =
    result === "bankrupt"
      ? { id: "again", label: t("ending.again"), run: restart }
      : { id: "on", label: t("ending.play-on"), run: () => send(storyAction({ type: "playOn" })) };
  return (
    <Screen
      title={`${t(`ending.title-${result}`, { day: campaign.shopState.day })} · ${words.name("difficulties", campaign.campaignState.difficulty)}`}
      status={cashLine(context)}
      help={t("ending.help")}
      overlay={overlay || (afterwards && <EpilogueDialog onClose={() => setAfterwards(false)} />)}
      keys={[{ keys: ["shop.books"], label: t("campaign.key.books"), run: onBooks }]}
    >
      <Row grow>
        <Panel title={words.story(ending?.title)} width={left} colour={COLOURS[result]}>
          <Prose text={words.story(ending?.text)} />
          <Line />
          <Prose text={yearVerdict(context, result)} colour={COLOURS[result]} />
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
          <Lines lines={[...table, ""]} />
          {(["cash", "share"] as const).map((series) => (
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
