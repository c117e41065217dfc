import type { Profile } from "../../app/profile.js";
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import type { Text } from "../../engine/entries.js";
import type { Mode } from "../../engine/game.js";
import { portraitTitle } from "../campaign/portrait.js";
import { Wording } from "../campaign/wording.js";

export interface Shelf {
  /** It is named by `collection.<id>`, and `collection.<id>.about` says how it is filled. */
  id: "codex" | "fridge" | "recruits" | "mountain" | "recipes" | "events" | "endings" | "shops";
  /** Whose own screen shows it in full, and on which of its pages. */
  mode: Mode;
  page: string;
  /** The names of what has been found. */
  found: string[];
  all: number;
}

/** Whoever has followed the player home, from the arcade or in a campaign. */
export function everyRecruit({ campaign, night }: Profile): string[] {
  return [...new Set([...night.recruits, ...campaign.recruits])];
}

export function shelvesOf(content: Content, t: Translator, profile: Profile): Shelf[] {
  const { campaign, lab, travel, night } = profile;
  const words = new Wording(t, content, t("campaign.some-owner"));
  type Thing = { id: string } & ({ name: Text } | { title: Text });
  const count = (
    ...lists: [things: readonly Thing[], had: readonly string[]][]
  ): Pick<Shelf, "found" | "all"> => ({
    found: lists.flatMap(([things, had]) =>
      things.filter(({ id }) => had.includes(id)).map((it) => words.story("name" in it ? it.name : it.title)),
    ),
    all: lists.flatMap(([things]) => things).length,
  });
  const scoring = content.reactions.filter(({ family }) => family);
  const spirits = [...content.enemies, ...content.bosses];
  return [
    {
      id: "codex",
      mode: "lab",
      page: "reactions",
      ...count(
        [scoring, lab.reactions],
        [content.catalysts, lab.catalysts],
        [content.labAchievements, lab.achievements],
      ),
    },
    { id: "fridge", mode: "travel", page: "fridge", ...count([content.souvenirs, travel.souvenirs]) },
    {
      id: "recruits",
      mode: "night",
      page: "recruits",
      ...count([content.recruitable, everyRecruit(profile)]),
    },
    {
      id: "mountain",
      mode: "night",
      page: "beaten",
      ...count([spirits, night.beaten], [content.cards, night.cards], [content.items, night.items]),
    },
    { id: "recipes", mode: "campaign", page: "recipes", ...count([content.recipes, campaign.recipes]) },
    { id: "events", mode: "campaign", page: "events", ...count([content.events, campaign.events]) },
    { id: "endings", mode: "campaign", page: "endings", ...count([content.endings, campaign.endings]) },
    {
      id: "shops",
      mode: "campaign",
      page: "shops",
      found: campaign.portraits
        .map((portrait) => `${portraitTitle(words, portrait)} (${portrait.seed})`)
        .reverse(),
      all: campaign.portraits.length,
    },
  ];
}
