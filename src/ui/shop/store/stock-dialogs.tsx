import { type ReactElement, useState } from "react";
import { signed } from "../../../content/translator.js";
import { shopAction } from "../../../engine/campaign/reduce.js";
import type { Grade, Work } from "../../../engine/shop/content.js";
import { home } from "../../../engine/shop/state.js";
import { marketPrice, stockOf, unitPrice } from "../../../engine/shop/store/stock.js";
import { cycle } from "../../../text/cycle.js";
import { bold, cell, dim, gold, type Spans } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { type Running, useRunning } from "../../campaign/context.js";
import { Dialog } from "../../kit/dialog.js";
import { Line, Prose } from "../../kit/line.js";
import { Menu, type MenuItem } from "../../kit/menu.js";
import { ErrandDetail, errandItem } from "../day/errand-detail.js";

const AMOUNTS = [25, 50, 75, 100, 125, 150, 200, 250, 300, 400, 500, 700, 900];

/** Goes round, so that a click on the key can reach every amount. */
function useAmount(near: number): [number, (by: -1 | 1) => void] {
  const [amount, setAmount] = useState(AMOUNTS.find((each) => each >= near) ?? near);
  return [amount, (by) => setAmount(cycle(AMOUNTS, amount, by))];
}

export function gradeLabel({ campaign, t }: Running, { id, name, quality }: Grade, fee: number): Spans {
  const eachWon = unitPrice(campaign, home(campaign), id, fee);
  return [cell(t.text(name), 12), dim(t("campaign.grade", { quality, eachWon }))];
}

export function fridgeFacts({ campaign, t }: Running): [stock: string, price: string] {
  const store = home(campaign);
  const price = marketPrice(campaign);
  const off = signed(Math.round((price / campaign.content.shopRules.stock.price - 1) * 100));
  return [
    t("campaign.fridge", { stock: stockOf(store), custom: store.custom }),
    t("campaign.market-price", { priceWon: price, off }),
  ];
}

function Fridge({ amount, label }: { amount: number; label: string }): ReactElement {
  const running = useRunning();
  const { t } = running;
  const [stock, price] = fridgeFacts(running);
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
  const running = useRunning();
  const { campaign, t } = running;
  const { grades, shopRules } = campaign.content;
  const [amount, adjust] = useAmount(
    campaign.shopState.cash > 0 ? home(campaign).custom * 3 : shopRules.stock.credit,
  );
  const about = t("campaign.order.about", {
    haggle: shopRules.stock.haggle,
    credit: shopRules.stock.credit,
    fresh: shopRules.stock.freshDays,
  });
  const items = grades.map((grade) => ({
    ...errandItem(
      running,
      work,
      { type: "work", work: work.id, grade: grade.id, amount },
      gradeLabel(running, grade, 0),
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
  const running = useRunning();
  const { campaign, t, send, whyNot } = running;
  const { grades, shopRules } = campaign.content;
  const { standingOrder } = campaign.shopState;
  const [amount, adjust] = useAmount(standingOrder?.upTo ?? home(campaign).custom * 2);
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
    item(grade.id, gradeLabel(running, grade, shopRules.stock.standingFee), grade.id, amount),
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
