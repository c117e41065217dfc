import type { Span } from "../../numbers.js";
import { pick, randomInt } from "../../random.js";
import { tableOf } from "../../records.js";
import { drawName } from "../market/customers.js";
import { ownStore, type ShopDraft } from "../state.js";
import { unmanaged } from "../store/branches.js";
import { STATS } from "../vocabulary.js";
import { drawLife } from "./people.js";

export interface ManagerOffer {
  /** Each stat is drawn from this. */
  stats: Span;
  /** Won a month. */
  wage: number;
  strategy?: string | undefined;
}

export function hireManager(shop: ShopDraft, { stats, wage, strategy }: ManagerOffer): void {
  const [market] = unmanaged(shop);
  const stream = shop.shopState.streams.people;
  const style = strategy ?? pick(stream, shop.content.strategies)?.id;
  if (!market || style === undefined) return;
  const store = ownStore(market);
  store.keeper = {
    strategy: style,
    stats: tableOf(STATS, () => randomInt(stream, stats.min, stats.max)),
    grudges: [],
    plans: [],
  };
  store.manager = { name: drawName(shop, []), wage, life: drawLife(shop, stream, true) };
  shop.log.push({ type: "managerHired", district: market.district, name: store.manager.name });
}
