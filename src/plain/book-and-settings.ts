// What can be read from anywhere: the rule book and the settings.

import { CHAPTER_IDS, CHAPTERS } from "../text/rule-book/chapters.js";
import type { Passage } from "../text/rule-book/passages.js";
import { settingItems, switchItem } from "../text/setting-items.js";
import type { Option, Talk } from "./talk.js";

/** The rest are about pictures and real time. */
const SPOKEN_SETTINGS = ["language", "bell", "playLog", "showAll"];

export function readPassage(talk: Talk, { heading, text, rows }: Passage): void {
  talk.say(heading, text, ...rows.map(([name, facts]) => `${name}: ${facts}`));
}

function ruleBook(talk: Talk): Promise<void> {
  const { content, t } = talk;
  const chapters = CHAPTER_IDS.map((id): Option => {
    const label = t(`book.chapter.${id}`);
    const topics = (): Option[] =>
      CHAPTERS[id](content, t).map((each) => ({ label: each.heading, run: () => readPassage(talk, each) }));
    return { label, run: () => talk.stay(() => ({ lines: [label], options: topics() })) };
  });
  return talk.stay(() => ({ lines: [t("title.book")], options: chapters }));
}

function settings(talk: Talk): Promise<void> {
  return talk.stay(() => {
    const { t } = talk;
    const options = [...settingItems(talk), switchItem(talk, "showAll")]
      .filter(({ id }) => SPOKEN_SETTINGS.includes(id))
      .map((item) => ({ ...item, details: () => [t(`settings.${item.id}.about`)] }));
    return { lines: [t("title.settings")], options };
  });
}

export function bookAndSettings(talk: Talk): Option[] {
  return [
    { label: talk.t("title.book"), run: () => ruleBook(talk) },
    { label: talk.t("title.settings"), run: () => settings(talk) },
  ];
}
