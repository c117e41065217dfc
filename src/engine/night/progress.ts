import type { NightUnlocks } from "./climb/reduce.js";
import type { NightEvent } from "./reduce.js";

export interface StageRecord {
  ticks: number;
  /** Made at the slower setting. Any record at full speed beats it. */
  slower: boolean;
}

/** What the profile keeps. Wisps, items and recruits belong to a save; traits and open stages to the player. */
export interface NightProgress extends NightUnlocks {
  /** Enemies and bosses that have been defeated. */
  beaten: readonly string[];
  cards: readonly string[];
  items: readonly string[];
  recruits: readonly string[];
  records: Record<string, StageRecord>;
  bestLevel: number;
}

export function freshProgress(): NightProgress {
  const found = { beaten: [], cards: [], items: [], recruits: [] };
  return { traits: {}, cleared: [], omens: 0, ...found, records: {}, bestLevel: 1 };
}

type List = "beaten" | "cards" | "items" | "recruits" | "cleared";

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
    case "card-taken":
      return noted(progress, "cards", event.card);
    case "item-equipped":
      return noted(progress, "items", event.item);
    case "recruit-joined":
      return noted(progress, "recruits", event.recruit);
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
