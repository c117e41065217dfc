// The shop, as the keeper of its recruits.

import type { Content } from "../../content/systems/index.js";
import { postModifiers, postOf } from "../../engine/campaign/outings/posts.js";
import { careRefusal, pantry, shiftPlaces } from "../../engine/campaign/outings/recruits.js";
import { shiftWorths } from "../../engine/campaign/outings/shift-worth.js";
import type { CareAction } from "../../engine/campaign/outings/state.js";
import { recruitsOf, worldOf } from "../../engine/campaign/outings/worlds.js";
import { careAction } from "../../engine/campaign/reduce.js";
import type { Campaign } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import type { Refusal } from "../../engine/game.js";
import { memoBy } from "../../engine/memo.js";
import { heartsOf, type Recruit, storyOf } from "../../engine/recruits/index.js";
import { stagesAhead } from "../recruits/barriers.js";
import type { Keeper, Shifts } from "../recruits/keeper.js";
import { dailyGain } from "../shop/premises/entry.js";
import { gold, type Spans } from "../spans.js";
import type { CampaignContext } from "./context.js";
import { describeStanding } from "./describe-effects.js";
import { shiftPhrases } from "./outings.js";
import type { Wording } from "./wording.js";

/** Hearts from which an epilogue is the close one. */
const CLOSE = 2;

const worthsOn = memoBy(shiftWorths);

function workLines(context: CampaignContext, recruit: Recruit): Spans[][] {
  const { campaign, t, words } = context;
  const post = postOf(campaign.content, recruit.id);
  const quirk = findEntry(campaign.content.quirks, recruit.id);
  const shift = [
    gold(quirk ? t.text(quirk.name) : t("recruits.key.shift")),
    ...shiftPhrases(context, recruit.id),
  ];
  if (!post) return [shift];
  const title = gold(t("recruits.post", { post: t.text(post.name) }));
  return [[title, ...describeStanding(words, postModifiers(campaign.content, recruit))], shift];
}

export function shopKeeper(content: Content, context: CampaignContext): Keeper & { shifts: Shifts } {
  const { campaign, t, shows, meet } = context;
  const { quirks } = content;
  const { night } = worldOf(campaign, "night").state;
  const { shift } = campaign.campaignState.outings;
  function send(action: CareAction): { ok: true } | Refusal {
    const refusal = careRefusal(campaign, action);
    if (!refusal) context.send(careAction(action));
    return refusal ?? { ok: true };
  }
  return {
    content,
    t,
    shows,
    meet,
    roster: pantry(campaign),
    kit: night.kit,
    ahead: stagesAhead(content, night),
    refusalOf: (action) => careRefusal(campaign, action),
    send,
    shifts: {
      working: shift,
      most: shiftPlaces(context.campaign),
      toggle: (recruit) => send({ type: "shift", recruit, on: !shift.includes(recruit) }),
      lines: (recruit) => workLines(context, recruit),
      worth: (recruit) => dailyGain(context, worthsOn(campaign)(recruit)),
      about: (recruit) => t.text(findEntry(quirks, recruit)?.about ?? {}),
    },
  };
}

/** What became of each, the closest first. */
export function recruitEpilogues({ t }: Wording, campaign: Campaign): string[] {
  const { content } = campaign;
  return recruitsOf(campaign)
    .toSorted((a, b) => b.bond - a.bond)
    .flatMap((recruit) => {
      const epilogue = storyOf(content, recruit.id)?.epilogue;
      return epilogue ? t.text(heartsOf(content, recruit) >= CLOSE ? epilogue.close : epilogue.distant) : [];
    });
}
