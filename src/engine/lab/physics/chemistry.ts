// Materials and reactions, compiled to lookup tables.
import { memo, memoBy } from "../../memo.js";
import type { LabContent, Material, Reaction } from "../content.js";
import type { Laws } from "../vocabulary.js";
import { AIR, GAS, type Legend, LIQUID, POWDER, STILL } from "./grid.js";

const MOTIONS = { air: STILL, wall: STILL, solid: STILL, powder: POWDER, liquid: LIQUID, gas: GAS };

/** A cell has one byte for its material and one for its maker, and 255 means "unchanged". */
export const MOST_ENTRIES = 254;
export const UNCHANGED = 255;
const LONGEST_LIFE = 170;

export type Substances = Pick<LabContent, "materials" | "reactions">;
const HEEDED = [
  "enable",
  "disable",
  "burst",
  "product",
  "float",
  "sink",
  "linger",
  "liquefy",
  "volatile",
  "rooting",
  "force",
  "climb",
] as const;
export type ChemistryLaws = Pick<Laws, (typeof HEEDED)[number]>;
export const PLAIN: ChemistryLaws = {
  enable: [],
  disable: [],
  burst: [],
  product: [],
  float: [],
  sink: [],
  linger: [],
  liquefy: [],
  volatile: [],
  rooting: [],
  force: 0,
  climb: 0,
};
/** Heavier than any liquid. */
const SUNK = 2000;
/** What the `volatile` and `rooting` changes give a reaction: a blast's radius and a shoot's length. */
const GIVEN = { blast: 3, climb: 8 };
const LARGEST = { blast: 9, climb: 40 };

/** Tables of pairs are indexed by `first << 8 | second`. Reactions are numbered from 1. */
export interface Chemistry extends Legend {
  materials: Material[];
  /** The reactions that can happen, by number less one. */
  reactions: Reaction[];
  motion: Uint8Array;
  /** Out of 256. */
  pace: Uint16Array;
  life: Uint8Array;
  decay: Uint8Array;
  /** 1 for a material that starts some reaction with a neighbour. */
  reactive: Uint8Array;
  /** 1 for a material that never moves, ages or starts a reaction. */
  inert: Uint8Array;
  pairs: Uint8Array;
  /** 1 where the first can move into the second's place. */
  displaces: Uint8Array;
  /** Out of 256. */
  chance: Uint16Array;
  becomes: Uint8Array;
  leaves: Uint8Array;
  burst: Uint8Array;
  /** By reaction: the radius of its blast, the length of its shoots, and what they are made of. */
  blast: Uint8Array;
  climb: Uint8Array;
  stem: Uint8Array;
  /** By reaction: 1 if it has a family. */
  scores: Uint8Array;
  /** By material: what a blast breaks a solid into. */
  rubble: Uint8Array;
}

function displaces(mover: Material, other: Material): boolean {
  if (other.state === "wall" || other.state === "solid") return false;
  if (mover.state === "gas")
    return (other.state === "air" || other.state === "gas") && other.density > mover.density;
  if (mover.state === "powder") return other.state !== "powder" && other.density < mover.density;
  return mover.state === "liquid" && other.density < mover.density;
}

function underLaws({ materials, reactions }: Substances, laws: ChemistryLaws): Substances {
  const rank = ({ state }: Material): number => (state === "air" ? 0 : state === "wall" ? 1 : 2);
  const changed = materials.map((material) => {
    const floor = laws.float.findLast((float) => float.material === material.id)?.on;
    const under = materials.find(({ id }) => id === floor);
    let { life } = material;
    for (const { material: id, percent } of laws.linger) {
      if (id === material.id && life) life = Math.max(1, Math.floor((life * (100 + percent)) / 100));
    }
    const density = laws.sink.includes(material.id) ? SUNK : under ? under.density - 0.5 : material.density;
    const flows = material.state === "powder" && laws.liquefy.includes(material.id);
    return { ...material, life, density, ...(flows && { state: "liquid" as const }) };
  });
  const grown = (size: number, by: number): number => size && Math.max(0, size + by);
  const active = reactions
    .filter(({ id, dormant }) => (!dormant || laws.enable.includes(id)) && !laws.disable.includes(id))
    .map((reaction) => ({
      ...reaction,
      becomes: laws.product.findLast((tweak) => tweak.reaction === reaction.id)?.material ?? reaction.becomes,
      burst: laws.burst.reduce(
        (size, tweak) => size + (tweak.reaction === reaction.id ? tweak.by : 0),
        reaction.burst,
      ),
      blast: grown(reaction.blast || Number(laws.volatile.includes(reaction.id)) * GIVEN.blast, laws.force),
      climb: grown(
        reaction.climb || Number(laws.rooting.some((root) => root.reaction === reaction.id)) * GIVEN.climb,
        laws.climb,
      ),
    }));
  // A woken reaction comes last, so that it takes over a pair that another one has.
  return {
    materials: changed.sort((a, b) => rank(a) - rank(b)),
    reactions: active.sort((a, b) => Number(a.dormant) - Number(b.dormant)),
  };
}

function compile(substances: Substances, laws: ChemistryLaws): Chemistry {
  const { materials, reactions } = underLaws(substances, laws);
  const ids = materials.map(({ id }) => id);
  const numbers = new Map(ids.map((id, number) => [id, number]));
  const numberOf = (id: string | undefined): number =>
    id === undefined ? UNCHANGED : (numbers.get(id) ?? AIR);
  const outOf256 = (percent: number): number => Math.ceil((percent * 256) / 100);
  const byReaction = (value: (reaction: Reaction) => number): number[] => [0, ...reactions.map(value)];
  const pairs = new Uint8Array(ids.length << 8);
  const [decay, reactive] = [new Uint8Array(ids.length), new Uint8Array(ids.length)];
  reactions.forEach((reaction, index) => {
    for (const first of reaction.of.map(numberOf)) {
      if (reaction.with.length === 0) decay[first] = index + 1;
      else reactive[first] = 1;
      for (const second of reaction.with.map(numberOf)) pairs[(first << 8) | second] = index + 1;
    }
  });
  const moves = new Uint8Array(ids.length << 8);
  materials.forEach((mover, first) => {
    materials.forEach((other, second) => {
      moves[(first << 8) | second] = Number(displaces(mover, other));
    });
  });
  const motion = Uint8Array.from(materials, ({ state }) => MOTIONS[state]);
  const life = Uint8Array.from(materials, (material, at) =>
    decay[at] ? Math.min(material.life ?? 1, LONGEST_LIFE) : 0,
  );
  return {
    ids,
    numbers,
    materials,
    reactions,
    motion,
    life,
    decay,
    reactive,
    pairs,
    displaces: moves,
    inert: motion.map((moving, at) => Number(!moving && !life[at] && !reactive[at])),
    pace: Uint16Array.from(materials, ({ pace }) => outOf256(pace)),
    chance: Uint16Array.from(byReaction(({ chance }) => outOf256(chance))),
    becomes: Uint8Array.from(byReaction(({ becomes }) => numberOf(becomes))),
    leaves: Uint8Array.from(byReaction(({ leaves }) => numberOf(leaves))),
    burst: Uint8Array.from(byReaction(({ burst }) => Math.max(0, burst))),
    blast: Uint8Array.from(byReaction(({ blast }) => Math.min(blast, LARGEST.blast))),
    climb: Uint8Array.from(byReaction(({ climb }) => Math.min(climb, LARGEST.climb))),
    stem: Uint8Array.from(
      byReaction(({ id, becomes, leaves }) =>
        numberOf(laws.rooting.findLast((root) => root.reaction === id)?.material ?? becomes ?? leaves),
      ),
    ),
    scores: Uint8Array.from(byReaction(({ family }) => Number(!!family))),
    rubble: Uint8Array.from(materials, ({ rubble }) => numberOf(rubble)),
  };
}

const compiled = memo<Chemistry>(32);

/** Just the laws that chemistry heeds. */
export const chemistryLaws = memoBy(
  (laws: ChemistryLaws): ChemistryLaws => ({
    ...PLAIN,
    ...Object.fromEntries(HEEDED.map((name) => [name, laws[name]])),
  }),
);

/** The same text for the same chemistry. */
export const chemistryKey = memoBy((laws: ChemistryLaws): string =>
  JSON.stringify(HEEDED.map((name) => laws[name])).replaceAll("[]", ""),
);

export function chemistryOf(content: Substances, laws: ChemistryLaws = PLAIN): Chemistry {
  return compiled(content, chemistryKey(laws), () => compile(content, laws));
}

export function materialIn({ materials }: Chemistry, cells: Int32Array, at: number): Material {
  return materials[(cells[at] as number) & 255] as Material;
}
