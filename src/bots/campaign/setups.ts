import type { CampaignParts } from "../../engine/campaign/index.js";
import { freshProgress } from "../../engine/campaign/progress.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import { NORMAL } from "../../engine/campaign/types.js";
import { stillLocked } from "../../engine/campaign/unlocks.js";
import type { Setups } from "../study.js";

/** With no `--character`, each run's bot picks one at random. */
export const setups: Setups<CampaignParts> = {
  choices: ({ characters, difficulties }) => ({
    character: characters.map(({ id }) => id),
    difficulty: difficulties.map(({ id }) => id),
  }),
  open: (content, { chosen: { character, difficulty = NORMAL }, unlocked }) => ({
    ...((unlocked || character !== undefined) && {
      unlocks: { ...freshProgress(content), opened: stillLocked(content, []) },
    }),
    options: { difficulty },
    actions: character === undefined ? [] : [storyAction({ type: "pickCharacter", character })],
  }),
};
