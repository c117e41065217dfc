import { type ReactElement, useState } from "react";
import { shopAction } from "../../../engine/campaign/reduce.js";
import type { Work } from "../../../engine/shop/content.js";
import { home } from "../../../engine/shop/state.js";
import { cycle } from "../../../text/cycle.js";
import type { MenuItem } from "../../../text/menu-item.js";
import { errandItem } from "../../../text/shop/errands.js";
import { fridgeFacts, gradeLabel } from "../../../text/shop/store.js";
import { bold, dim, gold, type Spans } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { Dialog } from "../../kit/dialog.js";
import { Line, Prose } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import { ErrandDetail } from "../day/errand-detail.js";

const AMOUNTS = [25, 50, 75, 100, 125, 150, 200, 250, 300, 400, 500, 700, 900];

/** Goes round, so that a click on the key can reach every amount. */
function useAmount(near: number): [number, (by: -1 | 1) => void] {
  const [amount, setAmount] = useState(AMOUNTS.find((each) => each >= near) ?? near);
  return [amount, (by) => setAmount(cycle(AMOUNTS, amount, by))];
}

function Fridge({ amount, label }: { amount: number; label: string }): ReactElement {
  const context = useCampaign();
  const { t } = context;
  const [stock, price] = fridgeFacts(context);
  return (
    <>
      <Line text={dim(stock)} right={dim(price)} />
      <Line />
      <Line text={[label, "  ", gold("◀ "), bold(t("campaign.chickens", { amount })), gold(" ▶")]} />
      <Line />
    </>
  );
}

export function OrderDialog({ work, onClose }: { work: Work; onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t } = context;
  const { grades, shopRules } = campaign.content;
  const [amount, adjust] = useAmount(
    campaign.shopState.cash > 0 ? home(campaign).averageDemand * 3 : shopRules.stock.credit,
  );
  const about = t("campaign.order.about", {
    haggle: shopRules.stock.haggle,
    credit: shopRules.stock.credit,
    fresh: shopRules.stock.freshDays,
  });
  const items = grades.map((grade) => ({
    ...errandItem(
      context,
      work,
      { type: "work", work: work.id, grade: grade.id, amount },
      gradeLabel(context, grade, 0),
    ),
    id: grade.id,
    about,
    adjust,
  }));
  return (
    <Dialog title={t.text(work.name)} width={74} onClose={onClose}>
      <Fridge amount={amount} label={t("campaign.order.amount")} />
      <Menu
        items={items}
        rows={6}
        initial={shopRules.start.grade}
        verb={t("campaign.key.order")}
        detail={(item) => (
          <>
            <Line />
            <ErrandDetail item={item} rows={4} />
          </>
        )}
      />
    </Dialog>
  );
}

export function StandingOrderDialog({ onClose }: { onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t, send, whyNot } = context;
  const { grades, shopRules } = campaign.content;
  const { standingOrder } = campaign.shopState;
  const [amount, adjust] = useAmount(standingOrder?.upTo ?? home(campaign).averageDemand * 2);
  const item = (id: string, label: Spans, grade: string, upTo: number): MenuItem => ({
    id,
    label,
    adjust,
    refusal: whyNot({ type: "standingOrder", grade, upTo }),
    run() {
      send(shopAction({ type: "standingOrder", grade, upTo }));
      onClose();
    },
  });
  const items = grades.map((grade) =>
    item(grade.id, gradeLabel(context, grade, shopRules.stock.standingFee), grade.id, amount),
  );
  return (
    <Dialog title={t("desk.standingOrder")} width={74} onClose={onClose}>
      <Fridge amount={amount} label={t("campaign.standing.amount")} />
      <Menu
        items={
          standingOrder ? [...items, item("", t("campaign.standing.stop"), standingOrder.grade, 0)] : items
        }
        rows={7}
        initial={standingOrder?.grade ?? shopRules.start.grade}
      />
      <Line />
      <Prose text={t("campaign.standing.about", { fee: shopRules.stock.standingFee })} colour={THEME.dim} />
    </Dialog>
  );
}
