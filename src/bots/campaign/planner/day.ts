// The planner's day: the set of tasks that earns most within its hours and its strength.
import { shopAction } from "../../../engine/campaign/reduce.js";
import type { Campaign, CampaignAction } from "../../../engine/campaign/types.js";
import { isAtLeast, tirednessAt } from "../../../engine/shop/owner/owner.js";
import { workRefusal } from "../../../engine/shop/owner/work.js";
import { errandFor, type Task } from "../errands.js";

/** Tasks weighed against each other; every set of them is tried. */
const SHORTLIST = 10;
/** Won for a point of fatigue that is carried into tomorrow, and for ending the day tired. */
const CARRIED = 1500;
const TIRED = 40_000;

export function bestSet(campaign: Campaign, tasks: readonly Task[]): Task[] {
  const { content, shopState } = campaign;
  const list = tasks.slice(0, SHORTLIST);
  let top = { score: Number.NEGATIVE_INFINITY, taken: 0 };
  const search = (from: number, taken: number, hours: number, fatigue: number, worth: number): void => {
    const tonight = Math.max(0, fatigue - hours * content.shopRules.day.sleep);
    const tiredness = tirednessAt(campaign, tonight);
    if (taken !== 0 && (isAtLeast(tiredness, "danger") || tirednessAt(campaign, fatigue) === "fainted"))
      return;
    const score = worth - tonight * CARRIED - (tiredness === "fresh" ? 0 : TIRED);
    if (score > top.score) top = { score, taken };
    for (let index = from; index < list.length; index++) {
      const task = list[index] as Task;
      if (task.hours <= hours)
        search(
          index + 1,
          taken | (1 << index),
          hours - task.hours,
          fatigue + task.fatigue,
          worth + task.worth,
        );
    }
  };
  search(0, 0, shopState.hours, shopState.fatigue, 0);
  return list.filter((_, index) => top.taken & (1 << index));
}

/** An hour that would be slept tonight anyway, taken now so that the next check is not made at half strength. */
export function napBefore(campaign: Campaign, hoursOfWork: number): CampaignAction | undefined {
  const { content, shopState } = campaign;
  if (!isAtLeast(tirednessAt(campaign, shopState.fatigue), "weak")) return undefined;
  const nap = content.work.find(({ kind }) => kind === "rest");
  if (!nap || shopState.hours - nap.hours < hoursOfWork || workRefusal(campaign, nap)) return undefined;
  return shopAction(errandFor(nap));
}
