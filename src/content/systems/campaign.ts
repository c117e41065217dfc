import { z } from "zod";
import { FACE_ROLES } from "../../engine/campaign/story/content.js";
import { scriptOf } from "../../engine/campaign/story/script.js";
import type { StoryContent } from "../../engine/campaign/types.js";
import type { RecruitContent } from "../../engine/recruits/index.js";
import { PLAYER } from "../../engine/shop/state.js";
import { percent, positive } from "../fields.js";
import { type ContentSystem, type Finding, list, table } from "../system.js";
import { misspelt } from "../yaml/suggest.js";
import { brokenConversation } from "./campaign/conversations.js";
import { unrewardedCrises } from "./campaign/crises.js";
import { counter, ending, epilogue, event, face, favour, prop, scene } from "./campaign/events.js";
import { overflowing } from "./campaign/fit.js";
import { difficulty, keepsake, nightSign, outingRules, post, quirk, wispWare } from "./campaign/outings.js";
import { sight } from "./campaign/premises.js";
import { unreachable } from "./campaign/reach.js";
import { character, district, SHOP_SECTIONS } from "./campaign/shop.js";
import { condition, effects } from "./campaign/terms.js";
import { unused } from "./campaign/unused.js";
import { tooManyTraits } from "./campaign/week.js";

function reservedIds({ rivals }: Pick<StoryContent, "rivals">): Finding[] {
  return rivals
    .filter(({ id }) => id === PLAYER)
    .map(({ id }) => ({ section: "rivals", id, path: ["id"], code: "bad-id" }));
}

/** A face is one of `faces`, a recruit's, or a role. */
function unknownFaces(content: Omit<StoryContent, "dice"> & Partial<RecruitContent>): Finding[] {
  const ids = [...FACE_ROLES, ...[...content.faces, ...(content.recruitable ?? [])].map(({ id }) => id)];
  const uses = [
    ...content.events.flatMap((event) =>
      scriptOf(event).turns.map(({ turn, path }) => ({
        section: "events",
        id: event.id,
        path,
        word: turn.face,
      })),
    ),
    ...(["endings", "counters", "keepsakes"] as const).flatMap((section) =>
      content[section].map(({ id, face: word }) => ({ section, id, path: [], word })),
    ),
  ];
  return uses.flatMap(({ word, path, ...at }): Finding[] =>
    word === undefined || ids.includes(word)
      ? []
      : [{ ...at, path: [...path, "face"], code: "no-such-face", params: misspelt(word, ids) }],
  );
}

export const campaign: ContentSystem<Omit<StoryContent, "dice">> = {
  sections: {
    ...SHOP_SECTIONS,
    characters: list(character.extend({ kit: effects.optional(), opens: condition.optional() })),
    districts: list(district.extend({ opens: condition.optional() })),
    counters: list(counter),
    keepsakes: list(keepsake),
    props: list(prop),
    sights: list(sight),
    scenes: list(scene),
    events: list(event),
    eventRules: table(z.strictObject({ quietUpTo: percent, leastTakings: positive }), { asWritten: true }),
    endings: list(ending, { packsFirst: true }),
    epilogues: list(epilogue),
    faces: list(face),
    favours: list(favour),
    difficulties: list(difficulty),
    outingRules: table(outingRules),
    quirks: list(quirk),
    wispWares: list(wispWare),
    nightSigns: list(nightSign),
    posts: list(post),
  },
  check: (content) => [
    ...content.events.flatMap(brokenConversation),
    ...unrewardedCrises(content),
    ...reservedIds(content),
    ...tooManyTraits(content),
    ...unknownFaces(content),
  ],
  verify: (content) => [...unreachable(content), ...unused(content), ...overflowing(content)],
};
