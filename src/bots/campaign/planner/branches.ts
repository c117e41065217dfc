// A branch earns its own profit, and counts in the standings as a rival's outlet does.

import type { ShopAction } from "../../../engine/shop/actions.js";
import { daysLeft, yearOf } from "../../../engine/shop/calendar.js";
import { branches, freeDistricts, unmanaged } from "../../../engine/shop/store/branches.js";
import type { Appraiser } from "../appraise.js";
import { CUSHION, errandFor, type Ways } from "../errands.js";
import { savedForSites } from "../sites.js";
import { branchProfit } from "./trials.js";

/** Days until a new branch has a manager and a name. */
const SETTLING_IN = 30;
/** Days for which a district's trial is trusted. */
const TRIAL_KEEPS = 60;

export class Branches {
  private readonly trials = new Map<string, { profit: number; day: number }>();

  /** `pace` is the won that it expects to pay for a won of lead, once a branch has filled its purse. */
  constructor(private readonly pace: number) {}

  private profitIn({ campaign }: Appraiser, district: string): number {
    const { day } = campaign.shopState;
    const last = this.trials.get(district);
    const trial =
      last && day - last.day < TRIAL_KEEPS ? last : { profit: branchProfit(campaign, district), day };
    this.trials.set(district, trial);
    return trial.profit;
  }

  readonly open: Ways = (appraiser, work) => {
    const { campaign } = appraiser;
    const { content, shopState } = campaign;
    const left = daysLeft(campaign);
    if (unmanaged(campaign).length > 0 || left < SETTLING_IN * 2) return [];
    const lead = (shopState.lately.revenue * content.shopRules.backing.outletCounts) / 100;
    const counted = lead * Math.min(left, yearOf(campaign).judgedDays) * this.pace;
    return freeDistricts(campaign)
      .filter(({ deposit }) => shopState.cash > deposit + savedForSites(campaign) + CUSHION * 4)
      .map(({ id, deposit }) => ({
        errand: errandFor(work, { district: id }),
        worth: this.profitIn(appraiser, id) * (left - SETTLING_IN * 2) - deposit + counted,
      }));
  };

  /** A year that ends in debt is lost, so half a deposit is worth more than a branch. */
  close(appraiser: Appraiser): ShopAction | undefined {
    const { campaign } = appraiser;
    const sold = campaign.shopState.cash < 0 ? branches(campaign).at(-1) : undefined;
    return sold && { type: "closeBranch", district: sold.district };
  }
}
