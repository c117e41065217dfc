// Branches win no year, but they pay for the winter's campaign.

import type { ShopAction } from "../../../engine/shop/actions.js";
import { daysLeft } from "../../../engine/shop/calendar.js";
import { branches, freeDistricts, refundFor, unmanaged } from "../../../engine/shop/store/branches.js";
import type { Appraiser } from "../appraise.js";
import { CUSHION, errandFor, type Ways } from "../errands.js";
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
    if (unmanaged(campaign).length > 0 || left < content.shopRules.year.judgedDays + SETTLING_IN * 2)
      return [];
    // The backer's answer costs lead in the judged days.
    const lead = (shopState.lately.revenue * content.shopRules.backing.perBranch) / 100;
    const noticed = lead * content.shopRules.year.judgedDays * this.pace;
    return freeDistricts(campaign)
      .filter(({ deposit }) => shopState.cash > deposit + CUSHION * 4)
      .map(({ id, deposit }) => ({
        errand: errandFor(work, { district: id }),
        worth: this.profitIn(appraiser, id) * (left - SETTLING_IN * 2) - deposit - noticed,
      }));
  };

  /** Near the end, what comes back of a deposit is more than the branch has time to earn. */
  close(appraiser: Appraiser): ShopAction | undefined {
    const { campaign } = appraiser;
    const left = daysLeft(campaign);
    const sold = branches(campaign).find(
      ({ district }) => refundFor(campaign, district) > (this.trials.get(district)?.profit ?? 0) * left,
    );
    return sold && { type: "closeBranch", district: sold.district };
  }
}
