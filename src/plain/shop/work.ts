import { shopAction } from "../../engine/campaign/reduce.js";
import type { Errand } from "../../engine/shop/actions.js";
import type { Work } from "../../engine/shop/content.js";
import { errandsOf } from "../../engine/shop/legal.js";
import { workRefusal } from "../../engine/shop/owner/work.js";
import { home } from "../../engine/shop/state.js";
import type { Spans } from "../../text/spans.js";
import type { Running } from "../../ui/campaign/context.js";
import { errandFacts, errandItem, explain } from "../../ui/shop/day/errand-detail.js";
import { describe } from "../../ui/shop/day/errand-dialog.js";
import { hasOptions } from "../../ui/shop/day/today-panel.js";
import { fridgeFacts, gradeLabel } from "../../ui/shop/store/stock-dialogs.js";
import { WIDE } from "../spoken.js";
import type { Option, Talk } from "../talk.js";

export function errandOption(
  running: Running,
  work: Work,
  errand: Errand,
  label: Spans,
  about?: string,
): Option {
  const item = errandItem(running, work, errand, label);
  return {
    ...item,
    details: () => [about ?? item.about, ...(item.refusal ? [] : errandFacts(running, item, WIDE))],
  };
}

async function order(talk: Talk, running: Running, work: Work): Promise<void> {
  const { campaign, t } = running;
  const { grades, shopRules } = campaign.content;
  talk.say(...fridgeFacts(running));
  const amount = await talk.number(t("plain.shop.how-many"), 1, shopRules.stock.room);
  if (amount === undefined) return;
  const options = grades.map((grade) =>
    errandOption(
      running,
      work,
      { type: "work", work: work.id, grade: grade.id, amount },
      gradeLabel(running, grade, 0),
    ),
  );
  await talk.browse({ lines: [t("plain.shop.grade")], options });
}

function whichOne(talk: Talk, running: Running, work: Work): Promise<unknown> {
  const { campaign, t } = running;
  if (work.does === "order") return order(talk, running, work);
  const options = errandsOf(campaign, work).map((errand) => {
    const [name, note, about] = describe(running, work, errand);
    return errandOption(running, work, errand, [name, " · ", note], about);
  });
  return talk.browse({
    lines: [t.text(work.name), options.length === 0 && t.unchecked(`campaign.none-to-${work.does}`)],
    options,
  });
}

export function workOption(talk: Talk, running: Running, work: Work): Option {
  const { campaign, t } = running;
  const option = errandOption(running, work, { type: "work", work: work.id }, t.text(work.name));
  if (!hasOptions(work)) return option;
  return {
    ...option,
    refusal: explain(running, work, workRefusal(campaign, work)),
    run: () => whichOne(talk, running, work),
  };
}

export async function standingOrder(talk: Talk, running: Running): Promise<void> {
  const { campaign, t, send, whyNot } = running;
  const { grades, shopRules } = campaign.content;
  const { standingFee: fee, room } = shopRules.stock;
  const now = campaign.shopState.standingOrder;
  talk.say(t("campaign.standing.about", { fee }), ...fridgeFacts(running));
  const upTo = await talk.number(
    t("plain.shop.up-to"),
    0,
    room,
    now?.upTo ?? Math.min(room, home(campaign).custom * 2),
  );
  const option = (label: Spans, grade: string): Option => {
    const action = { type: "standingOrder", grade, upTo: upTo ?? 0 } as const;
    return { label, refusal: whyNot(action), run: () => send(shopAction(action)) };
  };
  const options = upTo
    ? grades.map((grade) => option(gradeLabel(running, grade, fee), grade.id))
    : [option(t("campaign.standing.stop"), now?.grade ?? shopRules.start.grade)];
  await talk.browse({ lines: [upTo ? t("plain.shop.grade") : ""], options });
}
