// Where recruits stand in the shop, and what each place gives.
import { findEntry } from "../../entries.js";
import { best } from "../../numbers.js";
import { entriesOf } from "../../records.js";
import { heartsOf, type Recruit } from "../../recruits/index.js";
import type { Campaign, CampaignContent } from "../types.js";
import type { Post, StandingModifiers } from "./content.js";
import { atWork } from "./recruits.js";
import { recruitsOf } from "./worlds.js";

export function postOf({ quirks, posts }: CampaignContent, recruit: string): Post | undefined {
  return findEntry(posts, findEntry(quirks, recruit)?.post ?? "");
}

/** What its post gives while this recruit holds it. */
export function postModifiers(content: CampaignContent, recruit: Recruit): StandingModifiers {
  const percent = 100 + content.outingRules.recruits.perHeart * heartsOf(content, recruit);
  const plain = entriesOf(postOf(content, recruit.id)?.modifiers ?? {});
  return Object.fromEntries(plain.map(([what, by]) => [what, Math.round((by * percent) / 100)]));
}

export interface HeldPost {
  post: string;
  /** The closest of those who work there. */
  recruit: string;
  modifiers: StandingModifiers;
}

export function heldPosts(campaign: Campaign): HeldPost[] {
  const { content } = campaign;
  const working = atWork(campaign);
  if (working.length === 0) return [];
  return content.posts.flatMap((post) => {
    const there = recruitsOf(campaign).filter(
      ({ id }) => working.includes(id) && postOf(content, id) === post,
    );
    const holder = best(there, ({ bond }) => bond);
    return holder ? { post: post.id, recruit: holder.id, modifiers: postModifiers(content, holder) } : [];
  });
}
