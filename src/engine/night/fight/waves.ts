// An ambush: packs in formation, sent in as the field thins, with elites among them.
import { entry, findEntry } from "../../entries.js";
import { clamp, sum } from "../../numbers.js";
import { pick, randomInt, type Stream, shuffled } from "../../random.js";
import { SECOND } from "../../time.js";
import { type Ambush, type ClimbContent, comesInPacks, type Formation, floats } from "../climb/content.js";
import { omensAt, omenTotal } from "../climb/omens.js";
import { sendMenace } from "./attacks.js";
import type { Field, Foe } from "./field.js";
import type { Fight } from "./fight.js";
import { runLure } from "./lures.js";
import { fanned, PX, percentOf, side, sine, sweep, VIEW } from "./space.js";
import { CROWD, spawn, withinView } from "./spawn.js";
import { payForHaste, punishLoitering, runWaking } from "./waking.js";

type Shut = NonNullable<Field["ambush"]>;

/** Nothing arrives beside the hero nearer than this. */
const ELBOW_ROOM = 20 * PX;
/** Nor further off than this, or a hero in a corner would face one slow queue from the other. */
const FARTHEST = 54 * PX;
/** A wave fills the field to this percent of the ambush's `crowd`. */
const WAVE = 140;
const SKY = VIEW.h - 7 * PX;
const GUSTS = 5 * SECOND;

/** A lair is shut with nobody waiting. */
export function lairAmbush(): Shut {
  return {
    waiting: [],
    gap: 0,
    next: 0,
    total: 1,
    crowd: 0,
    singles: null,
    elites: 0,
    waking: null,
    post: { x: 0, since: 0 },
    lureAt: 0,
  };
}

/** These enemies in a random order, with the members of each pack side by side. */
export function dealPacks(content: ClimbContent, stream: Stream, enemies: readonly string[]): string[] {
  const packs: string[][] = [];
  for (const id of enemies.toSorted()) {
    const last = packs.at(-1);
    if (last?.[0] === id && last.length < entry(content.enemies, id).pack) last.push(id);
    else packs.push([id]);
  }
  return shuffled(stream, packs).flat();
}

/** `leader` comes first. */
export function beginAmbush(fight: Fight, plan: Ambush, leader?: string): void {
  const { content, field, climb, build, rules, stage, events } = fight;
  const swollen = (count: number): number => Math.max(1, percentOf(count, 100 + build.stats.crowd));
  const all = Object.entries(plan.enemies).flatMap(([id, count]) => Array<string>(swollen(count)).fill(id));
  const waiting = [...dealPacks(content, field.chance, all), ...(leader ? [leader] : [])];
  const wakes = stage.patience && stage.menace && field.tick + percentOf(plan.lasts, stage.patience);
  field.ambush = {
    waiting,
    gap: Math.max(1, Math.round(plan.lasts / waiting.length)),
    next: field.tick,
    total: waiting.length,
    crowd: plan.crowd && swollen(plan.crowd),
    singles: plan.singles ?? null,
    elites: plan.elites + omenTotal(content, climb.omen, "elites"),
    waking: wakes ? { at: wakes, next: wakes, sent: 0 } : null,
    post: { x: field.hero.x, since: field.tick },
    lureAt: field.tick + rules.lures.every,
  };
  events.push({ type: "ambush", over: false });
}

/** `inset` from one edge of the view, or less where that would be too near the hero. */
function fromEdge({ camera, hero }: Field, edge: number, inset: number): number {
  const room = Math.min(FARTHEST, edge < 0 ? hero.x - camera : camera + VIEW.w - hero.x);
  return hero.x + edge * Math.max(ELBOW_ROOM, room - inset);
}

/** `edges` are those with room, the chosen one first. `lift` counts only for what flies. */
type Placing = (field: Field, edges: number[], index: number, count: number) => { x: number; lift: number };

const FORMATIONS: Record<Formation, Placing> = {
  file: (field, [edge = 1], index, count) => ({
    x: fromEdge(field, edge, (count > 1 ? 3 + 6 * index : randomInt(field.chance, 4, 12)) * PX),
    lift: 0,
  }),
  wedge(field, [edge = 1], index, count) {
    const lift = fanned(index, count, 4 * PX);
    return { x: fromEdge(field, edge, 16 * PX - Math.min(13 * PX, Math.abs(lift) * 2)), lift };
  },
  pincer: (field, edges, index) => ({
    x: fromEdge(field, edges[index % edges.length] ?? 1, (3 + 6 * Math.floor(index / edges.length)) * PX),
    lift: 0,
  }),
  arch({ camera, hero }, _edges, index, count) {
    const angle = 90 + fanned(index, count, 20);
    const x = withinView(camera, hero.x + sine(angle + 90) * 2);
    return { x, lift: sine(angle) - 1000 };
  },
  row: ({ camera, chance }, _edges, index, count) => ({
    x: camera + VIEW.w / 2 + fanned(index, count, (VIEW.w - 10 * PX) / count) + randomInt(chance, -3, 3) * PX,
    lift: randomInt(chance, -5, 2) * PX,
  }),
};

function isSingle({ enemies }: ClimbContent, id: string): boolean {
  const enemy = findEntry(enemies, id);
  return !enemy || !comesInPacks(enemy);
}

/** Of those that come singly, each is as likely as the next to be an elite, but two come together only if they must. */
function mayPromote({ content, field, rules, stage }: Fight, ambush: Shut, foe: Foe): void {
  if (ambush.elites === 0 || foe.kind === stage.miniboss) return;
  const others = ambush.waiting.filter((id) => isSingle(content, id)).length;
  if (others >= ambush.elites && field.foes.some(({ elite }) => elite)) return;
  const elite = randomInt(field.chance, 0, others) < ambush.elites && pick(field.chance, content.elites);
  if (!elite) return;
  ambush.elites--;
  foe.elite = elite.id;
  foe.hp = foe.fullHp = percentOf(foe.fullHp, rules.elite.hp);
}

/** The place in `waiting` of the next who may come, or -1. */
function nextToCome({ content, field }: Fight, { waiting, singles }: Shut): number {
  const isFull =
    singles !== null && sum(field.foes, ({ kind }) => Number(isSingle(content, kind))) >= singles;
  return isFull ? waiting.findLastIndex((id) => !isSingle(content, id)) : waiting.length - 1;
}

/** Sends in the pack that ends at this place in `waiting`. */
function sendPack(fight: Fight, ambush: Shut, at: number): void {
  const kind = ambush.waiting[at] ?? "";
  const { content, field } = fight;
  const { camera, hero } = field;
  const { pack, formation, move } = entry(content.enemies, kind);
  let count = 1;
  while (count < pack && ambush.waiting[at - count] === kind) count++;
  ambush.waiting = ambush.waiting.toSpliced(at + 1 - count, count);
  ambush.next = field.tick + ambush.gap * count;
  const roomy = [-1, 1].filter((edge) => edge * (camera + VIEW.w / 2 - hero.x) + VIEW.w / 2 > 30 * PX);
  const singlesAt = (edge: number): number =>
    sum(field.foes, (foe) => Number(side(hero.x, foe.x) === edge && isSingle(content, foe.kind)));
  // One who comes singly takes the emptier side.
  const edges = shuffled(field.chance, roomy).sort((a, b) => (pack > 1 ? 0 : singlesAt(a) - singlesAt(b)));
  // Packs that come together take different heights.
  const height = pack > 2 && formation === "wedge" ? randomInt(field.chance, -5, 7) * PX : 0;
  for (let index = 0; index < count; index++) {
    const { x, lift } = FORMATIONS[formation](field, edges, index, count);
    const foe = spawn(fight, kind, x);
    if (floats(move)) foe.y = clamp(foe.y + lift + height, 0, SKY);
    if (pack === 1) mayPromote(fight, ambush, foe);
  }
}

/** A wind that turns about every `every` ticks, and shows the turn a second ahead. */
export function blow(field: Field, speed: number, every: number): void {
  const at = (tick: number): number => (Math.floor(tick / every) % 2 === 0 ? speed : -speed);
  field.wind = at(field.tick);
  field.windNext = at(field.tick + SECOND);
}

/** The mountain's own part in an ambush. */
function runMenaces(fight: Fight): void {
  const { content, field, climb, stage } = fight;
  const wind = omenTotal(content, climb.omen, "wind");
  if (wind > 0) blow(field, wind, GUSTS);
  for (const { menace } of [...omensAt(content, climb.omen), ...(field.fork === "hard" ? [stage] : [])])
    if (menace && field.tick % Math.max(1, menace.rest) === 0) sendMenace(fight, menace);
}

export function runAmbush(fight: Fight, ambush: Shut): void {
  const { field, events } = fight;
  const { foes } = field;
  if (field.fork === "hard" || fight.climb.omen > 0) runMenaces(fight);
  runWaking(fight);
  punishLoitering(fight, ambush);
  runLure(fight, ambush);
  const isThin = foes.length <= ambush.crowd;
  const fill = isThin ? percentOf(ambush.crowd, WAVE) : 0;
  const before = foes.length;
  while (foes.length < CROWD && (foes.length <= fill || field.tick >= ambush.next)) {
    const at = nextToCome(fight, ambush);
    if (at < 0) break;
    sendPack(fight, ambush, at);
  }
  if (isThin && foes.length > before) events.push({ type: "wave" });
  if (ambush.waiting.length > 0 || foes.length > 0) return;
  events.push({ type: "ambush", over: true });
  payForHaste(fight);
  sweep(field.pickups, ({ kind }) => kind !== "lure");
  field.ambush = null;
  field.wind = field.windNext = 0;
  field.ambushes++;
  field.comings = 0;
}
