import { keysOf } from "../../engine/records.js";
import { labChapter } from "./lab.js";
import { linksChapter } from "./links.js";
import { nightChapter, recruitsChapter } from "./night.js";
import type { Chapter } from "./passages.js";
import { shopChapter } from "./shop.js";
import { travelChapter } from "./travel.js";

/** Each is named by the message `book.chapter.<id>`. */
export const CHAPTERS = {
  shop: shopChapter,
  links: linksChapter,
  lab: labChapter,
  travel: travelChapter,
  night: nightChapter,
  recruits: recruitsChapter,
} as const satisfies Record<string, Chapter>;

export type ChapterId = keyof typeof CHAPTERS;
export const CHAPTER_IDS: readonly ChapterId[] = keysOf(CHAPTERS);
