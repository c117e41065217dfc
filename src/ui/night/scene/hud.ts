// The lines above and below the scene. They change too often to be React state.

import type { Content } from "../../../content/systems/index.js";
import type { Translator } from "../../../content/translator.js";
import { entry } from "../../../engine/entries.js";
import { buildOf } from "../../../engine/night/climb/build.js";
import type { Climb, Night } from "../../../engine/night/climb/state.js";
import { type Field, LESSONS } from "../../../engine/night/fight/field.js";
import { canDash, gaitOf } from "../../../engine/night/fight/hero.js";
import { VIEW } from "../../../engine/night/fight/space.js";
import { expToLevel } from "../../../engine/night/fight/spoils.js";
import { GATE } from "../../../engine/night/fight/trail.js";
import { bar } from "../../../text/meters.js";
import { clock } from "../../../text/night/status.js";
import { partyLine } from "../../../text/recruits/party.js";
import { bad, bold, dim, gold, joined, runs, type Spans, spanWidth, styled } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import type { Surface } from "../../scene/surface.js";
import { clearRow, paintRuns } from "../../scene/words.js";

const WAYS = { "-1": "←", "0": "·", "1": "→" } as const;

function paintLine(surface: Surface, row: number, left: Spans, right?: Spans): void {
  clearRow(surface, row);
  paintRuns(surface, 1, row, runs(left));
  paintRuns(surface, surface.columns - 1 - spanWidth(right), row, runs(right));
}

function wayAhead(t: Translator, field: Field, miniboss: string | undefined): Spans {
  const boss = field.foes.find(({ phase, kind }) => phase >= 0 || kind === miniboss);
  if (boss)
    return bar(
      boss.hp / boss.fullHp,
      24,
      boss.mode === "dazed" ? THEME.gold : boss.warded ? THEME.sky : THEME.bad,
    );
  if (field.lesson)
    return gold(
      t("night.lesson.title", { step: LESSONS.indexOf(field.lesson.step) + 1, steps: LESSONS.length }),
    );
  if (field.route.length === 1) return undefined;
  if (field.ambush)
    return bad(t("night.hud.left", { count: field.ambush.waiting.length + field.foes.length }));
  const share = field.hero.x / (field.route.length * VIEW.w - GATE);
  return [dim(t("night.hud.gate")), " ", bar(share, 12, THEME.dim)];
}

export function paintHud(
  surface: Surface,
  content: Content,
  t: Translator,
  night: Night,
  climb: Climb,
  field: Field,
): void {
  const rules = content.nightRules;
  const { dashIn, walk } = field.hero;
  const gait = gaitOf(rules, buildOf(content, night.kit));
  const isReady = canDash({ ...field.hero, dashing: 0 }, gait);
  const charge = 1 - dashIn / Math.max(1, gait.dashEvery * (gait.dashCharges + 1));
  const dash = isReady ? styled(bold(t("night.hud.dash")), { colour: THEME.sky }) : dim(t("night.hud.dash"));
  const status = [
    [
      gold(bold(t("night.level", { level: night.level }))),
      " ",
      bar(night.exp / expToLevel(rules, night.level), 10, THEME.gold),
    ],
    [dash, " ", bar(dashIn === 0 ? 1 : charge * 0.85, 5, isReady ? THEME.sky : THEME.dim)],
    bold(WAYS[walk]),
    styled(t("night.wisps", { count: climb.purse }), { colour: THEME.spirit }),
  ];
  const place = entry(content.nightStages, climb.stage);
  paintLine(surface, 0, joined(status, "  "), wayAhead(t, field, place.miniboss));
  const alone = dim(t.text((place.segments[climb.segment] ?? place.lair).name));
  paintLine(
    surface,
    surface.rows - 1,
    field.allies.length > 0 ? partyLine(content, t, field.allies, surface.columns - 8) : alone,
    dim(clock(climb.ticks)),
  );
}
