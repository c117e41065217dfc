// What the player is shown of a pour before making it.

import { entry } from "../../entries.js";
import { best } from "../../numbers.js";
import { type Aim, lockOf, materialsIn, type Scene, trialOf } from "../aim.js";
import type { Big } from "../big.js";
import { lookInto } from "../board/finds.js";
import type { LabContent, Material, Reaction } from "../content.js";
import { lawsOf } from "../laws.js";
import type { Chemistry } from "../physics/chemistry.js";
import { AIR, CELLS, cellAt, columnOf, GAS, HEIGHT, rowOf, STRIDE, WALL, WIDTH } from "../physics/grid.js";
import { fits } from "../physics/locks.js";
import type { Point } from "../physics/pixels.js";
import { borrowPouring, type Pouring } from "../physics/pouring.js";
import type { Trial } from "../physics/trial.js";
import { FIND_SIZE, type Made, pathOf } from "../physics/trial.js";
import { isMuted, tryPour } from "../scoring/pour.js";
import type { Card, LabState, PlacedFind, TableDevice } from "../state.js";
import type { Laws } from "../vocabulary.js";
import { type Body, bodiesOf } from "./bodies.js";
import { type Chain, type Contact, type Link, likelyChain } from "./chain.js";
import { partnersOf } from "./partners.js";

/** Ticks of a pour that anyone may see beforehand: the stream's fall and its first touch. */
const GLIMPSE = 60;
/** Pixels of new matter over a find that count as burying it. */
const BURIAL = 3;
/** Pixels that a vial is expected to eat into a solid or a powder, unless the reaction feeds itself as fire does. */
const BITE = 4;

export interface Preview {
  /** The stream's column in each row, from the top. */
  path: number[];
  /** What the stream itself sets off, but not what follows from that. With the `oracle` switch, all of it. */
  first: (Made & { muted: boolean })[];
  /** The likely chain. With the `oracle` switch, the true one. What the glimpse has not shown is a `guess`. */
  chain: (Link & { muted: boolean; guess: boolean })[];
  /** Places in `table.finds`: those whose setting the chain works on with a reaction that frees them. It may stop short. */
  nears: number[];
  /** Those whose setting it uses up with other reactions only. */
  spoils: number[];
  /** Those that the pour would cover without working on them. */
  buries: number[];
  /** Only with the `oracle` switch, and then `nears` are the finds that it frees. */
  score?: Big;
  blind: boolean;
}

const AROUND = [0, 1, -1, STRIDE, -STRIDE];

/** The bodies that the stream's first reactions are working on. */
function contactsOf(
  { sparks, matter }: Pouring,
  first: readonly Made[],
  bodies: readonly (Body | undefined)[],
): Contact[] {
  const { reactions } = matter.chemistry;
  const contacts: Contact[] = [];
  const add = (reaction: Reaction | undefined, cell: number): void => {
    if (!reaction || !first.some(({ id }) => id === reaction.id)) return;
    for (const side of AROUND) {
      const body = bodies[cell + side];
      const takesPart =
        body && (reaction.of.includes(body.material.id) || reaction.with.includes(body.material.id));
      if (takesPart && !contacts.some((each) => each.body === body && each.reaction === reaction))
        contacts.push({ reaction, body });
    }
  };
  for (const { id, x, y } of first)
    add(
      reactions.find((each) => each.id === id),
      cellAt(x, y),
    );
  for (let cell = 0; cell < CELLS; cell++)
    if (sparks[cell]) add(reactions[((sparks[cell] ?? 0) & 255) - 1], cell);
  const elsewhere = reactions.filter(
    (reaction) =>
      first.some(({ id }) => id === reaction.id) && !contacts.some((each) => each.reaction === reaction),
  );
  return [...contacts, ...elsewhere.map((reaction) => ({ reaction }))];
}

/** What toys would start as a find in this body is freed: their materials with each other, and with the body. */
function burstContacts(content: LabContent, laws: Laws, body: Body | undefined): Contact[] {
  return laws.shatter.flatMap(({ material = "", mixed = "" }) => {
    const pairs = [
      [material, mixed],
      [material, body?.material.id],
      [mixed, body?.material.id],
    ];
    return pairs.flatMap(([first = "", second = ""]) => {
      const reaction = partnersOf(content, first, laws).get(second);
      return reaction ? { reaction, body } : [];
    });
  });
}

/** Pixels of matter that rest on this point, one upon another. */
function coverOf(cells: Int32Array, { motion }: Chemistry, { x, y }: Point): number {
  let cover = 0;
  for (let row = y + FIND_SIZE - 1; row >= 0; row--) {
    const material = (cells[cellAt(x, row)] ?? WALL) & 255;
    if (material === AIR || material === WALL || motion[material] === GAS) break;
    cover++;
  }
  return cover;
}

/** Runs the start of the pour, and follows the head of the stream through whatever bends it. */
function tracedPath(pouring: Pouring, { portions, x }: Trial): number[] {
  const { cells, chemistry } = pouring.matter;
  const poured = chemistry.numbers.get(portions[0]?.material ?? "");
  const before = cells.slice();
  const path: number[] = [];
  while (!pouring.done && pouring.matter.tick < GLIMPSE && path.length < HEIGHT) {
    pouring.step();
    const [y, last = x] = [path.length, path.at(-1)];
    const columns = Array.from({ length: WIDTH }, (_, column) => column).filter(
      (column) => before[cellAt(column, y)] === AIR && ((cells[cellAt(column, y)] ?? AIR) & 255) === poured,
    );
    const next = best(columns, (column) => -Math.abs(column - last));
    if (next === undefined) continue;
    path.push(next);
    if (before[cellAt(next, y + 1)] !== AIR) break;
  }
  return path;
}

export function previewOf(content: LabContent, state: LabState, card: Card, aim: Aim): Preview {
  const laws = lawsOf(content, state, card);
  if (laws.blind) return { path: [], first: [], chain: [], nears: [], spoils: [], buries: [], blind: true };
  const { beaker, finds } = state.table;
  const trial = trialOf(content, laws, state.table, card, aim);
  const pouring = borrowPouring(content, trial);
  const { cells, chemistry } = pouring.matter;
  const covers = finds.map((find) => coverOf(cells, chemistry, find));
  const isBent = trial.devices.some(({ kind }) => kind !== "vent" && kind !== "creature" && kind !== "hoop");
  const path = isBent ? tracedPath(pouring, trial) : pathOf(trial, pouring.pixels);
  const glimpsed = pouring.runTo(GLIMPSE).made();
  const first = glimpsed.filter(({ depth }) => depth === 1);
  const marked = <Item extends { id: string }>(items: Item[]): (Item & { muted: boolean })[] =>
    items.map((each) => ({ ...each, muted: isMuted(content, state, laws, each.id) }));
  const those = (test: (find: PlacedFind, at: number) => boolean): number[] =>
    finds.flatMap((find, at) => (!find.freed && test(find, at) ? at : []));
  const covered = those((find, at) => coverOf(cells, chemistry, find) >= (covers[at] ?? 0) + BURIAL);
  const shown = (made: Made[], links: Link[], nears: number[], worn: number[] = []): Preview => ({
    path,
    first: marked(made),
    chain: marked(links).map((link) => ({
      ...link,
      guess: !laws.oracle && !glimpsed.some(({ id }) => id === link.id),
    })),
    nears,
    spoils: worn.filter((at) => !nears.includes(at)),
    buries: covered.filter((at) => !nears.includes(at)),
    blind: false,
  });
  if (laws.oracle) {
    const { made, freed, score } = tryPour(content, state, card, aim).tally;
    const links = made.map(({ id, depth, cause }) => ({ id, depth, cause, known: true }));
    return {
      ...shown(
        made,
        links,
        those((find) => freed.some(({ x, y }) => x === find.x && y === find.y)),
      ),
      score,
    };
  }
  const bodies = bodiesOf(content, beaker);
  const { everything, reactions } = state.unlocks;
  const isKnown = (id: string): boolean => everything || reactions.includes(id);
  const contacts = contactsOf(pouring, first, bodies);
  const chainOf = (from: readonly Contact[]): Chain =>
    likelyChain(content, laws, isKnown, materialsIn(content, laws, card), from);
  const { links, worked } = chainOf(contacts);
  const bodyAt = ({ x, y }: Point): Body | undefined =>
    bodies[cellAt(x, y + 1)] ?? bodies[cellAt(x + 1, y + 1)] ?? bodies[cellAt(x, y + FIND_SIZE)];
  function reactionsAt({ x, y }: Point): string[] {
    const body = bodyAt({ x, y });
    if (!body) return [];
    const above = Array.from({ length: y }, (_, row) => bodies[cellAt(x, row)]).filter(
      (each) => each === body,
    );
    const isDeep = above.length > BITE && body.material.state !== "liquid";
    const spreads = (id: string): boolean =>
      partnersOf(content, body.material.id, laws).has(entry(content.reactions, id).becomes ?? "");
    return [...(worked.get(body) ?? [])].filter((id) => !isDeep || spreads(id));
  }
  const nears = those((find) => {
    const lock = lockOf(content, laws, find, trial);
    return !!lock && reactionsAt(find).some((id) => fits(lock, entry(content.reactions, id)));
  });
  const bursts = finds.flatMap((find, at) =>
    nears.includes(at) ? burstContacts(content, laws, bodyAt(find)) : [],
  );
  return shown(
    first,
    bursts.length > 0 ? chainOf([...contacts, ...bursts]).links : links,
    nears,
    those((find) => reactionsAt(find).length > 0),
  );
}

/** The points of air that the vial's own material fills at the end of the glimpse. */
export function shadowOf(content: LabContent, state: LabState, card: Card, aim: Aim): Point[] {
  const laws = lawsOf(content, state, card);
  if (laws.blind) return [];
  const trial = trialOf(content, laws, state.table, card, aim);
  const pouring = borrowPouring(content, trial);
  const { cells, chemistry } = pouring.matter;
  const before = cells.slice();
  const poured = chemistry.numbers.get(trial.portions[0]?.material ?? "");
  pouring.runTo(GLIMPSE);
  const shadow: Point[] = [];
  cells.forEach((cell, at) => {
    if (before[at] === AIR && (cell & 255) === poured) shadow.push({ x: columnOf(at), y: rowOf(at) });
  });
  return shadow;
}

/** What the cursor says of a pixel. */
export interface Sighting {
  material: Material;
  /** What it reacts with, and whether the player has seen that happen. */
  partners: { material: string; reaction: string; known: boolean }[];
  find?: PlacedFind | undefined;
  device?: TableDevice | undefined;
}

/** `scene` is the table, or in the shop the next board. */
export function inspect(content: LabContent, state: LabState, scene: Scene, { x, y }: Point): Sighting {
  const material = lookInto(content, scene.beaker)(x, y);
  const { everything, reactions } = state.unlocks;
  const covers = (corner: number, at: number): boolean => at >= corner && at < corner + FIND_SIZE;
  return {
    material,
    partners: [...partnersOf(content, material.id, lawsOf(content, state))].map(([other, { id }]) => ({
      material: other,
      reaction: id,
      known: everything || reactions.includes(id),
    })),
    find: scene.finds.find((find) => !find.freed && covers(find.x, x) && covers(find.y, y)),
    device: scene.devices.find((device) => Math.abs(device.x - x) <= 1 && Math.abs(device.y - y) <= 1),
  };
}
