// What the premises and their people do each morning and evening.
import { applyEffects } from "../../terms.js";
import { dayOfWeek } from "../calendar.js";
import { applyToStore, SHOP_EFFECTS } from "../effects.js";
import { home, ownStore, type ShopDraft } from "../state.js";
import { isOpen } from "../store/store.js";
import { dealerMorning } from "./dealer.js";
import { familiarsEvening, familiarsMonday } from "./familiars.js";
import { peopleEvening } from "./people.js";
import { eachPower, refreshPowers } from "./powers.js";

/** Once the day's board is known, and before stock is ordered for it. */
export function premisesMorning(shop: ShopDraft): void {
  dealerMorning(shop);
  if (dayOfWeek(shop.shopState.day) === 0) familiarsMonday(shop);
  refreshPowers(shop);
}

/** Before the day's trade, so that what it costs or brings is in the day's books. */
export function premisesEvening(shop: ShopDraft): void {
  for (const market of shop.shopState.markets) {
    const store = ownStore(market);
    if (!isOpen(shop, store)) continue;
    eachPower(shop, market, ({ daily }, times) => {
      for (let time = 0; time < times && daily.length > 0; time++) {
        if (store === home(shop)) applyEffects(SHOP_EFFECTS, { ...shop, store, cast: {} }, daily);
        else applyToStore(shop, store, daily);
      }
    });
    peopleEvening(shop, market);
  }
  familiarsEvening(shop, isOpen(shop, home(shop)));
}
