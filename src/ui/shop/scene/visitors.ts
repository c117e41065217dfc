// A day's customers, played out from its report: those who are served, the queue, and those who leave.

import type { Sprite } from "../../../engine/entries.js";
import { sum } from "../../../engine/numbers.js";
import { lookOf, type PersonName } from "../../../engine/shop/person.js";
import { type Report, TURNED_AWAY } from "../../../engine/shop/report.js";
import { widthOf } from "../../../terminal/text.js";
import { THEME } from "../../../text/theme.js";
import { scatter } from "../../scene/particles.js";
import { poseOf } from "../../scene/sprites.js";
import type { Placed } from "./contents.js";
import { paletteOf } from "./figures.js";
import { piece, type Stage } from "./stage.js";

export type Fate = "served" | (typeof TURNED_AWAY)[number];

export const FATE_COLOURS: Record<Fate, number> = {
  served: THEME.good,
  price: THEME.gold,
  kitchen: THEME.warn,
  stock: THEME.bad,
  shut: THEME.dim,
};

export interface Visitor {
  fate: Fate;
  crowd: string;
  look: number;
  /** A regular's. */
  name?: string;
}

/** The part of the day that one visit takes. */
const VISIT = 0.28;
/** The part of a visit until which what was paid rises from the till. */
const PAID_UNTIL = 0.75;
const NAMED_EVERY = 4;
const LONGEST_QUEUE = 7;
/** Pixels from one who waits to the next. */
const QUEUE_STEP = 5;
/** A reason that turned away less than this part of a figure is not drawn. */
const NOTICEABLE = 0.3;

export function countOf(report: Report, fate: Fate): number {
  return fate === "served" ? report.sold : report.turnedAway[fate];
}

const everyone = (report: Report): number =>
  report.sold + sum(TURNED_AWAY, (reason) => report.turnedAway[reason]);

/** In the order of arrival, one figure for each `each` customers. Those who find nothing left come last. */
export function visitorsOf(report: Report, each: number, nameOf: (name: PersonName) => string): Visitor[] {
  const figures = (fate: Fate, count: number, crowd = ""): Visitor[] =>
    Array.from({ length: Math.floor(count / each + 1 - NOTICEABLE) }, (_, nth) => ({
      fate,
      crowd,
      look: scatter(report.day * 53 + nth * 7 + fate.length + crowd.length * 101, 9973),
    }));
  const served = Object.entries(report.crowds).flatMap(([crowd, sold]) => figures("served", sold, crowd));
  // A few of the figures are the regulars who came, with their own looks.
  for (const [nth, name] of report.regulars.came.entries()) {
    const visitor = served[nth * NAMED_EVERY];
    if (visitor) Object.assign(visitor, { crowd: "", look: lookOf(name), name: nameOf(name) });
  }
  const groups = [
    served.sort((a, b) => a.look - b.look),
    ...(["price", "kitchen", "shut"] as const).map((fate) => figures(fate, report.turnedAway[fate])),
  ];
  // Each group is spread evenly over the day, so that a reason's sign is up for most of it.
  const timed = groups.flatMap((group) =>
    group.map((visitor, nth) => ({ visitor, at: (nth + 0.5) / group.length })),
  );
  return [
    ...timed.sort((a, b) => a.at - b.at).map(({ visitor }) => visitor),
    ...figures("stock", report.turnedAway.stock),
  ];
}

function spriteOf(stage: Stage, crowd: string): Sprite {
  return stage.content.art[`shop.crowd-${crowd}`] ?? piece(stage, "person");
}

/** The part of the day at which the stock runs out. It is 1 if it never does. */
export function soldOutAt(report: Report): number {
  return (
    1 -
    (report.turnedAway.stock / Math.max(1, everyone(report))) * (1 - VISIT) -
    (report.turnedAway.stock > 0 ? VISIT * 0.6 : 0)
  );
}

/** `time` runs from 0 at opening to 1 at closing. */
export function paintVisitors(
  stage: Stage,
  placed: readonly Placed[],
  report: Report,
  visitors: readonly Visitor[],
  time: number,
): void {
  const { scene, layout, t, tick } = stage;
  const { ground, front } = layout;
  const counter = placed.find(({ id }) => id === "counter");
  const till = counter ? counter.x + counter.width : layout.hall.x;
  const rush = Math.min(1, time * 5, (1 - time) * 8);
  const street = ground + (scene.ascii ? 0 : 1);

  const tables =
    report.sold > 0 && time > 0.2 && time < soldOutAt(report)
      ? placed.filter(({ id }) => id === "table")
      : [];
  for (const [nth, { x, y, width }] of tables.entries()) {
    const party = report.day + nth * 9 + Math.floor(time * 3) * 31;
    scene.sprite(piece(stage, "table"), x, y);
    scene.sprite(piece(stage, "seated"), x - 3, y, { palette: paletteOf(party) });
    scene.sprite(piece(stage, "seated"), x + width - 1, y, {
      palette: paletteOf(party + 4),
      flip: true,
    });
  }

  const edge = Math.min(scene.width, layout.lane.x + layout.lane.width);
  const head = front.x - QUEUE_STEP * (layout.isWide ? 1 : 2);
  const longest = Math.min(LONGEST_QUEUE, Math.floor((edge - head) / QUEUE_STEP) - 1);
  const waiting = Math.min(
    longest,
    Math.round((report.turnedAway.kitchen / Math.max(1, everyone(report))) * 20),
  );
  for (let nth = 0; nth < Math.round(waiting * rush); nth++)
    scene.sprite(piece(stage, "person"), head + nth * QUEUE_STEP, street, {
      palette: paletteOf(report.day + nth),
      flip: true,
    });

  const drawn: { x: number; y: number }[] = [];
  let paid: number | undefined;
  let named: { x: number; name: string } | undefined;
  const signs: { x: number; fate: Exclude<Fate, "served"> }[] = [];
  for (const [nth, { fate, crowd, look, name }] of visitors.entries()) {
    const part = (time - (nth / visitors.length) * (1 - VISIT)) / VISIT;
    if (part < 0 || part > 1) continue;
    const isServed = fate === "served";
    const goal = isServed
      ? till
      : Math.min(
          edge - 5,
          fate === "kitchen" ? Math.max(front.x, head + waiting * QUEUE_STEP) + 1 : front.x + 1,
        );
    const [arrives, leaves] = isServed ? [0.45, 0.55] : [0.15, 0.65];
    const away = part < arrives ? 1 - part / arrives : Math.max(0, (part - leaves) / (1 - leaves));
    const x = Math.round(goal + (edge - goal) * away);
    const isLeaving = part > leaves;
    const sprite = poseOf(spriteOf(stage, crowd), away > 0 ? "walk" : "", tick / 6 + nth);
    const y = x >= front.x && isLeaving && scene.height - ground > 2 ? ground + 2 : street;
    // One who would overlap another is behind them, and is left out so that each can be made out.
    const isHidden = drawn.some((other) => other.y === y && Math.abs(other.x - x) < QUEUE_STEP);
    if (!isHidden) drawn.push({ x, y });
    if (!isHidden)
      scene.sprite(sprite, x, y, {
        palette: paletteOf(look),
        flip: !isLeaving,
        tint: !isServed && isLeaving ? [0x6a6484, 0.6] : undefined,
      });
    if (isServed && isLeaving && !isHidden) scene.sprite(piece(stage, "takeaway"), x + 4, y - 2);
    if (isServed && part > arrives && part < PAID_UNTIL) paid = (part - arrives) / (PAID_UNTIL - arrives);
    if (name !== undefined && part < arrives) named = { x: x + 2, name };
    if (!isServed && part > arrives) signs.push({ x: x + 1, fate });
  }
  if (named) scene.label(Math.min(named.x, edge - 5), ground - 10, named.name, THEME.spirit, THEME.paper);
  if (paid !== undefined) {
    const won =
      (report.revenue - report.orderRevenue) / visitors.filter(({ fate }) => fate === "served").length;
    scene.label(
      till - 2,
      ground - 8 - paid * 6,
      `+${t.wonShort(Math.round(won / 10_000) * 10_000)}`,
      THEME.gold,
      THEME.paper,
    );
  }
  // Each reason has its own row and one sign, over the last to meet it, so that the words can be read.
  const reasons = TURNED_AWAY.filter((reason) => visitors.some(({ fate }) => fate === reason));
  for (const [row, reason] of reasons.entries()) {
    const sign = signs.findLast(({ fate }) => fate === reason);
    const words = ` ${t(`picture.left.${reason}`)} `;
    const half = widthOf(words) / 2 / scene.scale;
    if (sign)
      scene.label(
        Math.min(sign.x, scene.width - half),
        ground - 12 - row * 2,
        words,
        THEME.paper,
        FATE_COLOURS[reason],
      );
  }
}
