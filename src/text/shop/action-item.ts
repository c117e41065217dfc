import { shopAction } from "../../engine/campaign/reduce.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import type { CampaignContext } from "../campaign/context.js";

/** The part of a menu's item that sends an action, or says why it cannot. */
export function actionItem(
  { send, whyNot }: CampaignContext,
  action: ShopAction,
): { refusal: string | undefined; run(): void } {
  return { refusal: whyNot(action), run: () => send(shopAction(action)) };
}
