import { sum } from "../../numbers.js";
import type { ClimbContent, Omen } from "./content.js";

/** The rules in force on a night of this omen. */
export function omensAt({ omens }: ClimbContent, omen: number): Omen[] {
  return omens.slice(0, omen);
}

type Amount = "elites" | "fewerPlaces" | "fewerOffered" | "wind";

export function omenTotal(content: ClimbContent, omen: number, amount: Amount): number {
  return sum(omensAt(content, omen), (it) => it[amount]);
}
