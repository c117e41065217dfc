// An ambush: packs in formation, sent in as the field thins, with elites among them.
import { entry } from "../../entries.js";
import { clamp } from "../../numbers.js";
import { pick, randomInt, type Stream, shuffled } from "../../random.js";
import { SECOND } from "../../time.js";
import { type Ambush, type ClimbContent, type Formation, floats } from "../climb/content.js";
import { omensAt, omenTotal } from "../climb/omens.js";
import { sendMenace } from "./attacks.js";
import type { Field, Foe } from "./field.js";
import type { Fight } from "./fight.js";
import { fanned, PX, percentOf, sine, VIEW } from "./space.js";
import { CROWD, spawn, withinView } from "./spawn.js";

type Shut = NonNullable<Field["ambush"]>;

/** Nothing arrives beside the hero nearer than this. */
const ELBOW_ROOM = 20 * PX;
/** A wave fills the field to this percent of the ambush's `crowd`. */
const WAVE = 140;
const SKY = VIEW.h - 7 * PX;
const GUSTS = 5 * SECOND;

/** A lair is shut with nobody waiting. */
export function lairAmbush(): Shut {
  return { waiting: [], gap: 0, next: 0, total: 1, crowd: 0, elites: 0 };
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
  const { content, field, climb, build, events } = fight;
  const swollen = (count: number): number => Math.max(1, percentOf(count, 100 + build.stats.crowd));
  const all = Object.entries(plan.enemies).flatMap(([id, count]) => Array<string>(swollen(count)).fill(id));
  const waiting = [...dealPacks(content, field.chance, all), ...(leader ? [leader] : [])];
  field.ambush = {
    waiting,
    gap: Math.max(1, Math.round(plan.lasts / waiting.length)),
    next: field.tick,
    total: waiting.length,
    crowd: plan.crowd && swollen(plan.crowd),
    elites: plan.elites + omenTotal(content, climb.omen, "elites"),
  };
  events.push({ type: "ambush", over: false });
}

/** `inset` from one edge of the view, or less where that would be too near the hero. */
function fromEdge({ camera, hero }: Field, edge: number, inset: number): number {
  return edge < 0
    ? Math.min(camera + inset, hero.x - ELBOW_ROOM)
    : Math.max(camera + VIEW.w - inset, hero.x + ELBOW_ROOM);
}

/** `edges` are those with room, the chosen one first. `lift` counts only for what flies. */
type Placing = (field: Field, edges: number[], index: number, count: number) => { x: number; lift: number };

const FORMATIONS: Record<Formation, Placing> = {
  file: (field, [edge = 1], index, count) => ({
    x: fromEdge(field, edge, (count > 1 ? 3 + 4 * index : randomInt(field.chance, 4, 12)) * PX),
    lift: 0,
  }),
  wedge(field, [edge = 1], index, count) {
    const lift = fanned(index, count, 3 * PX);
    return { x: fromEdge(field, edge, 16 * PX - Math.min(13 * PX, Math.abs(lift) * 2)), lift };
  },
  pincer: (field, edges, index) => ({
    x: fromEdge(field, edges[index % edges.length] ?? 1, (3 + 4 * Math.floor(index / edges.length)) * PX),
    lift: 0,
  }),
  arch({ camera, hero }, _edges, index, count) {
    const angle = 90 + fanned(index, count, 20);
    const x = withinView(camera, hero.x + sine(angle + 90) * 2);
    return { x, lift: sine(angle) - 1000 };
  },
  row: ({ camera }, _edges, index, count) => ({
    x: camera + VIEW.w / 2 + fanned(index, count, (VIEW.w - 10 * PX) / count),
    lift: 0,
  }),
};

/** Of those that come singly, each is as likely as the next to be one of the elites that are left. */
function mayPromote({ content, field, rules, stage }: Fight, ambush: Shut, foe: Foe): void {
  if (ambush.elites === 0 || foe.kind === stage.miniboss) return;
  const others = ambush.waiting.filter((id) => entry(content.enemies, id).pack === 1).length;
  const elite = randomInt(field.chance, 0, others) < ambush.elites && pick(field.chance, content.elites);
  if (!elite) return;
  ambush.elites--;
  foe.elite = elite.id;
  foe.hp = foe.fullHp = percentOf(foe.fullHp, rules.elite.hp);
}

function sendPack(fight: Fight, ambush: Shut, kind: string): void {
  const { content, field } = fight;
  const { camera, hero } = field;
  const { pack, formation, move } = entry(content.enemies, kind);
  const alike = ambush.waiting.length - 1 - ambush.waiting.findLastIndex((id) => id !== kind);
  const count = Math.min(pack, alike);
  ambush.waiting = ambush.waiting.slice(0, -count);
  ambush.next = field.tick + ambush.gap * count;
  const roomy = [-1, 1].filter((edge) => edge * (camera + VIEW.w / 2 - hero.x) + VIEW.w / 2 > 30 * PX);
  const edges = shuffled(field.chance, roomy);
  for (let index = 0; index < count; index++) {
    const { x, lift } = FORMATIONS[formation](field, edges, index, count);
    const foe = spawn(fight, kind, x);
    if (floats(move)) foe.y = clamp(foe.y + lift, 0, SKY);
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
  const isThin = foes.length <= ambush.crowd;
  const fill = isThin ? percentOf(ambush.crowd, WAVE) : 0;
  let kind = ambush.waiting.at(-1);
  if (kind && isThin) events.push({ type: "wave" });
  while (kind && foes.length < CROWD && (foes.length <= fill || field.tick >= ambush.next)) {
    sendPack(fight, ambush, kind);
    kind = ambush.waiting.at(-1);
  }
  if (kind || foes.length > 0) return;
  field.ambush = null;
  field.wind = field.windNext = 0;
  field.ambushes++;
  events.push({ type: "ambush", over: true });
}
