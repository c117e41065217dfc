import { type ReactElement, useLayoutEffect } from "react";
import { shopPicture, skyOf } from "../../../engine/campaign/picture.js";
import type { ShopPicture } from "../../../engine/campaign/picture-state.js";
import { sum } from "../../../engine/numbers.js";
import type { Report } from "../../../engine/shop/report.js";
import { SECOND } from "../../../engine/time.js";
import { useCampaign } from "../../campaign/context.js";
import { useSize } from "../../display/hooks.js";
import { useAnimation } from "../../kit/animation.js";
import { SCREEN_EDGES, Screen } from "../../kit/screen.js";
import { Canvas } from "../../scene/canvas.js";
import { useRepeatedCue, useSoundCondition } from "../../sound/context.js";
import { paneRows } from "../day/panes.js";
import { ShopCanvas } from "./shop-scene.js";
import { FATES, paintTally, tallyColumns } from "./tally.js";
import { countOf, paintVisitors, soldOutAt, visitorsOf } from "./visitors.js";

/** Ticks for a day watched alone, for all the days of a time-lapse, and for the least of those days. */
const [ONE_DAY, ALL_DAYS, LEAST_DAY] = [3.5 * SECOND, 8 * SECOND, SECOND];
/** Figures on an average day of each. */
const [DAY_FIGURES, LAPSE_FIGURES] = [11, 7];
/** Customers that one figure stands for at least, so that a quiet day looks quiet. */
const LEAST_EACH = 5;
const [OPENS, CLOSES] = [16, 22];
/** Milliseconds. */
const FRYING_EVERY = 900;
/** Rows, in a small window and in a large one. */
const [SMALL_TALLY, LARGE_TALLY] = [5, 10];

interface TradeProps {
  /** The days that have just been closed. */
  reports: readonly Report[];
  onDone(): void;
}

/** The days' trade, watched. It ends by itself, or at any key. */
export function TradeScreen({ reports, onDone }: TradeProps): ReactElement {
  const context = useCampaign();
  const { campaign, t, words } = context;
  const { columns, rows } = useSize();
  const length = Math.max(LEAST_DAY, Math.min(ONE_DAY, ALL_DAYS / reports.length));
  const { done, tick } = useAnimation(length * reports.length);
  useSoundCondition("suspense");
  useRepeatedCue("shop.frying", FRYING_EVERY);
  useLayoutEffect(() => {
    if (done) onDone();
  }, [done, onDone]);
  const everyone = sum(reports, (report) => sum(FATES, (fate) => countOf(report, fate)));
  const each = Math.max(
    LEAST_EACH,
    everyone / reports.length / (length === ONE_DAY ? DAY_FIGURES : LAPSE_FIGURES),
  );
  const visitors = reports.map((report) => visitorsOf(report, each, (name) => words.firstName(name)));
  const now = shopPicture(campaign);

  function at(): { index: number; time: number; report: Report | undefined } {
    const index = Math.min(reports.length - 1, Math.floor(tick() / length));
    return { index, time: tick() / length - index, report: reports[index] };
  }
  function pictureAt(): ShopPicture {
    const { time, report } = at();
    if (!report) return now;
    const left = report.turnedAway.stock > 0 ? 0 : now.stock / 2;
    return {
      ...now,
      day: ((report.day - 1) % campaign.content.shopRules.year.days) + 1,
      // In a time-lapse it stays evening, because a sky that went from day to night each second would flash.
      hour: length === ONE_DAY ? OPENS + Math.floor((CLOSES - OPENS) * time * 3) / 3 : 19.5,
      sky: skyOf(campaign, report.weather),
      open: report.turnedAway.shut === 0,
      stock: Math.round((left + report.sold * Math.max(0, 1 - time / soldOutAt(report))) / 20) * 20,
    };
  }
  const tally = tallyColumns(context, reports);
  const tallyRows = paneRows(rows).isFramed ? LARGE_TALLY : SMALL_TALLY;
  const [first, last] = [reports[0]?.day ?? 0, reports.at(-1)?.day ?? 0];
  return (
    <Screen
      title={
        first === last
          ? t("picture.trade", { day: first })
          : t("picture.trade-days", { from: first, to: last })
      }
      help={t("picture.trade.help")}
      keys={[{ keys: ["enter"], label: t("picture.skip"), run: onDone }]}
    >
      <ShopCanvas
        columns={columns}
        rows={rows - SCREEN_EDGES - tallyRows}
        moment={() => ({ picture: pictureAt(), tick: tick() })}
        over={(stage, placed) => {
          const { index, time, report } = at();
          if (report) paintVisitors(stage, placed, report, visitors[index] ?? [], time);
        }}
      />
      <Canvas
        columns={columns}
        rows={tallyRows}
        paint={(surface) => paintTally(surface, context, reports, tally, at())}
      />
    </Screen>
  );
}
