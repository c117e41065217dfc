// Saved premises on today's content, and saves from before there were any.
import { type Entry, findEntry } from "../../entries.js";
import { openStream } from "../../random.js";
import { entriesOf } from "../../records.js";
import { home, ownStore, type ShopDraft } from "../state.js";
import { drawLife, type Person } from "./people.js";
import { refreshPowers } from "./powers.js";

/** A lease used to be timed modifiers that ended the day before its work could be done again. */
function adoptLeases(shop: ShopDraft): void {
  const { premises, day } = shop.shopState;
  const store = home(shop);
  for (const { id, lease, powers } of shop.content.fittings) {
    const ready = store.readyOn[id] ?? 0;
    if (!lease || ready <= day || premises.fittings.includes(id)) continue;
    const given = powers.flatMap(({ modifiers }) => entriesOf(modifiers));
    const leased = store.modifiers.filter(
      ({ what, by, until }) =>
        until === ready - 1 && given.some((each) => each[0] === what && each[1] === by),
    );
    // A pack may still give the work modifiers of its own, and those are left as they are.
    if (leased.length !== given.length) continue;
    premises.fittings = [...premises.fittings, id];
    store.modifiers = store.modifiers.filter((each) => !leased.includes(each));
  }
}

/** One who was saved with no traits gets those that their name gives, which moves no other draw. */
function restored<Who extends Person>(shop: ShopDraft, person: Who, isManager: boolean): Who {
  const { staffTraits, staffPosts, wishes } = shop.content;
  const { name } = person;
  const { wish, post, ...life } =
    person.life ?? drawLife(shop, openStream(name.family, name.given), isManager);
  const kept = isManager ? undefined : (findEntry(staffPosts, post ?? "") ?? staffPosts[0])?.id;
  return {
    ...person,
    life: {
      ...life,
      traits: life.traits.filter((id) => findEntry(staffTraits, id)),
      ...(kept !== undefined && { post: kept }),
      ...(wish !== undefined && findEntry(wishes, wish) && { wish }),
    },
  };
}

export function fitPremisesToContent(shop: ShopDraft): void {
  const { content, shopState } = shop;
  const { premises } = shopState;
  const within = (list: readonly Entry[]) => (id: string) => findEntry(list, id) !== undefined;
  premises.fittings = premises.fittings.filter(within(content.fittings));
  premises.offers = premises.offers.filter(within(content.fittings));
  if (!premises.offers.includes(premises.held ?? "")) delete premises.held;
  premises.familiars = premises.familiars.filter(
    ({ dish, request, friendship }) =>
      [dish, request?.recipe ?? dish].every(within(content.recipes)) &&
      (friendship === undefined || within(content.friendships)(friendship)),
  );
  const fittedBefore = premises.fittings.length;
  adoptLeases(shop);
  shopState.applicants = shopState.applicants.map((person) => restored(shop, person, false));
  for (const store of shopState.markets.map(ownStore)) {
    if (store.manager) store.manager = restored(shop, store.manager, true);
    else store.staff = store.staff.map((person) => restored(shop, person, false));
  }
  // Anything else that is new counts from the next action.
  if (premises.fittings.length > fittedBefore) refreshPowers(shop);
}
