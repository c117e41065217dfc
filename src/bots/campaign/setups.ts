import type { CampaignParts } from "../../engine/campaign/index.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import { NORMAL } from "../../engine/campaign/types.js";
import type { Setups } from "../study.js";

/** With no `--character`, each run's bot picks one at random. */
export const setups: Setups<CampaignParts> = {
  choices: ({ characters, difficulties }) => ({
    character: characters.map(({ id }) => id),
    difficulty: difficulties.map(({ id }) => id),
  }),
  open: (_content, { chosen: { character, difficulty = NORMAL } }) => ({
    options: { difficulty },
    actions: character === undefined ? [] : [storyAction({ type: "pickCharacter", character })],
  }),
};
