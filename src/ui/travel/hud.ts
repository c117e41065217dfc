// What the lane says in words. It is painted, because it changes on every frame.

import { grouped, type Translator } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import { clamp } from "../../engine/numbers.js";
import { SECOND } from "../../engine/time.js";
import { METRE, PIXEL } from "../../engine/travel/body.js";
import { cruiseAt, goalOf, ticksToGo } from "../../engine/travel/itinerary.js";
import { layoutOf } from "../../engine/travel/strip.js";
import type { Colour } from "../../terminal/colour.js";
import { widthOf } from "../../terminal/text.js";
import { THEME } from "../../text/theme.js";
import { goodName, hearts, seconds } from "../../text/travel/names.js";
import type { Surface } from "../scene/surface.js";
import { clearRow, paintBanner } from "../scene/words.js";
import type { LanePicture } from "./lane-scene.js";

/** Ticks for which an item's news stays up. */
const NEWS = 100;
/** Pixels ahead at which a lesson is announced. */
const LESSON_LEAD = 180;
/** A slide that has cost this much speed is pointed out. */
const DRAG_WARNING = 4;
/** The cells kept for the words on each side of the track. */
const TRACK_MARGINS = { left: 9, right: 20 };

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

function paintStatus(surface: Surface, t: Translator, { content, run }: LanePicture): void {
  clearRow(surface, 0);
  let column = surface.text(1, 0, hearts(content, run.lives), THEME.bad) + 1;
  for (let slot = 0; slot < run.slots; slot++) {
    const id = run.bag[slot];
    const kind = id === undefined ? undefined : entry(content.travelGoods, id).kind;
    const name = !kind || kind === "sneakers" || kind === "bag" ? " " : t(`travel.short.${kind}`);
    column = surface.text(column, 0, `[${name}]`, id === undefined ? THEME.faint : THEME.sky);
  }
  const left = run.limit - run.tick;
  const slowed = run.body.speed < cruiseAt(entry(content.travelStages, run.stage), run.body.x);
  const trend = run.dash > 0 ? "▲" : slowed ? "▼" : " ";
  const parts: Words[] = [
    [seconds(t, left).padStart(7), left < 5 * SECOND ? THEME.warn : THEME.ink],
    [`${trend}${run.body.speed} km/h`, run.dash > 0 ? THEME.good : slowed ? THEME.bad : THEME.dim],
    [t("travel.hud.tokens", { taken: run.tally.tokens, all: run.tokens }), THEME.gold],
  ];
  let right = surface.columns - 1;
  for (const part of parts) right = writeRight(surface, 0, part, right) - 2;
}

function paintTrack(surface: Surface, t: Translator, { content, run, ghost }: LanePicture): void {
  const stage = entry(content.travelStages, run.stage);
  const row = surface.rows - 1;
  const { left, right } = TRACK_MARGINS;
  const length = surface.columns - left - right;
  const place = (x: number): number => left + clamp(Math.floor((x / goalOf(stage)) * length), 0, length - 1);
  const here = place(run.body.x);
  clearRow(surface, row);
  for (let column = left; column < left + length; column++)
    surface.glyph(column, row, column < here ? "━" : "·", column < here ? THEME.gold : THEME.faint);
  for (const x of run.dashesAt) surface.glyph(place(x), row, "*", THEME.good);
  if (ghost) surface.glyph(place(ghost.x), row, "o", THEME.spirit);
  surface.glyph(here, row, "@", THEME.gold);
  const metres = Math.max(0, stage.metres - Math.floor(run.body.x / METRE));
  writeRight(surface, row, [`${grouped(metres)} m`, THEME.ink], left - 1);
  const spare = run.limit - run.tick - ticksToGo(stage, run.body.x);
  const time = seconds(t, Math.abs(spare));
  const colour = spare < 0 ? THEME.bad : spare < 2 * SECOND ? THEME.warn : THEME.good;
  writeRight(surface, row, [t(spare < 0 ? "travel.hud.behind" : "travel.hud.spare", { time }), colour]);
}

function news(t: Translator, { content, run, happenings }: LanePicture): Words | undefined {
  const rules = content.travelRules;
  for (const { event, tick } of happenings.toReversed()) {
    if (run.tick - tick >= NEWS) break;
    if (event.type === "shielded") return [t("travel.news.shielded"), THEME.good];
    if (event.type !== "found" && event.type !== "bag-full" && event.type !== "ate" && event.type !== "dash")
      continue;
    const item = goodName(content, t, run.stage, event.good);
    return [t(`travel.news.${event.type}`, { item }), event.type === "bag-full" ? THEME.warn : THEME.good];
  }
  if (run.strain > rules.slide.ticks + DRAG_WARNING * rules.slide.dragTicks && run.dash === 0)
    return [t("travel.news.dragging"), THEME.warn];
  const x = run.body.x / PIXEL;
  const piece = run.course.find(
    ({ at, pattern }) => x < at + layoutOf(rules, entry(content.patterns, pattern)).length - rules.margin,
  );
  const lesson = piece && piece.at < x + LESSON_LEAD ? piece.lesson : undefined;
  const { lessons } = entry(content.travelStages, run.stage);
  if (lesson === undefined) return undefined;
  const text = lessons[lesson]?.text;
  return text && [`${lesson + 1}/${lessons.length} · ${t.text(text)}`, THEME.ink];
}

export function paintHud(surface: Surface, t: Translator, picture: LanePicture): void {
  const { ending } = picture.run;
  paintStatus(surface, t, picture);
  paintTrack(surface, t, picture);
  const words: Words | undefined = ending
    ? [t(`travel.ending.${ending}`), ending === "cleared" ? THEME.good : THEME.bad]
    : news(t, picture);
  if (words) paintBanner(surface, 2, ...words);
}
