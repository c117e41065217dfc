import { type ReactElement, type ReactNode, useState } from "react";
import { storyAction } from "../../engine/campaign/reduce.js";
import type { YearResult } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import { causeOfLoss } from "../../engine/shop/post-mortem.js";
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
import { type Running, useRunning } from "./context.js";
import { EpilogueDialog } from "./epilogue.js";

interface EndingProps {
  ended: { result: YearResult; ending: string };
  overlay: ReactNode;
  onBooks(): void;
  restart(): void;
  leave(): void;
}

const COLOURS = { won: THEME.gold, survived: THEME.sky, bankrupt: THEME.bad };

export function why({ campaign: { shopState }, t }: Running, result: YearResult): string {
  const { lately, report } = shopState;
  const each = (won: number): number => Math.round(won / Math.max(1, lately.sold) / 100) * 100;
  const cause = causeOfLoss(shopState);
  const facts = {
    sold: Math.round(lately.sold),
    lost: cause in lately ? Math.round(lately[cause as keyof typeof lately]) : 0,
    priceWon: each(lately.revenue),
    costWon: each(lately.goods),
    extra: t.wonShort(lately.extra),
    fixed: t.wonShort(lately.fixed),
    share: Math.round(Object.values(report?.shares ?? {})[0] ?? 0),
  };
  const verdict = t(`ending.${result === "survived" && shopState.cash <= 0 ? "in-debt" : result}`);
  return result === "won" ? verdict : `${verdict} ${t(`cause.${cause}`, facts)}`;
}

export function EndingScreen({
  ended: { result, ending: id },
  overlay,
  onBooks,
  restart,
  leave,
}: EndingProps): ReactElement {
  const running = useRunning();
  const { campaign, t, words, send } = running;
  const { columns, rows } = useSize();
  const ending = findEntry(campaign.content.endings, id);
  const [afterwards, setAfterwards] = useState(false);
  const left = columns >> 1;
  const width = columns - left - PANEL_EDGES;
  const table = leagueLines(running, width - 30);
  const chartRows = (rows - SCREEN_EDGES - table.length - 5) >> 1;
  const onward =
    result === "bankrupt"
      ? { id: "again", label: t("ending.again"), run: restart }
      : { id: "on", label: t("ending.play-on"), run: () => send(storyAction({ type: "playOn" })) };
  return (
    <Screen
      title={`${t(`ending.title-${result}`, { day: campaign.shopState.day })} · ${words.name("difficulties", campaign.campaignState.difficulty)}`}
      status={cashLine(running)}
      help={t("ending.help")}
      overlay={overlay || (afterwards && <EpilogueDialog onClose={() => setAfterwards(false)} />)}
      keys={[{ keys: ["shop.books"], label: t("campaign.key.books"), run: onBooks }]}
    >
      <Row grow>
        <Panel title={words.story(ending?.title)} width={left} colour={COLOURS[result]}>
          <Prose text={words.story(ending?.text)} />
          <Line />
          <Prose text={why(running, result)} colour={COLOURS[result]} />
          <Gap />
          <Prose text={yearTotals(running)} colour={THEME.dim} />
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
