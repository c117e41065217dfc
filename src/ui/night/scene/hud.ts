// The lines above and below the scene. They change too often to be React state.

import type { Content } from "../../../content/systems/index.js";
import type { Translator } from "../../../content/translator.js";
import { entry } from "../../../engine/entries.js";
import { memo } from "../../../engine/memo.js";
import { buildOf } from "../../../engine/night/climb/build.js";
import type { Climb, Night } from "../../../engine/night/climb/state.js";
import { desperation } from "../../../engine/night/fight/boss-clock.js";
import { type Field, type Foe, LESSONS } from "../../../engine/night/fight/field.js";
import { canBoil, FULL_HEAT } from "../../../engine/night/fight/heat.js";
import { canDash, gaitOf } from "../../../engine/night/fight/hero.js";
import { commanded } from "../../../engine/night/fight/party/commands.js";
import { VIEW } from "../../../engine/night/fight/space.js";
import { expToLevel } from "../../../engine/night/fight/spoils.js";
import { GATE } from "../../../engine/night/fight/trail.js";
import { isDrinking, wakesIn } from "../../../engine/night/fight/waking.js";
import { SECOND } from "../../../engine/time.js";
import { widthOf } from "../../../terminal/text.js";
import { bar } from "../../../text/meters.js";
import type { Remark } from "../../../text/night/remarks.js";
import { clock } from "../../../text/night/status.js";
import { partyLine, plainPartyLine } from "../../../text/recruits/party.js";
import {
  bad,
  bold,
  dim,
  gold,
  joined,
  runs,
  type Spans,
  type Styled,
  spanWidth,
  styled,
} from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import type { Surface } from "../../scene/surface.js";
import { BANNER_WIDTH, clearRow, paintBanner, paintRuns } from "../../scene/words.js";
import type { Commentary } from "./commentary.js";

const WAYS = { "-1": "←", "0": "·", "1": "→" } as const;
const BOSS_BAR = 23;
const RUNNING_OUT = 8 * SECOND;
/** The least streak of kills that takes each colour. */
const STREAKS = [
  [10, THEME.dim],
  [50, THEME.gold],
  [200, THEME.spirit],
  [500, 0xffffff],
] as const;

function paintLine(surface: Surface, row: number, left: Styled[], right?: Spans): void {
  clearRow(surface, row);
  paintRuns(surface, 1, row, left);
  paintRuns(surface, surface.columns - 1 - spanWidth(right), row, runs(right));
}

/** How the boss's clock stands, if it has come into play. */
function bossWord({ nightRules }: Content, t: Translator, { tick, rounds: { falls } }: Field): Spans {
  const frantic = desperation(nightRules, tick);
  if (frantic > 0)
    return styled(`${t("night.hud.desperate", { times: 1 + frantic / 100 })} `, { colour: THEME.warn });
  const seconds = Math.max(0, Math.ceil((nightRules.boss.shortest - tick) / SECOND));
  return falls > 0 && gold(bold(`${t("night.hud.falls", { falls, seconds })} `));
}

function ambushClock(t: Translator, field: Field): Spans {
  const left = wakesIn(field);
  if (left === undefined) return undefined;
  if (left <= 0)
    return [styled(bold(` ${t("night.hud.awake")} `), { colour: THEME.paper, background: THEME.warn }), " "];
  const text = `${t("night.hud.wakes", { seconds: Math.ceil(left / SECOND) })} `;
  return left < RUNNING_OUT ? styled(bold(text), { colour: THEME.warn }) : text;
}

function bossBar(content: Content, t: Translator, boss: Foe, field: Field): Spans {
  const word = boss.phase >= 0 ? bossWord(content, t, field) : ambushClock(t, field);
  const colour = boss.mode === "dazed" ? THEME.gold : boss.warded ? THEME.sky : THEME.bad;
  return [word, bar(boss.hp / boss.fullHp, BOSS_BAR - spanWidth(word), colour)];
}

function purseText(t: Translator, climb: Climb, field: Field): Spans {
  const text = t("night.wisps", { count: climb.purse });
  return isDrinking(climb, field)
    ? styled(bold(`${text}↓`), { colour: THEME.paper, background: THEME.warn })
    : styled(text, { colour: THEME.spirit });
}

function oilMeter(
  content: Content,
  t: Translator,
  climb: Climb,
  { boil, lesson }: Field,
  isNew: boolean,
): Spans {
  // Nothing heats during the lessons, and a newcomer first sees it when it can be used.
  if ((lesson || isNew) && !boil && !canBoil(climb)) return false;
  if (canBoil(climb))
    return styled(bold(` ${t("night.hud.boil")} `), { colour: THEME.paper, background: THEME.gold });
  const share = boil ? 1 - boil.age / content.nightRules.boil.lasts : (0.9 * climb.heat) / FULL_HEAT;
  return [(boil ? gold : dim)(t("night.hud.oil")), " ", bar(share, 5, boil ? THEME.gold : THEME.warn)];
}

/** A long one runs on downwards, and takes the bottom line if it must. */
export function paintRemark(surface: Surface, row: number, { text, colour }: Remark): void {
  if (row + 2 >= surface.rows && widthOf(text) > BANNER_WIDTH) clearRow(surface, row + 1);
  paintBanner(surface, row, text, colour);
}

/** Along the top, apart from the line of tips and jokes, since breaking one is punished. */
export function paintDecree(
  surface: Surface,
  row: number,
  t: Translator,
  { forbids, startsIn, left }: NonNullable<Field["decree"]>,
): void {
  const params = { decree: t(`night.decree.${forbids}`), seconds: Math.ceil(left / SECOND) };
  const text = `  ${t(startsIn > 0 ? "night.decree.coming" : "night.decree.holds", params)}  `;
  surface.text(
    (surface.columns - widthOf(text)) >> 1,
    row,
    text,
    THEME.paper,
    startsIn > 0 ? THEME.ink : THEME.gold,
    true,
  );
}

/** Kills in a row, and how fast they are coming. */
export function paintStreak(
  surface: Surface,
  row: number,
  t: Translator,
  { streak, pace }: Commentary,
): void {
  const colour = STREAKS.findLast(([least]) => streak >= least)?.[1];
  if (colour === undefined) return;
  const text = `${t("night.hud.streak", { count: streak })}${pace >= 5 ? `  ${t("night.hud.pace", { count: pace })}` : ""}`;
  surface.text(0, row, ` ${text} `, colour, THEME.paper, true);
}

function wayAhead(content: Content, t: Translator, field: Field, miniboss: string | undefined): Spans {
  const boss = field.foes.find(({ phase, kind }) => phase >= 0 || kind === miniboss);
  if (boss) return bossBar(content, t, boss, field);
  if (field.lesson)
    return gold(
      t("night.lesson.title", { step: LESSONS.indexOf(field.lesson.step) + 1, steps: LESSONS.length }),
    );
  if (field.route.length === 1) return undefined;
  if (field.ambush)
    return [
      ambushClock(t, field),
      " ",
      bad(t("night.hud.left", { count: field.ambush.waiting.length + field.foes.length })),
    ];
  const share = field.hero.x / (field.route.length * VIEW.w - GATE);
  return [dim(t("night.hud.gate")), " ", bar(share, 12, THEME.dim)];
}

const partyLines = memo<Styled[]>(8);

/** The party's line changes about once a second, and is dear to lay out. */
function partyRuns(
  content: Content,
  t: Translator,
  field: Field,
  width: number,
  hasMoves: boolean,
): Styled[] {
  const members = field.allies.map(
    (it) =>
      `${it.id} ${it.looks.nickname} ${it.signature} ${it.hp}/${it.fullHp} ${Math.ceil(it.readyIn / SECOND)} ${it.open > 0}`,
  );
  const key = `${width} ${hasMoves} ${commanded(content, field, 0)?.id} ${members.join()}`;
  return partyLines(t, key, () => runs((hasMoves ? partyLine : plainPartyLine)(content, t, field, width)));
}

export function paintHud(
  surface: Surface,
  content: Content,
  t: Translator,
  night: Night,
  climb: Climb,
  field: Field,
  /** What a newcomer has been told of. */
  knows: { oil: boolean; commands: boolean },
): void {
  const rules = content.nightRules;
  const { dashIn, walk, vx } = field.hero;
  const gait = gaitOf(rules, buildOf(content, night.kit));
  const isReady = canDash({ ...field.hero, dashing: 0 }, gait);
  const charge = 1 - dashIn / Math.max(1, gait.dashEvery * (gait.dashCharges + 1));
  const isUsable = isReady && field.decree?.forbids !== "dash";
  const dash = isUsable ? styled(bold(t("night.hud.dash")), { colour: THEME.sky }) : dim(t("night.hud.dash"));
  const banked = night.picks > 0 && !night.choice && gold(bold(`+${night.picks}`));
  const status = [
    [
      gold(bold(t("night.level", { level: night.level }))),
      " ",
      bar(night.exp / expToLevel(rules, night.level), banked ? 6 - spanWidth(banked) : 6, THEME.gold),
      banked,
    ],
    [dash, " ", bar(dashIn === 0 ? 1 : charge * 0.85, 5, isUsable ? THEME.sky : THEME.dim)],
    oilMeter(content, t, climb, field, !knows.oil),
    // Some builds never quite stop.
    walk === 0 && gait.creep > 0 && vx !== 0 ? dim(WAYS[vx < 0 ? -1 : 1]) : bold(WAYS[walk]),
    purseText(t, climb, field),
  ];
  const place = entry(content.nightStages, climb.stage);
  paintLine(surface, 0, runs(joined(status, "  ")), wayAhead(content, t, field, place.miniboss));
  const alone = dim(t.text((place.segments[climb.segment] ?? place.lair).name));
  paintLine(
    surface,
    surface.rows - 1,
    field.allies.length > 0 ? partyRuns(content, t, field, surface.columns - 8, knows.commands) : alone,
    dim(clock(climb.ticks)),
  );
}
