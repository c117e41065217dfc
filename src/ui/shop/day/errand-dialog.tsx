import type { ReactElement } from "react";
import { entry } from "../../../engine/entries.js";
import type { Errand } from "../../../engine/shop/actions.js";
import type { Recipe, Work } from "../../../engine/shop/content.js";
import { errandsOf } from "../../../engine/shop/legal.js";
import { known } from "../../../engine/shop/store/products.js";
import { cell, dim } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { type Running, useRunning } from "../../campaign/context.js";
import { Dialog } from "../../kit/dialog.js";
import { Line, Prose } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import { ErrandDetail, type ErrandItem, errandItem } from "./errand-detail.js";

const NAME_WIDTH = 22;

export function recipeFacts({ t }: Running, { about, category, price, extras, time }: Recipe): string {
  return `${t.text(about)}\n${t("campaign.recipe-facts", { category: t(`category.${category}`), priceWon: price, extrasWon: extras, time })}`;
}

export function describe(
  running: Running,
  work: Work,
  { stat, recipe, district }: Errand,
): [name: string, note: string, about: string] {
  const { campaign, t } = running;
  const { content, shopState } = campaign;
  if (stat)
    return [
      t(`stat.${stat}`),
      t("campaign.stat-exp", { stat: shopState.stats[stat], exp: shopState.exp[stat] }),
      t(`stat.${stat}.about`),
    ];
  if (recipe !== undefined) {
    const found = entry(content.recipes, recipe);
    const mastery = known(campaign).find((each) => each.recipe === recipe)?.mastery ?? 0;
    return [t.text(found.name), t("campaign.mastery", { mastery }), recipeFacts(running, found)];
  }
  if (district !== undefined) {
    const { name, about, people, rent } = entry(content.districts, district);
    const rentWon = (content.shopRules.money.rent * rent) / 100;
    return [
      t.text(name),
      t("campaign.people", { people }),
      `${t.text(about)}\n${t("campaign.branch-terms", { rentWon })}`,
    ];
  }
  return [t("campaign.new-recipe"), `${shopState.progress.recipe}%`, t.text(work.about)];
}

/** For work that needs to be told which: a stat, a recipe or a district. */
export function ErrandDialog({ work, onClose }: { work: Work; onClose(): void }): ReactElement {
  const running = useRunning();
  const { campaign, t } = running;
  const items = errandsOf(campaign, work).map((errand): ErrandItem => {
    const [name, note, about] = describe(running, work, errand);
    return { ...errandItem(running, work, errand, [cell(name, NAME_WIDTH), dim(note)]), about };
  });
  return (
    <Dialog title={t.text(work.name)} width={74} onClose={onClose}>
      {items.length === 0 && (
        <Prose text={t.unchecked(`campaign.none-to-${work.does}`)} colour={THEME.warn} />
      )}
      <Menu
        items={items}
        rows={10}
        detail={(item) => (
          <>
            <Line />
            <ErrandDetail item={item} rows={5} />
          </>
        )}
      />
    </Dialog>
  );
}
