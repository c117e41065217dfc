import { clamp } from "../numbers.js";
import { shuffled } from "../random.js";
import { entriesOf } from "../records.js";
import { applyEffects, type Effects, type Terms } from "../terms.js";
import type { Cast } from "./cast.js";
import { draftCustomers, sameName } from "./market/customers.js";
import { changeFatigue, changeMood, changeStat, gainExp } from "./owner/owner.js";
import { advanceLine } from "./owner/research.js";
import { giveFitting } from "./premises/fittings.js";
import { hireManager, type ManagerOffer } from "./premises/managers.js";
import { grown } from "./premises/people.js";
import { home, homeMarket, PLAYER, purseOf, type ShopDraft, type Store } from "./state.js";
import { addModifier, type Timed } from "./store/modifiers.js";
import { changeMastery, discover, learn } from "./store/products.js";
import { drawPartTimer, letGo, staffRefusal, takeOn } from "./store/staff.js";
import { addStock, cullStock, takeStock } from "./store/stock.js";
import { changeAwareness } from "./store/store.js";
import type { Line, Stat } from "./vocabulary.js";
import { bottleSauce } from "./week/special.js";

/** What can happen to any store: the player's, a branch or a rival's. */
export interface StoreEffects {
  cash: number;
  stock: number;
  /** The percent thrown out of the stock that is old, or dangerous. The rest is sound again. */
  cullOld: number;
  cullDangerous: number;
  hygiene: number;
  fryer: number;
  awareness: number;
  modifier: Timed[];
}

export interface ShopEffects extends StoreEffects {
  hours: number;
  fatigue: number;
  happiness: number;
  exp: Partial<Record<Stat, number>>;
  stat: Partial<Record<Stat, number>>;
  regulars: number;
  recipe: string;
  randomRecipe: true;
  copyRecipe: true;
  mastery: number;
  research: Partial<Record<Line, number>>;
  staff: "join" | "leave";
  /** Days of growth for the event's part-timer. */
  growth: number;
  fitting: string;
  manager: ManagerOffer;
  rival: Effects<StoreEffects>;
  /** A jar of this dish trait, to add to a recipe. */
  sauce: string;
  technique: string;
}

type AtStore = ShopDraft & { store: Store };
export type EffectTarget = AtStore & { cast: Cast };

const STORE_EFFECTS: Terms<AtStore, StoreEffects, void> = {
  cash(at, won) {
    purseOf(at, at.store).cash += won;
    at.store.ledger.other += won;
  },
  stock(at, amount) {
    if (amount < 0) at.store.ledger.other -= takeStock(at.store, -amount);
    else addStock(at, at.store, at.content.shopRules.start.grade, amount, 0);
  },
  cullOld: (at, percent) => cullStock(at, at.store, at.content.shopRules.stock.oldAfter, percent),
  cullDangerous: (at, percent) => cullStock(at, at.store, at.content.shopRules.stock.dangerAfter, percent),
  hygiene({ store }, by) {
    store.hygiene = clamp(store.hygiene + by, 0, 100);
  },
  fryer({ store }, by) {
    store.fryer = clamp(store.fryer + by, 0, 100);
  },
  awareness: ({ store }, by) => changeAwareness(store, by),
  modifier(at, modifiers) {
    for (const timed of modifiers) addModifier(at, at.store, timed);
  },
};

/** For a store with no owner to tire or teach: the effects that are not a store's are passed over. */
export function applyToStore(shop: ShopDraft, store: Store, effects: Effects<ShopEffects> | undefined): void {
  const own = effects?.map((effect) =>
    Object.fromEntries(Object.entries(effect).filter(([term]) => term in STORE_EFFECTS)),
  );
  applyEffects(STORE_EFFECTS, { ...shop, store }, own);
}

/** The event's own regular is the first to be won or lost. */
function changeRegulars(shop: EffectTarget, by: number): void {
  const named = shop.cast.regular;
  draftCustomers(homeMarket(shop));
  const open = homeMarket(shop).customers.filter(({ regularOf }) => (regularOf === PLAYER) === by < 0);
  const order = shuffled(shop.shopState.streams.people, open);
  if (named) order.sort((a, b) => Number(sameName(b.name, named)) - Number(sameName(a.name, named)));
  for (const customer of order.slice(0, Math.abs(by))) {
    if (by > 0) customer.regularOf = PLAYER;
    else customer.regularOf = null;
  }
}

export const SHOP_EFFECTS: Terms<EffectTarget, ShopEffects, void> = {
  ...STORE_EFFECTS,
  hours({ content, shopState }, by) {
    shopState.hours = clamp(shopState.hours + by, 0, content.shopRules.day.hours);
  },
  fatigue: changeFatigue,
  happiness: changeMood,
  exp(shop, amounts) {
    for (const [stat, by] of entriesOf(amounts)) gainExp(shop, stat, by);
  },
  stat(shop, amounts) {
    for (const [stat, by] of entriesOf(amounts)) changeStat(shop, stat, by);
  },
  regulars: changeRegulars,
  recipe: (shop, id) => learn(shop, id, shop.content.shopRules.research.foundMastery),
  randomRecipe: discover,
  copyRecipe(shop) {
    if (shop.cast.recipe !== undefined) learn(shop, shop.cast.recipe, 0);
  },
  mastery: (shop, by) => changeMastery(shop, shop.cast.product ?? "", by),
  research(shop, amounts) {
    for (const [line, by] of entriesOf(amounts)) advanceLine(shop, line, by);
  },
  staff(shop, change) {
    const named = shop.cast.staff;
    const index = home(shop).staff.findIndex(({ name }) => named && sameName(name, named));
    if (change === "leave" && index >= 0) letGo(shop, index);
    if (change === "join" && !staffRefusal(shop)) takeOn(shop, drawPartTimer(shop, home(shop)));
  },
  growth(shop, days) {
    const [store, named] = [home(shop), shop.cast.staff];
    store.staff = store.staff.map((each) =>
      named && sameName(each.name, named) ? grown(shop, homeMarket(shop), each, days) : each,
    );
  },
  fitting: giveFitting,
  manager: hireManager,
  sauce: bottleSauce,
  technique({ shopState, log }, technique) {
    if (shopState.techniques.includes(technique)) return;
    shopState.techniques = [...shopState.techniques, technique];
    log.push({ type: "techniqueLearned", technique });
  },
  rival(shop, effects) {
    const store = homeMarket(shop).stores.find(({ owner }) => owner === shop.cast.rival);
    if (store) applyToStore(shop, store, effects);
  },
};
