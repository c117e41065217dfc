import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { findEntry } from "../../engine/entries.js";
import type { NightStage } from "../../engine/night/climb/content.js";
import {
  baitedKinds,
  type Capture,
  nameOf as formName,
  hoursUnfed,
  REUNION,
  type Recruit,
  type RecruitEvent,
  type Roster,
  type Supply,
} from "../../engine/recruits/index.js";
import { bar } from "../meters.js";
import { passSign } from "../roll-sign.js";
import { bad, dim, prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";

export function characterName(content: Content, t: Translator, id: string): string {
  const character =
    findEntry(content.recruitable, id) ?? findEntry(content.enemies, id) ?? findEntry(content.bosses, id);
  return character ? t.text(character.name) : id;
}

/** What the player calls it, or else the name of its present form. */
export function ownName(
  content: Content,
  t: Translator,
  recruit: Pick<Recruit, "id" | "answers" | "rare" | "nickname">,
): string {
  return recruit.nickname ?? t.text(formName(content, recruit));
}

export function dishName(content: Content, t: Translator, id: string): string {
  return t.text(findEntry(content.recipes, id)?.name ?? { en: id });
}

/** The stages on which a kind is met, from the foot of the mountain. */
export function hauntsOf({ nightStages }: Content, id: string): NightStage[] {
  return nightStages.filter(
    ({ segments, lair, miniboss }) =>
      lair.boss === id ||
      miniboss === id ||
      segments.some(
        ({ strays, ambushes }) => strays.includes(id) || ambushes.some(({ enemies }) => enemies[id]),
      ),
  );
}

/** What came of a capture, and if it failed, at which of the four steps. */
export function captureReason(t: Translator, capture: Capture): string {
  if (capture.result === "forbidden") {
    const { condition } = capture;
    return t.find(`recruits.condition.${condition}`) ?? t("recruits.capture.forbidden", { condition });
  }
  if (!("roll" in capture)) return t(`recruits.capture.${capture.result}`);
  const { roll, chance } = capture.roll;
  return t(`recruits.capture.${capture.result}`, {
    roll,
    chance,
    sign: passSign(roll, chance),
    rolls: capture.rolls,
  });
}

/** What changed a roll's chance, or "". */
export function captureCauses(t: Translator, capture: Capture): string {
  const causes = "roll" in capture ? capture.changedBy : [];
  return causes.flatMap((id) => t.find(`recruits.modifier.${id}`) ?? []).join(" ");
}

export function supplyEffects(t: Translator, { meal, heals, exp }: Supply): string {
  const effects = [
    meal && t("recruits.supply.meal"),
    heals > 0 && t("recruits.supply.heals", { percent: heals }),
    exp > 0 && t("recruits.supply.exp", { exp }),
  ];
  return effects.filter(Boolean).join(", ");
}

export function noticeColour(code: string): number {
  return code === REUNION ? THEME.gold : THEME.warn;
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
  const say = (text: string | undefined, colour: number): void => {
    if (text !== undefined) lines.push(...prose(text, width, colour));
  };
  for (const event of events) {
    if (event.type !== "recruit-left") continue;
    const name = nameOf(event.recruit);
    say(t(event.reason === "hunger" ? "recruits.left.hunger" : "recruits.left", { name }), THEME.bad);
  }
  for (const event of events) {
    if (event.type !== "recruit-notice") continue;
    say(
      t.find(`recruits.notice.${event.code}`, { ...event.params, name: nameOf(event.recruit) }),
      noticeColour(event.code),
    );
  }
  for (const event of events) {
    if (event.type === "recruit-joined" && event.rare)
      say(t("recruits.rare", { name: nameOf(event.recruit) }), THEME.gold);
    if (event.type === "recruit-bonded")
      say(t("recruits.bonded", { name: nameOf(event.recruit) }), THEME.spirit);
  }
  const errands = events.filter((it) => it.type === "recruit-returned");
  if (errands.length > 0)
    say(
      t("recruits.returned", { count: errands.length, well: errands.filter((it) => it.success).length }),
      THEME.sky,
    );
  const levels = new Map(
    events.flatMap((it) => (it.type === "recruit-levelled" ? [[it.recruit, it.level] as const] : [])),
  );
  for (const [id, level] of levels) say(t("recruits.levelled", { name: nameOf(id), level }), THEME.good);
  const meals = events.filter(({ type }) => type === "recruit-supplied").length;
  if (meals > 0) say(t("recruits.fed", { count: meals }), THEME.dim);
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

/** Those of the household who fight best on this stage, if any do. */
export function localsText(
  content: Content,
  t: Translator,
  { recruits }: Roster,
  stage: string,
): string | undefined {
  const locals = recruits.filter(({ id }) => findEntry(content.recruitable, id)?.home === stage);
  const names = locals.map(({ id }) => characterName(content, t, id)).join(", ");
  return names ? t("recruits.locals", { names }) : undefined;
}

/** The names of the strangers on this stage who would come for the bait, or "". */
export function quarryText(content: Content, t: Translator, roster: Roster, stage: string): string {
  return baitedKinds(content, roster)
    .filter((id) => hauntsOf(content, id).some((it) => it.id === stage))
    .map((id) => characterName(content, t, id))
    .join(", ");
}
