import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import type { Attempt } from "../../engine/travel/state.js";
import type { Spans } from "../../text/spans.js";
import { prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { seconds } from "../../text/travel/names.js";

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
