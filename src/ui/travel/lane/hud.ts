// What the lane says in words. It is painted, because it changes on every frame.

import type { Translator } from "../../../content/translator.js";
import { entry } from "../../../engine/entries.js";
import { clamp } from "../../../engine/numbers.js";
import { SECOND } from "../../../engine/time.js";
import { heightAt } from "../../../engine/travel/arcs.js";
import { MEDALS, type Medal } from "../../../engine/travel/content.js";
import { poseAt, splitsOf, tickAt } from "../../../engine/travel/ghost.js";
import { cruiseAt, firstStage, goalOf, spareTicks, ticksToGo } from "../../../engine/travel/itinerary.js";
import { KM_H } from "../../../engine/travel/pace.js";
import { medalTicks } from "../../../engine/travel/progress.js";
import { METRE, PIXEL } from "../../../engine/travel/things.js";
import { metresToured } from "../../../engine/travel/world.js";
import type { Colour } from "../../../terminal/colour.js";
import { widthOf } from "../../../terminal/text.js";
import { THEME } from "../../../text/theme.js";
import { goodName, hearts, seconds } from "../../../text/travel/names.js";
import { gapText } from "../../../text/travel/records.js";
import type { Surface } from "../../scene/surface.js";
import { clearRow, paintBanner } from "../../scene/words.js";
import type { Frame } from "./frame.js";

/** Ticks for which news stays up, and a word of praise over the runner. */
const NEWS = 100;
const PRAISE = 30;
/** Pixels ahead at which a lesson is announced, and for which a finale's or a city's news stays up. */
const LESSON_LEAD = 180;
/** A slide that has cost this much speed is pointed out. */
const DRAG_WARNING = 4;
/** The cells kept for the words on each side of the track. */
const TRACK_MARGINS = { left: 10, right: 20 };

/** One cell of the pace meter, from empty to nearly earned. */
const FILLING = "·.:-=";

type Words = [text: string, colour: Colour];

function writeRight(
  surface: Surface,
  row: number,
  [text, colour]: Words,
  right = surface.columns - 1,
): number {
  const column = right - widthOf(text);
  surface.text(column, row, text, colour, THEME.paper, true);
  return column;
}

function paintStatus(surface: Surface, t: Translator, { content, stage, run }: Frame): void {
  clearRow(surface, 0);
  let column = surface.text(1, 0, hearts(content, run.lives), THEME.bad) + 1;
  for (let slot = 0; slot < run.slots; slot++) {
    const id = run.bag[slot];
    const kind = id === undefined ? undefined : entry(content.travelGoods, id).kind;
    const name = !kind || kind === "sneakers" || kind === "bag" ? " " : t(`travel.short.${kind}`);
    column = surface.text(column, 0, `[${name}]`, id === undefined ? THEME.faint : THEME.sky);
  }
  const left = run.limit - run.tick;
  const gain = Math.sign(run.body.speed - cruiseAt(stage, run.body.x));
  const pace = Math.floor(run.pace / KM_H);
  // The km/h that is being earned fills up, so that the smallest gain shows.
  const filling =
    pace < stage.pace ? FILLING.charAt(Math.ceil(((run.pace % KM_H) * (FILLING.length - 1)) / KM_H)) : "";
  const { tokens: taken, missed } = run.tally;
  const colour = gain > 0 ? THEME.good : gain < 0 ? THEME.bad : THEME.dim;
  const parts: [...Words, gap: number][] = [
    [
      seconds(t, run.road === "trial" ? run.tick : left).padStart(7),
      left < 5 * SECOND ? THEME.warn : THEME.ink,
      1,
    ],
    [`${"▼ ▲".charAt(gain + 1)}${run.body.speed} km/h`, colour, 1],
    ["·".repeat(Math.max(0, stage.pace - pace - 1)), THEME.faint, 0],
    [filling, run.pace > 0 ? THEME.sky : THEME.faint, 0],
    [">".repeat(pace), THEME.sky, 2],
    [missed > 0 ? ` (${t("travel.hud.missed", { missed })})` : "", THEME.dim, 0],
    [t("travel.hud.taken", { taken }), THEME.gold, 0],
  ];
  let right = surface.columns - 1;
  for (const [text, ink, gap] of parts) right = writeRight(surface, 0, [text, ink], right) - gap;
}

/** The gap to the best medal that an even run would have here, or to bronze. */
function medalStanding(t: Translator, { content, stage, run }: Frame): Words {
  const done = 1 - ticksToGo(stage, run.body.x) / run.clean;
  const gapTo = (medal: Medal): number =>
    Math.round(run.tick - done * (medalTicks(content, stage.id, medal) ?? 0));
  const medal = MEDALS.find((one) => gapTo(one) < 0) ?? "bronze";
  const gap = gapTo(medal);
  return [`${t(`travel.medal.${medal}`)} ${gapText(t, gap)}`, gap > 0 ? THEME.bad : THEME.good];
}

/** In a time trial it is the gap to the ghost or a medal, and otherwise to the appointment. */
function standing(t: Translator, frame: Frame): Words {
  const { stage, run, ghost } = frame;
  const passed = run.road === "trial" && ghost ? tickAt(ghost, run.body.x) : undefined;
  if (passed !== undefined)
    return [
      t("travel.hud.ghost", { gap: gapText(t, run.tick - passed) }),
      run.tick > passed ? THEME.bad : THEME.good,
    ];
  if (run.road === "trial") return medalStanding(t, frame);
  const spare = spareTicks(stage, run);
  const colour = spare < 0 ? THEME.bad : spare < 2 * SECOND ? THEME.warn : THEME.good;
  return [
    t(spare < 0 ? "travel.hud.behind" : "travel.hud.spare", { time: seconds(t, Math.abs(spare)) }),
    colour,
  ];
}

function paintTrack(surface: Surface, t: Translator, frame: Frame): void {
  const { content, stage, run, ghost, world } = frame;
  const row = surface.rows - 1;
  const { left, right } = TRACK_MARGINS;
  const length = surface.columns - left - right;
  const place = (x: number): number => left + clamp(Math.floor((x / goalOf(stage)) * length), 0, length - 1);
  const here = place(run.body.x);
  clearRow(surface, row);
  for (let column = left; column < left + length; column++)
    surface.glyph(column, row, column < here ? "━" : "·", column < here ? THEME.gold : THEME.faint);
  for (const x of run.dashesAt) surface.glyph(place(x), row, "*", THEME.good);
  const rival = ghost && run.tick <= ghost.ticks ? poseAt(ghost.trace, run.tick) : undefined;
  if (rival) surface.glyph(place(rival.x), row, "o", THEME.spirit);
  surface.glyph(here, row, "@", THEME.gold);
  const metres = world
    ? metresToured(content, world, run)
    : Math.max(0, stage.metres - Math.floor(run.body.x / METRE));
  writeRight(surface, row, [t("travel.metres", { metres }), THEME.ink], left - 1);
  writeRight(surface, row, standing(t, frame));
}

function eventNews(t: Translator, { content, run, happenings }: Frame): Words | undefined {
  for (const { event, tick } of happenings.toReversed()) {
    if (run.tick - tick >= NEWS) break;
    switch (event.type) {
      case "shielded":
        return [t("travel.news.shielded"), THEME.good];
      case "caught":
        return [t("travel.news.caught", { tokens: event.tokens }), THEME.bad];
      case "found":
      case "bag-full":
      case "ate":
      case "dash": {
        const item = goodName(content, t, run.stage, event.good);
        return [
          t(`travel.news.${event.type}`, { item }),
          event.type === "bag-full" ? THEME.warn : THEME.good,
        ];
      }
    }
  }
  return undefined;
}

/** What is to be learnt or has just begun. */
function courseNews(t: Translator, { stage, survey, run, world }: Frame): Words | undefined {
  const { x } = run.body;
  const lead = LESSON_LEAD * PIXEL;
  if (stage.finale && x >= survey.finale - lead / 4 && x < survey.finale + lead)
    return [t.text(stage.finale.text), THEME.gold];
  if (world && x < lead)
    return [`${t.text(stage.name)} · ${t.text(stage.knack ?? stage.appointment)}`, THEME.gold];
  const { from = Number.POSITIVE_INFINITY, lesson = 0 } =
    survey.lessons.find(({ to }) => x < to - lead / 9) ?? {};
  const text = from < x + lead ? stage.lessons[lesson]?.text : undefined;
  return text && [`${lesson + 1}/${stage.lessons.length} · ${t.text(text)}`, THEME.ink];
}

/** The latest split against the ghost, for a while after it is taken. */
function splitNews(t: Translator, { stage, run, ghost }: Frame): Words | undefined {
  const splits = splitsOf(goalOf(stage));
  const index = splits.findLastIndex((place) => place <= run.body.x);
  const place = splits[index];
  if (!ghost || place === undefined) return undefined;
  const [mine, theirs] = [tickAt({ trace: run.trace, ticks: run.tick }, place), tickAt(ghost, place)];
  if (mine === undefined || theirs === undefined || run.tick - mine >= NEWS) return undefined;
  const words = { split: index + 1, time: seconds(t, mine), gap: gapText(t, mine - theirs) };
  return [t("travel.news.split", words), mine > theirs ? THEME.bad : THEME.good];
}

function news(t: Translator, frame: Frame): Words | undefined {
  const { ending, strain, dash } = frame.run;
  const { slide } = frame.content.travelRules;
  if (ending) return [t(`travel.ending.${ending}`), ending === "cleared" ? THEME.good : THEME.bad];
  const drags = strain > slide.ticks + DRAG_WARNING * slide.dragTicks && dash === 0;
  const dragging: Words | undefined = drags ? [t("travel.news.dragging"), THEME.warn] : undefined;
  return eventNews(t, frame) ?? dragging ?? splitNews(t, frame) ?? courseNews(t, frame);
}

/** Says what has just earned pace, over the runner's head, where it hides nothing that is still to come. */
function paintPraise(
  t: Translator,
  { scene, content, run, survey, happenings, here, camera, groundAt }: Frame,
): void {
  const latest = happenings.findLast(({ event }) => event.type === "pace" || event.type === "practised");
  if (!latest || run.tick - latest.tick >= PRAISE || run.ending) return;
  const { event } = latest;
  // Pace is the first city's last lesson.
  const isUntaught = run.stage === firstStage(content) && run.body.x < (survey.lessons.at(-1)?.from ?? 0);
  if (event.type === "pace" && isUntaught) return;
  const chain =
    event.type === "pace" && event.source === "close" && event.chain > 1 ? ` x${event.chain}` : "";
  const text =
    event.type === "pace"
      ? `${t(`travel.pace.${event.source}`)}${chain} +${(event.gain / KM_H).toFixed(1)} km/h`
      : t("travel.news.practised");
  const head =
    groundAt(here) -
    heightAt(content.travelRules, run.body, run.body.x) / PIXEL -
    content.travelRules.runner.height;
  const x = here - camera - Math.max(0, widthOf(text) / 2 / scene.scale - 5);
  scene.label(x, Math.max(2, head - 3), text, event.type === "pace" ? THEME.sky : THEME.warn, THEME.paper);
}

export function paintHud(t: Translator, frame: Frame): void {
  const { surface } = frame.scene;
  paintPraise(t, frame);
  paintStatus(surface, t, frame);
  paintTrack(surface, t, frame);
  const words = news(t, frame);
  if (words) paintBanner(surface, 1, ...words);
}
