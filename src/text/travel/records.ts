import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { SECOND } from "../../engine/time.js";
import { MEDALS, type Medal, type TravelStage } from "../../engine/travel/content.js";
import { goalOf } from "../../engine/travel/itinerary.js";
import { medalFor, medalTicks } from "../../engine/travel/progress.js";
import type { AfterRun, Attempt, Run, WorldRecord } from "../../engine/travel/state.js";
import type { Spans } from "../spans.js";
import { bad, dim, good, joined, prose } from "../spans.js";
import { THEME } from "../theme.js";
import { seconds } from "./names.js";

export function recordText(t: Translator, record: Attempt | undefined): string {
  if (!record) return t("travel.no-record");
  const { score, ticks, mileage, slower } = record;
  const text = t("travel.record", { score, time: seconds(t, ticks), mileage });
  return slower ? `${text} ${t("travel.slower")}` : text;
}

/** A stage's challenges, each marked as met or not. */
export function challengeLines(
  content: Content,
  t: Translator,
  stage: string,
  owned: readonly string[],
  width: number,
): Spans[] {
  return content.souvenirs.flatMap(({ id, stage: from, challenge }) => {
    if (from !== stage || !challenge) return [];
    const met = owned.includes(id);
    const text = `${met ? "★" : "☆"} ${t.text(challenge.name)}: ${t.text(challenge.text)}`;
    return prose(text, width, met ? THEME.good : THEME.spirit);
  });
}

const MEDAL_COLOURS: Record<Medal, number> = { gold: THEME.gold, silver: THEME.ink, bronze: 0xd08850 };

/** A medal by its name, in its colour. */
export function medalText(t: Translator, medal: Medal): Spans {
  return { text: t(`travel.medal.${medal}`), colour: MEDAL_COLOURS[medal] };
}

/** A time trial's best time and its medal. */
export function trialText(content: Content, t: Translator, stage: string, best: Attempt | undefined): Spans {
  if (!best) return dim(t("travel.no-record"));
  const medal = medalFor(content, stage, best.ticks);
  return [
    medal && [medalText(t, medal), " "],
    dim(exactly(t, best.ticks)),
    best.slower && dim(` ${t("travel.slower")}`),
  ];
}

/** The time for each medal, with those that `best` has won filled in. */
export function medalLine(
  content: Content,
  t: Translator,
  stage: string,
  best: Pick<Attempt, "ticks"> | undefined,
): Spans {
  return MEDALS.map((medal): Spans => {
    const ticks = medalTicks(content, stage, medal) ?? 0;
    const mark = { text: best && best.ticks <= ticks ? "★ " : "☆ ", colour: MEDAL_COLOURS[medal] };
    return [mark, medalText(t, medal), ` ${seconds(t, ticks)}   `];
  });
}

export function exactly(t: Translator, ticks: number): string {
  return t("travel.seconds", { seconds: (ticks / SECOND).toFixed(2) });
}

/** Ticks behind a ghost, with their sign. */
export function gapText(t: Translator, ticks: number): string {
  const sign = Math.abs(ticks) < SECOND / 20 ? "±" : ticks > 0 ? "+" : "-";
  return `${sign}${seconds(t, Math.abs(ticks))}`;
}

/** The seconds that pace won, and that hits and long slides lost, at the stage's average speed. */
export function groundLine(t: Translator, stage: TravelStage, { tally: { ground }, clean }: Run): Spans {
  const parts = (["won", "hits", "slides"] as const).map((cause) => {
    const ticks = ((cause === "won" ? -1 : 1) * ground[cause] * clean) / goalOf(stage);
    const gap = gapText(t, ticks);
    return [dim(`${t(`travel.ground.${cause}`)} `), ticks < 0 ? good(gap) : ticks > 0 ? bad(gap) : dim(gap)];
  });
  return joined(parts, dim(" · "));
}

export function splitsLine(t: Translator, splits: AfterRun["result"]["splits"]): Spans {
  const times = splits.map(
    ({ tick, ghost }): Spans => [
      `  ${(tick / SECOND).toFixed(1)}`,
      ghost !== null && (tick > ghost ? bad : good)(` ${gapText(t, tick - ghost)}`),
    ],
  );
  return [dim(t("travel.splits")), times];
}

/** The furthest world tour, and the furthest on this seed if that is another. */
export function worldText(t: Translator, tours: readonly WorldRecord[], seed: string): string {
  const [furthest, latest] = tours;
  if (!furthest) return t("travel.no-record");
  const here = latest?.seed === seed ? ` · ${t("travel.world.on-seed", { metres: latest.metres })}` : "";
  return `${t("travel.world.best", { metres: furthest.metres })}${furthest.slower ? ` ${t("travel.slower")}` : ""}${here}`;
}
