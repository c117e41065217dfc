import * as z from "zod";
import type { NightEvent } from "./reduce.js";

const recordSchema = z.object({
  ticks: z.int(),
  /** Made at the slower setting. Any record at full speed beats it. */
  slower: z.boolean(),
});
export type StageRecord = z.infer<typeof recordSchema>;

const ids = z.array(z.string()).readonly().default([]);

/** What the profile keeps. Wisps, items and recruits belong to a save; traits and open stages to the player. */
export const nightProgressSchema = z.object({
  traits: z.record(z.string(), z.int()).default({}),
  cleared: ids,
  omens: z.int().default(0),
  /** Enemies and bosses that have been defeated. */
  beaten: ids,
  /** Bosses that have been faced. */
  met: ids,
  taught: z.boolean().default(false),
  cards: ids,
  items: ids,
  recruits: ids,
  /** Recruits that have been seen in their rare colour, and in their second form. */
  rare: ids,
  forms: ids,
  records: z.record(z.string(), recordSchema).default({}),
  bestLevel: z.int().default(1),
});
export type NightProgress = z.infer<typeof nightProgressSchema>;

export function freshProgress(): NightProgress {
  return nightProgressSchema.parse({});
}

type List = "beaten" | "met" | "cards" | "items" | "recruits" | "rare" | "forms" | "cleared";

function noted(progress: NightProgress, list: List, id: string): NightProgress {
  return progress[list].includes(id) ? progress : { ...progress, [list]: [...progress[list], id] };
}

function beats(record: StageRecord, old: StageRecord | undefined): boolean {
  return !old || (record.slower === old.slower ? record.ticks < old.ticks : old.slower);
}

export function withEvent(progress: NightProgress, event: NightEvent, omens: number): NightProgress {
  switch (event.type) {
    case "character-defeated":
      return noted(progress, "beaten", event.character);
    case "boss-phase":
      return noted(progress, "met", event.boss);
    case "taught":
      return progress.taught ? progress : { ...progress, taught: true };
    case "card-taken":
      return noted(progress, "cards", event.card);
    case "item-equipped":
      return noted(progress, "items", event.item);
    case "recruit-joined":
      return noted(event.rare ? noted(progress, "rare", event.recruit) : progress, "recruits", event.recruit);
    case "recruit-transformed":
      return noted(progress, "forms", event.recruit);
    case "trait-learned":
      if ((progress.traits[event.trait] ?? 0) >= event.rank) return progress;
      return { ...progress, traits: { ...progress.traits, [event.trait]: event.rank } };
    case "stage-ended": {
      const { stage, cleared, ticks, slower, level } = event.result;
      const next = {
        ...progress,
        bestLevel: Math.max(progress.bestLevel, level),
        omens: Math.max(progress.omens, omens),
      };
      if (!cleared) return next;
      if (beats({ ticks, slower }, next.records[stage]))
        next.records = { ...next.records, [stage]: { ticks, slower } };
      return noted(next, "cleared", stage);
    }
    default:
      return progress;
  }
}
