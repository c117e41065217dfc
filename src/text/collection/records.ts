import type { Profile } from "../../app/profile.js";
import type { Content } from "../../content/systems/index.js";
import { grouped, type Translator } from "../../content/translator.js";
import { findEntry } from "../../engine/entries.js";
import { entriesOf } from "../../engine/records.js";
import { Describer } from "../lab/describer.js";
import { clock } from "../night/status.js";
import { listed, type Passage, type Row } from "../rule-book/passages.js";
import { seedNote } from "../seed.js";
import { seconds } from "../travel/names.js";

/** The best of each mode. What has not been done yet is left out. */
export function recordsOf(
  content: Content,
  t: Translator,
  { campaign, lab, travel, night }: Profile,
): Passage[] {
  const years = content.difficulties.flatMap(({ id, name }): Row[] => {
    const { cash = 0, character = "", seed } = campaign.records[id] ?? {};
    const owner = t.text(findEntry(content.characters, character)?.name ?? {});
    return seed === undefined ? [] : [[t.text(name), listed([t.won(cash), owner, seedNote(t, seed)])]];
  });
  const stake = content.stakes.findLast(({ id }) => lab.stakes.includes(id));
  const runs: Row[] = [
    [t("records.runs"), t("records.won", { runs: lab.runs, wins: lab.wins })],
    [t("records.ante"), String(lab.bestAnte)],
    [t("lab.best-pour"), new Describer(content, t, "words").score(lab.bestPour)],
    ...(stake ? [[t("records.stake"), t.text(stake.name)] satisfies Row] : []),
  ];
  const cities = content.travelStages.flatMap(({ id, name }): Row[] => {
    const best = travel.records[id];
    if (!best) return [];
    const facts = [grouped(best.score), seconds(t, best.ticks), seedNote(t, best.seed)];
    return [[t.text(name), listed([...facts, best.slower && t("travel.slower")])]];
  });
  const stages = content.nightStages.flatMap(({ id, name }): Row[] => {
    const best = night.records[id];
    return best ? [[t.text(name), listed([clock(best.ticks), best.slower && t("travel.slower")])]] : [];
  });
  const level: Row[] = night.bestLevel > 1 ? [[t("records.level"), String(night.bestLevel)]] : [];
  const modes = {
    campaign: years,
    lab: lab.runs > 0 ? runs : [],
    travel: cities,
    night: [...level, ...stages],
  };
  return entriesOf(modes).map(([mode, rows]) => ({
    heading: t(`mode.${mode}`),
    text: rows.length > 0 ? "" : t(`records.none.${mode}`),
    rows,
  }));
}
