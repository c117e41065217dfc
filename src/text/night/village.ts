import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { findEntry } from "../../engine/entries.js";
import type { Villager } from "../../engine/night/climb/content.js";
import type { Death, Night } from "../../engine/night/climb/state.js";
import { lineOf } from "../../engine/night/climb/village.js";

export function killerName(content: Content, t: Translator, { by }: Pick<Death, "by">): string {
  const killer = findEntry(content.enemies, by) ?? findEntry(content.bosses, by);
  return killer ? t.text(killer.name) : t("night.the-mountain");
}

/** What a villager says of the last climb, after their name. */
export function gossip(
  content: Content,
  t: Translator,
  night: Night,
  villager: Villager,
): string | undefined {
  const line = lineOf(content, night, villager);
  const params = {
    killer: killerName(content, t, night.last?.death ?? { by: "" }),
    stage: t.text(findEntry(content.nightStages, night.last?.stage ?? "")?.name ?? {}),
    level: night.last?.level ?? night.level,
  };
  return line && `${t.text(villager.name)}: “${t.text(line, params)}”`;
}
