import { OUTINGS, type Outing } from "../../engine/campaign/outings/content.js";
import { goOutRefusal, offerOf } from "../../engine/campaign/outings/outing.js";
import type { Plan } from "../../engine/campaign/outings/state.js";
import { recruitsOf } from "../../engine/campaign/outings/worlds.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import type { PlainKey } from "../../engine/messages.js";
import type { CampaignContext } from "../../text/campaign/context.js";
import { marketLists, marketTitle } from "../../text/campaign/mountain-market.js";
import {
  costPhrases,
  dials,
  outingStatus,
  placeName,
  rewardPhrases,
  signOf,
} from "../../text/campaign/outings.js";
import { checkName } from "../../text/campaign/wording.js";
import { joined, plain, type Spans } from "../../text/spans.js";
import { introduced } from "../introduce.js";
import { browseLists } from "../shop/premises.js";
import type { Option, Page, Talk } from "../talk.js";
import { recruitsPage } from "./recruits.js";

/** Travel and Night run in real time, so here the dice settle them. */
function offer(talk: Talk, context: CampaignContext, to: Outing): Promise<void> {
  const { campaign, t, words, send } = context;
  let [wish, hasGone]: [Plan, boolean] = [{ to }, false];
  const listed = (label: PlainKey, phrases: Spans[]): Spans => [`${t(label)}: `, joined(phrases, ", ")];
  return talk.stay(() => {
    if (hasGone) return undefined;
    const offered = offerOf(campaign, wish);
    const { plan, check, chance } = offered;
    const refusal = goOutRefusal(campaign, plan);
    const way = (label: PlainKey, settle: boolean): Option => ({
      label: t(label),
      right: settle && `${checkName(t, check)} ${chance}%`,
      facts: [listed("outing.reward", rewardPhrases(context, to, settle ? offered.settled : offered.reward))],
      refusal: refusal && t.refusal(refusal),
      run() {
        hasGone = true;
        send(storyAction({ type: "goOut", ...plan, ...(settle && { settle }) }));
      },
    });
    const turning = dials(context, plan, (changed) => {
      wish = changed;
    }).map((dial) => ({ ...dial, right: plain(dial.right).replace(/[←→]/g, ""), facts: [t("plain.turns")] }));
    return {
      help: t("outing.help", campaign.content.outingRules.share),
      lines: [
        [t(`outing.${to}`), " · ", placeName(words, campaign, plan)],
        signOf(context, to)?.text,
        listed("outing.cost", costPhrases(words, campaign, offered)),
        listed("outing.failure", [t(`outing.${to}.failure`), ...(signOf(context, to)?.failure ?? [])]),
      ],
      options: [way("outing.settle", true), to === "lab" && way("outing.lab.play", false), ...turning],
    };
  });
}

/** `now` gives the campaign as it stands after each change. */
export function outPage(talk: Talk, now: () => CampaignContext): Page {
  const context = now();
  const { campaign, t, words } = context;
  const places = OUTINGS.filter((to) => campaign.campaignState.outings.open.includes(to)).map((to) => ({
    label: t(`outing.${to}`),
    right: plain(outingStatus(words, campaign, to)),
    details: () => [t(`outing.${to}.about`)],
    run: () => offer(talk, introduced(talk, now, to), to),
  }));
  const count = recruitsOf(campaign).length;
  const household = {
    label: t("desk.recruits"),
    right: String(count),
    details: () => [t("desk.recruits.about")],
    run: () => talk.stay(() => recruitsPage(talk, now)),
  };
  const market = {
    label: t("desk.market"),
    details: () => [t("desk.market.about")],
    run: () =>
      browseLists(
        talk,
        now,
        "market",
        (each) => marketLists(talk.content, each),
        (each) => [marketTitle(each)],
      ),
  };
  return {
    lines: [t("kind.out")],
    options: [
      ...places,
      count > 0 && household,
      campaign.campaignState.outings.open.includes("night") && market,
    ],
  };
}
