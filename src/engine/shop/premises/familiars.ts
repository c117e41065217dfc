// The few regulars whom the owner knows by name. They ask for dishes, and those who get them become friends.
import { entry } from "../../entries.js";
import { pick, pickWeighted } from "../../random.js";
import { draftCustomers, regularsOf, sameName } from "../market/customers.js";
import { home, homeMarket, PLAYER, type Shop, type ShopDraft } from "../state.js";
import { known, onSale } from "../store/products.js";
import type { Familiar } from "./state.js";

/** How many times likelier to ask each heart makes one. */
const WARMTH = 3;

export function friendsOf({ shopState }: Shop): Familiar[] {
  return shopState.premises.familiars.filter(({ friendship }) => friendship !== undefined);
}

const isOnSale = (shop: Shop, recipe: string): boolean =>
  onSale(home(shop)).some((product) => product.recipe === recipe);

function meetOne(shop: ShopDraft): void {
  const { content, shopState } = shop;
  const { premises, streams } = shopState;
  if (premises.familiars.length - friendsOf(shop).length >= content.premisesRules.regulars.known) return;
  const strangers = regularsOf(homeMarket(shop), home(shop)).filter(
    ({ name }) => !premises.familiars.some((other) => sameName(other.name, name)),
  );
  const met = pick(streams.people, strangers);
  const liked = known(shop).filter(({ recipe }) => entry(content.recipes, recipe).category === met?.likes);
  const dish = pick(streams.people, liked.length > 0 ? liked : known(shop))?.recipe;
  if (met && dish !== undefined)
    premises.familiars = [...premises.familiars, { name: met.name, dish, hearts: 0 }];
}

/** One asks at a time, for something that is known and not on sale: their own dish if it is such. */
function askOne(shop: ShopDraft): void {
  const { content, shopState, log } = shop;
  const { premises, streams } = shopState;
  const rules = content.premisesRules.regulars;
  if (premises.familiars.some(({ request }) => request) || friendsOf(shop).length >= rules.friends) return;
  const asker = pickWeighted(streams.people, premises.familiars, ({ friendship, hearts }) =>
    friendship === undefined ? 1 + hearts * WARMTH : 0,
  );
  const missed = known(shop)
    .map(({ recipe }) => recipe)
    .filter((recipe) => !isOnSale(shop, recipe));
  const recipe = asker && (missed.includes(asker.dish) ? asker.dish : pick(streams.people, missed));
  if (!asker || recipe === undefined) return;
  const request = { recipe, until: shopState.day + rules.days - 1 };
  premises.familiars = premises.familiars.map((each) => (each === asker ? { ...each, request } : each));
  log.push({ type: "person", what: "requestMade", name: asker.name, recipe });
}

export function familiarsMonday(shop: ShopDraft): void {
  if (shop.shopState.day < shop.content.premisesRules.regulars.from) return;
  meetOne(shop);
  askOne(shop);
}

function pleased(shop: ShopDraft, familiar: Familiar, recipe: string): Familiar {
  const { content, shopState, log } = shop;
  const hearts = familiar.hearts + 1;
  const taken = friendsOf(shop).map(({ friendship }) => friendship);
  const friendship =
    hearts >= content.premisesRules.regulars.hearts
      ? pick(
          shopState.streams.people,
          content.friendships.filter(({ id }) => !taken.includes(id)),
        )?.id
      : undefined;
  log.push({
    type: "person",
    what: friendship === undefined ? "requestMet" : "friendMade",
    name: familiar.name,
    recipe,
  });
  return { ...familiar, hearts, ...(friendship !== undefined && { friendship }) };
}

/** A request that runs out costs a heart, and one who has none is a stranger again. A friend never goes elsewhere. */
export function familiarsEvening(shop: ShopDraft, wasOpen: boolean): void {
  const { premises, day } = shop.shopState;
  premises.familiars = premises.familiars.flatMap((familiar) => {
    const { request, ...rest } = familiar;
    if (request && wasOpen && isOnSale(shop, request.recipe)) return [pleased(shop, rest, request.recipe)];
    if (!request || day < request.until) return [familiar];
    return rest.hearts > 0 ? [{ ...rest, hearts: rest.hearts - 1 }] : [];
  });
  const market = homeMarket(shop);
  for (const { name } of friendsOf(shop)) {
    const at = market.customers.findIndex(
      (customer) => sameName(customer.name, name) && customer.regularOf !== PLAYER,
    );
    if (at >= 0) draftCustomers(market);
    const strayed = market.customers[at];
    if (strayed) strayed.regularOf = PLAYER;
  }
}
