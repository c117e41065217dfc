import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { findEntry } from "../../engine/entries.js";
import {
  type Capture,
  hoursUnfed,
  type Recruit,
  type RecruitEvent,
  type Roster,
  type Supply,
} from "../../engine/recruits/index.js";
import { bar } from "../meters.js";
import { bad, dim, prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";

export function characterName(content: Content, t: Translator, id: string): string {
  const character =
    findEntry(content.recruitable, id) ?? findEntry(content.enemies, id) ?? findEntry(content.bosses, id);
  return character ? t.text(character.name) : id;
}

/** What came of a capture, and if it failed, at which of the four steps. */
export function captureReason(t: Translator, capture: Capture): string {
  if (capture.result === "forbidden") {
    const key = `recruits.condition.${capture.condition}`;
    return t.has(key) ? t.unchecked(key) : t("recruits.capture.forbidden", { condition: capture.condition });
  }
  if (!("roll" in capture)) return t(`recruits.capture.${capture.result}`);
  const { roll, chance } = capture.roll;
  return t(`recruits.capture.${capture.result}`, { roll, chance, rolls: capture.rolls });
}

export function supplyEffects(t: Translator, { meal, heals, exp }: Supply): string {
  const effects = [
    meal && t("recruits.supply.meal"),
    heals > 0 && t("recruits.supply.heals", { percent: heals }),
    exp > 0 && t("recruits.supply.exp", { exp }),
  ];
  return effects.filter(Boolean).join(", ");
}

/** What has happened to the recruits, the gravest first. */
export function newsLines(
  content: Content,
  t: Translator,
  events: readonly RecruitEvent[],
  width: number,
): Spans[] {
  const nameOf = (id: string): string => characterName(content, t, id);
  const lines: Spans[] = [];
  const say = (key: string, colour: number, params: Record<string, string | number>): void => {
    lines.push(...prose(t.unchecked(key, params), width, colour));
  };
  for (const event of events) {
    if (event.type === "recruit-left")
      say(event.reason === "hunger" ? "recruits.left.hunger" : "recruits.left", THEME.bad, {
        name: nameOf(event.recruit),
      });
  }
  for (const event of events) {
    if (event.type === "recruit-notice" && t.has(`recruits.notice.${event.code}`))
      say(`recruits.notice.${event.code}`, THEME.warn, { ...event.params, name: nameOf(event.recruit) });
  }
  const levels = new Map(
    events.flatMap((it) => (it.type === "recruit-levelled" ? [[it.recruit, it.level] as const] : [])),
  );
  for (const [id, level] of levels) say("recruits.levelled", THEME.good, { name: nameOf(id), level });
  const meals = events.filter(({ type }) => type === "recruit-supplied").length;
  if (meals > 0) say("recruits.fed", THEME.dim, { count: meals });
  return lines;
}

export function hungerLine(content: Content, t: Translator, roster: Roster, recruit: Recruit): Spans {
  const { hungryAfter, leavesAfter } = content.recruitRules;
  const unfed = hoursUnfed(roster, recruit);
  return unfed < hungryAfter
    ? [
        bar(1 - unfed / hungryAfter, 6, THEME.gold),
        " ",
        dim(t("recruits.hunger.fed", { hours: hungryAfter - unfed })),
      ]
    : bad(t("recruits.hunger.starving", { hours: leavesAfter - unfed }));
}
