// What wisps buy from the shop.

import type { Content } from "../../content/systems/index.js";
import { spendRefusal, traitRank, wispsHeld } from "../../engine/campaign/outings/mountain-market.js";
import type { SpendWisps } from "../../engine/campaign/outings/state.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import { effectLines } from "../night/boons.js";
import type { Entry, EntryList } from "../shop/premises/entry.js";
import { DOT, dim, flow, good, prose, styled } from "../spans.js";
import { THEME } from "../theme.js";
import type { CampaignContext } from "./context.js";
import { describeEffects } from "./describe-effects.js";

export function marketTitle({ campaign, t }: CampaignContext): string {
  return t("market.title", { wisps: wispsHeld(campaign) });
}

export function marketLists(
  content: Content,
  { campaign, t, words, send, shows }: CampaignContext,
): EntryList[] {
  const spending = (
    action: SpendWisps,
    wisps: number | undefined,
  ): Pick<Entry, "right" | "refusal" | "run" | "verb"> => {
    const refusal = spendRefusal(campaign, action);
    return {
      right: wisps !== undefined && styled(String(wisps), { colour: THEME.spirit }),
      refusal: refusal && t.refusal(refusal),
      verb: t("fit.buy"),
      run: () => send(storyAction(action)),
    };
  };
  const wares = content.wispWares.map(
    ({ id, name, about, wisps, every, effects }): Entry => ({
      id,
      label: t.text(name),
      lines: (width) => [
        ...flow([...describeEffects(words, effects), dim(t("market.every", { days: every }))], DOT, width),
        ...prose(t.text(about), width, THEME.dim),
      ],
      ...spending({ type: "spendWisps", ware: id }, wisps),
    }),
  );
  const training = content.traits.map((trait): Entry => {
    const rank = traitRank(campaign, trait.id);
    return {
      id: trait.id,
      label: [t.text(trait.name), dim(` ${rank}/${trait.costs.length}`)],
      lines: (width) => [
        good(t("market.odds", { points: content.outingRules.night.perTrait })),
        dim(t("market.by-hand")),
        ...effectLines(content, t, trait, width, rank),
      ],
      ...spending({ type: "spendWisps", trait: trait.id }, trait.costs[rank]),
    };
  });
  return [
    { id: "wares", name: t("market.wares"), entries: wares, empty: t("market.nothing") },
    ...(shows("training")
      ? [{ id: "training", name: t("market.training"), entries: training, empty: t("market.nothing") }]
      : []),
  ];
}
