import { type Refusal, refuse } from "../../game.js";
import { randomInt } from "../../random.js";
import { drawName } from "../market/customers.js";
import { drawLife, traitFactor, WAGE_STEP } from "../premises/people.js";
import { home, type PartTimer, type Shop, type ShopDraft, type Store } from "../state.js";
import { modifier } from "./modifiers.js";

/** Better help asks for more, give or take: some applicants are bargains. */
export function drawPartTimer(shop: ShopDraft, store: Store): PartTimer {
  const { relief: span, baseWage, wagePerRelief, wageSpread } = shop.content.shopRules.staff;
  const stream = shop.shopState.streams.people;
  const relief = randomInt(stream, span.min, span.max);
  const asked = baseWage + relief * wagePerRelief + randomInt(stream, -wageSpread, wageSpread);
  const name = drawName(shop, [...store.staff, ...shop.shopState.applicants]);
  const life = store === home(shop) ? drawLife(shop, stream, false) : undefined;
  const wage = asked * (life ? traitFactor(shop, life, "wage") : 1);
  return { name, relief, wage: Math.max(0, Math.round(wage / WAGE_STEP)) * WAGE_STEP, ...(life && { life }) };
}

export function staffPlaces(shop: Shop): number {
  return shop.content.shopRules.staff.most + modifier(home(shop), "staffPlaces");
}

export function staffRefusal(shop: Shop): Refusal | undefined {
  const most = staffPlaces(shop);
  return home(shop).staff.length >= most ? refuse("staff-full", { most }) : undefined;
}

export function interview(shop: ShopDraft, went: "success" | "failure"): void {
  while (shop.shopState.applicants.length < shop.content.shopRules.staff.applicants[went]) {
    shop.shopState.applicants.push(drawPartTimer(shop, home(shop)));
  }
}

export function takeOn(shop: ShopDraft, partTimer: PartTimer): void {
  home(shop).staff.push(partTimer);
  shop.log.push({ type: "staffJoined", name: partTimer.name });
}

export function letGo(shop: ShopDraft, index: number): void {
  for (const { name } of home(shop).staff.splice(index, 1)) shop.log.push({ type: "staffLeft", name });
}
