import type { Translator } from "../../content/translator.js";
import type { Night } from "../../engine/night/climb/state.js";
import type { StageRecord } from "../../engine/night/progress.js";
import { SECOND } from "../../engine/time.js";
import type { Spans } from "../spans.js";
import { THEME } from "../theme.js";

export function seconds(ticks: number): number {
  return Math.round((ticks * 10) / SECOND) / 10;
}

export function clock(ticks: number): string {
  const whole = Math.floor(ticks / SECOND);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function recordText(t: Translator, { ticks, slower }: StageRecord): string {
  return t(slower ? "night.record.slower" : "night.record", { time: clock(ticks) });
}

/** For the top line, in the village. */
export function heroStatus(t: Translator, { level, wisps }: Night): Spans {
  return [
    t("night.level", { level }),
    "  ",
    { text: t("night.wisps", { count: wisps }), colour: THEME.spirit },
  ];
}
