import { partnersOf } from "../../engine/lab/foresight/partners.js";
import { isCatalystOpen } from "../../engine/lab/progress.js";
import type { LabProgress } from "../../engine/lab/state.js";
import { dim, flow, good, prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import type { Choice } from "./choice.js";
import type { Describer } from "./describer.js";
import { dollars } from "./describer.js";
import { aboutTool } from "./goods.js";
import { contentsOf } from "./unlocks.js";

export const PAGES = ["reactions", "materials", "catalysts", "tools", "achievements", "unlocks"] as const;
/** The width of the list of entries. */
export const LIST = 34;
const UNKNOWN = "???";

type Page = (words: Describer, progress: LabProgress) => (Choice & { found: boolean })[];

export const ENTRIES: Record<(typeof PAGES)[number], Page> = {
  reactions: (words, { reactions, everything }) =>
    words.content.reactions
      .filter(({ family }) => family)
      .map((reaction) => {
        const { id, family, chips, dormant, of } = reaction;
        const found = everything || reactions.includes(id);
        const hint = flow([words.material(of[0] ?? ""), dim(`+ ${UNKNOWN}`)], " ", LIST);
        return {
          id,
          found,
          label: found ? words.reaction(id) : dim(UNKNOWN),
          right: family && dim(words.t(`lab.family.${family}`)),
          about: (width) => [
            ...(found
              ? [...flow(words.recipe(reaction), " ", width), "", words.t("lab.base-chips", { chips })]
              : hint),
            ...(dormant ? prose(words.t("lab.dormant"), width, THEME.dim) : []),
          ],
        };
      }),
  materials: (words, { reactions, everything }) =>
    words.content.materials
      .filter(({ state }) => state !== "air" && state !== "wall")
      .map(({ id, state, density }) => ({
        id,
        found: true,
        label: words.material(id),
        right: dim(words.t(`lab.state.${state}`)),
        about: () => [
          state !== "solid" && dim(words.t("lab.density", { density })),
          ...[...partnersOf(words.content, id)].map(
            ([other, reaction]): Spans => [
              "+ ",
              words.material(other),
              dim(" → "),
              everything || reactions.includes(reaction.id) ? words.reaction(reaction.id) : dim(UNKNOWN),
            ],
          ),
        ],
      })),
  catalysts: (words, progress) =>
    words.content.catalysts.map((catalyst) => {
      const { id, rarity } = catalyst;
      const found = progress.everything || progress.catalysts.includes(id);
      const where =
        rarity === "legendary"
          ? "visitor"
          : isCatalystOpen(words.content, progress, catalyst)
            ? "shop"
            : "locked";
      return {
        id,
        found,
        label: found ? words.catalyst(id) : dim(UNKNOWN),
        right: dim(words.t(`lab.rarity.${rarity}`)),
        about: (width) =>
          found ? words.aboutCatalyst(id, width) : prose(words.t(`lab.find.${where}`), width, THEME.dim),
      };
    }),
  tools: (words) =>
    words.content.tools.map((tool) => ({
      id: tool.id,
      found: true,
      label: words.t.text(tool.name),
      right: dim(dollars(tool.price)),
      about: (width) => aboutTool(words, tool.id, width),
    })),

  achievements: (words, { achievements, everything, forfeited }) =>
    words.content.labAchievements.map((achievement) => ({
      id: achievement.id,
      found: achievements.includes(achievement.id),
      label: words.t.text(achievement.name),
      right: achievements.includes(achievement.id) && good("✓"),
      about: (width) => [
        ...prose(words.achievement(achievement), width),
        ...(everything || forfeited ? prose(words.t("lab.achievements-off"), width, THEME.warn) : []),
      ],
    })),
  unlocks: (words, { points, everything }) =>
    words.content.labUnlocks.map((unlock) => ({
      id: unlock.id,
      found: everything || points >= unlock.points,
      label: words.t.text(unlock.name),
      right: everything || points >= unlock.points ? good("✓") : dim(`${points}/${unlock.points}`),
      about: (width) => [
        ...prose(contentsOf(words, unlock), width),
        "",
        ...prose(words.t("lab.how-points", words.content.labRules.points), width, THEME.dim),
      ],
    })),
};
