import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { findEntry } from "../../../engine/entries.js";
import type { News } from "../../campaign/news.js";
import type { Wording } from "../../campaign/wording.js";
import { THEME } from "../../theme.js";

export function premisesNews(words: Wording, event: CampaignEvent): News[] {
  const { t, content } = words;
  switch (event.type) {
    case "dealerCame":
      return [{ text: t("news.dealerCame"), colour: THEME.gold }];
    case "fitted":
    case "fittingSold":
      return [
        {
          text: t(`news.${event.type}`, { name: words.name("fittings", event.fitting) }),
          colour: THEME.gold,
        },
      ];
    case "extended":
      return [
        { text: t("news.extended", { name: words.name("extensions", event.extension) }), colour: THEME.gold },
      ];
    case "person": {
      const text = t(`news.${event.what}`, {
        name: words.person(event.name),
        level: event.level ?? 0,
        recipe: words.name("recipes", event.recipe ?? ""),
        words: t.text(findEntry(content.wishes, event.wish ?? "")?.thanks ?? {}),
      });
      return [{ text, colour: event.what === "wishMissed" ? THEME.warn : THEME.good }];
    }
    default:
      return [];
  }
}
