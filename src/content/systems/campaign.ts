import { z } from "zod";
import type { StoryContent } from "../../engine/campaign/types.js";
import type { RecruitContent } from "../../engine/recruits/index.js";
import { PLAYER } from "../../engine/shop/state.js";
import { percent } from "../fields.js";
import { type ContentSystem, type Finding, list, table } from "../system.js";
import { misspelt } from "../yaml/suggest.js";
import { unrewardedCrises } from "./campaign/crises.js";
import { ending, epilogue, event, face, favour } from "./campaign/events.js";
import { overflowing } from "./campaign/fit.js";
import { difficulty, outingRules, quirk } from "./campaign/outings.js";
import { unreachable } from "./campaign/reach.js";
import { SHOP_SECTIONS } from "./campaign/shop.js";

function reservedIds({ rivals }: Pick<StoryContent, "rivals">): Finding[] {
  return rivals
    .filter(({ id }) => id === PLAYER)
    .map(({ id }) => ({ section: "rivals", id, path: ["id"], code: "bad-id" }));
}

/** A face is one of `faces`, or a recruit's. */
function unknownFaces(content: Omit<StoryContent, "dice"> & Partial<RecruitContent>): Finding[] {
  const ids = [...content.faces, ...(content.recruitable ?? [])].map(({ id }) => id);
  return content.events.flatMap(({ id, face: word }) =>
    word === undefined || ids.includes(word)
      ? []
      : [{ section: "events", id, path: ["face"], code: "no-such-face", params: misspelt(word, ids) }],
  );
}

export const campaign: ContentSystem<Omit<StoryContent, "dice">> = {
  sections: {
    ...SHOP_SECTIONS,
    events: list(event),
    eventRules: table(z.strictObject({ quietUpTo: percent }), { asWritten: true }),
    endings: list(ending),
    epilogues: list(epilogue),
    faces: list(face),
    favours: list(favour),
    difficulties: list(difficulty),
    outingRules: table(outingRules),
    quirks: list(quirk),
  },
  check: (content) => [...unrewardedCrises(content), ...reservedIds(content), ...unknownFaces(content)],
  verify: (content) => [...unreachable(content), ...overflowing(content)],
};
