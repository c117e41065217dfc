// The dealer, who comes round with a few fittings at a time.
import { pickWeighted } from "../../random.js";
import type { Shop, ShopDraft } from "../state.js";
import type { Fitting } from "./content.js";
import { payForPurchase } from "./fittings.js";
import { clash, fitted, shopRank } from "./places.js";

export function dealerHasCome({ content, shopState }: Shop): boolean {
  return shopState.day >= content.premisesRules.dealer.from;
}

/** Days until the next round. It is never 0: today's has been. */
export function daysToDealer({ content, shopState }: Shop): number {
  const { from, every } = content.premisesRules.dealer;
  return shopState.day < from ? from - shopState.day : every - ((shopState.day - from) % every);
}

/** Won: it doubles with each call between two rounds. */
export function callPrice({ content, shopState }: Shop): number {
  let won = content.premisesRules.dealer.call;
  for (let call = 0; call < shopState.premises.calls; call++) won *= 2;
  return won;
}

/** He brings what is near the shop's means, and more of what goes with what it has. */
function weightOf(shop: Shop, fitting: Fitting): number {
  const { means, kin, barred } = shop.content.premisesRules.dealer;
  const within = Math.max(1, shop.shopState.lately.revenue) * means;
  const apart = Math.max(fitting.price / within, within / Math.max(1, fitting.price));
  const owned = fitted(shop);
  const matches = fitting.style !== undefined && owned.some(({ style }) => style === fitting.style);
  const suits = owned.some((other) => clash(other, fitting)) ? barred : matches ? kin : 100;
  return suits / apart;
}

/** Replaces every offer but the one that is held, with none that he has just shown. */
export function dealOffers(shop: ShopDraft): void {
  const { content, shopState } = shop;
  const { premises } = shopState;
  const rank = shopRank(shop);
  const open = content.fittings.filter(
    ({ id, lease, rank: needed }) =>
      !lease && needed <= rank && !premises.fittings.includes(id) && !premises.offers.includes(id),
  );
  const offers = premises.held === undefined ? [] : [premises.held];
  while (offers.length < content.premisesRules.dealer.offers) {
    const drawn = pickWeighted(shopState.streams.finds, open, (each) =>
      offers.includes(each.id) ? 0 : weightOf(shop, each),
    );
    if (!drawn) break;
    offers.push(drawn.id);
  }
  shop.log.push({ type: "dealerCame", offers: offers.filter((id) => id !== premises.held) });
  premises.offers = offers;
}

export function callDealer(shop: ShopDraft): void {
  payForPurchase(shop, callPrice(shop));
  shop.shopState.premises.calls++;
  dealOffers(shop);
}

export function dealerMorning(shop: ShopDraft): void {
  if (!dealerHasCome(shop) || daysToDealer(shop) !== shop.content.premisesRules.dealer.every) return;
  shop.shopState.premises.calls = 0;
  dealOffers(shop);
}
