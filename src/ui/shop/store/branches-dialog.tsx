import { type ReactElement, useState } from "react";
import { shopAction } from "../../../engine/campaign/reduce.js";
import { home, type Market, ownStore } from "../../../engine/shop/state.js";
import { branches, branchIn, refundFor } from "../../../engine/shop/store/branches.js";
import { onMenu } from "../../../engine/shop/store/products.js";
import { STATS } from "../../../engine/shop/vocabulary.js";
import type { MenuItem } from "../../../text/menu-item.js";
import { profitFigure } from "../../../text/shop/figures.js";
import { managerOf } from "../../../text/shop/store.js";
import { cell, DOT, dim, joined } from "../../../text/spans.js";
import { useCampaign } from "../../campaign/context.js";
import { Confirm, Dialog } from "../../kit/dialog.js";
import { Line } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";

function BranchDialog({ market, onClose }: { market: Market; onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t, words, send, whyNot } = context;
  const [closing, setClosing] = useState(false);
  const { district } = market;
  const store = ownStore(market);
  const title = words.name("districts", district);
  if (closing) {
    const text = t("campaign.branch.close-text", {
      district: title,
      refundWon: refundFor(campaign, district),
    });
    const close = (): void => send(shopAction({ type: "closeBranch", district }));
    return (
      <Confirm
        title={title}
        text={text}
        yes={t("campaign.branch.close")}
        onYes={close}
        onNo={() => setClosing(false)}
      />
    );
  }
  const items = home(campaign).products.map(({ recipe }): MenuItem => {
    const product = onMenu(store, recipe);
    const action = { type: "branchMenu", district, recipe, sell: !product } as const;
    return {
      id: recipe,
      label: `${product ? "[x]" : "[ ]"} ${words.name("recipes", recipe)}`,
      right: product && t.won(product.price),
      refusal: whyNot(action),
      run: () => send(shopAction(action)),
    };
  });
  const { keeper, manager } = store;
  return (
    <Dialog title={title} width={74} onClose={onClose}>
      <Line
        text={managerOf(context, market)}
        right={manager && t("campaign.monthly", { wageWon: manager.wage })}
      />
      <Line
        text={
          keeper &&
          dim(
            joined(
              STATS.map((stat) => `${t(`stat.${stat}`)} ${Math.floor(keeper.stats[stat])}`),
              DOT,
            ),
          )
        }
      />
      <Line
        text={dim(t("campaign.branch.facts", { staff: store.staff.length, custom: store.averageDemand }))}
      />
      <Line />
      <Menu
        items={[...items, { id: "", label: t("campaign.branch.close"), run: () => setClosing(true) }]}
        rows={10}
      />
    </Dialog>
  );
}

export function BranchesDialog({ onClose }: { onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t, words } = context;
  const [district, setDistrict] = useState("");
  const market = branchIn(campaign, district);
  if (market) return <BranchDialog market={market} onClose={() => setDistrict("")} />;
  const items = branches(campaign).map((branch): MenuItem => {
    const yesterday = campaign.shopState.report?.branches.find((each) => each.district === branch.district);
    return {
      id: branch.district,
      label: [cell(words.name("districts", branch.district), 17), managerOf(context, branch)],
      right: yesterday && profitFigure(yesterday.profit, t.wonShort),
      run: () => setDistrict(branch.district),
    };
  });
  return (
    <Dialog title={t("desk.branches")} width={74} onClose={onClose}>
      <Menu items={items} rows={12} initial={district} />
    </Dialog>
  );
}
