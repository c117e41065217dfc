import { shopAction } from "../../engine/campaign/reduce.js";
import type { Errand } from "../../engine/shop/actions.js";
import type { Work } from "../../engine/shop/content.js";
import { errandsOf } from "../../engine/shop/owner/errands.js";
import { workRefusal } from "../../engine/shop/owner/work.js";
import { home } from "../../engine/shop/state.js";
import type { CampaignContext } from "../../text/campaign/context.js";
import {
  describeErrand,
  errandFacts,
  errandItem,
  explain,
  hasOptions,
  noOptions,
} from "../../text/shop/errands.js";
import { fridgeFacts, gradeLabel } from "../../text/shop/store.js";
import type { Spans } from "../../text/spans.js";
import { WIDE } from "../spoken.js";
import type { Option, Talk } from "../talk.js";

export function errandOption(
  context: CampaignContext,
  work: Work,
  errand: Errand,
  label: Spans,
  about?: string,
): Option {
  const item = errandItem(context, work, errand, label);
  return {
    ...item,
    details: () => [about ?? item.about, ...(item.refusal ? [] : errandFacts(context, item, WIDE))],
  };
}

async function order(talk: Talk, context: CampaignContext, work: Work): Promise<void> {
  const { campaign, t } = context;
  const { grades, shopRules } = campaign.content;
  talk.say(...fridgeFacts(context));
  const amount = await talk.number(t("plain.shop.how-many"), 1, shopRules.stock.room);
  if (amount === undefined) return;
  const options = grades.map((grade) =>
    errandOption(
      context,
      work,
      { type: "work", work: work.id, grade: grade.id, amount },
      gradeLabel(context, grade, 0),
    ),
  );
  await talk.browse({ lines: [t("plain.shop.grade")], options });
}

function whichOne(talk: Talk, context: CampaignContext, work: Work): Promise<unknown> {
  const { campaign, t } = context;
  if (work.does === "order") return order(talk, context, work);
  const options = errandsOf(campaign, work).map((errand) => {
    const [name, note, about] = describeErrand(context, work, errand);
    return errandOption(context, work, errand, [name, " · ", note], about);
  });
  return talk.browse({
    lines: [t.text(work.name), options.length === 0 && noOptions(context, work)],
    options,
  });
}

export function workOption(talk: Talk, context: CampaignContext, work: Work): Option {
  const { campaign, t } = context;
  const option = errandOption(context, work, { type: "work", work: work.id }, t.text(work.name));
  if (!hasOptions(work)) return option;
  return {
    ...option,
    refusal: explain(context, work, workRefusal(campaign, work)),
    run: () => whichOne(talk, context, work),
  };
}

export async function standingOrder(talk: Talk, context: CampaignContext): Promise<void> {
  const { campaign, t, send, whyNot } = context;
  const { grades, shopRules } = campaign.content;
  const { standingFee: fee, room } = shopRules.stock;
  const now = campaign.shopState.standingOrder;
  talk.say(t("campaign.standing.about", { fee }), ...fridgeFacts(context));
  const upTo = await talk.number(
    t("plain.shop.up-to"),
    0,
    room,
    now?.upTo ?? Math.min(room, home(campaign).averageDemand * 2),
  );
  const option = (label: Spans, grade: string): Option => {
    const action = { type: "standingOrder", grade, upTo: upTo ?? 0 } as const;
    return { label, refusal: whyNot(action), run: () => send(shopAction(action)) };
  };
  const options = upTo
    ? grades.map((grade) => option(gradeLabel(context, grade, fee), grade.id))
    : [option(t("campaign.standing.stop"), now?.grade ?? shopRules.start.grade)];
  await talk.browse({ lines: [upTo ? t("plain.shop.grade") : ""], options });
}
