// The decisions that both playing bots make alike: cards, items, the party, and always going on.
import { entry } from "../../engine/entries.js";
import { buildOf } from "../../engine/night/climb/build.js";
import type { Weapon } from "../../engine/night/climb/content.js";
import type { Kit } from "../../engine/night/climb/state.js";
import type { NightAction, NightContent } from "../../engine/night/reduce.js";
import type { NightView } from "../../engine/night/view.js";
import { best, sum } from "../../engine/numbers.js";

const SINGLE: readonly Weapon["form"][] = ["wave", "slash", "nova", "beam", "patch"];
/** The share of a volley's further shots that find a target. */
const SPREAD = 0.4;

/** A rough worth of a kit: its damage a tick, raised by what keeps the hero alive. */
function worth(content: NightContent, kit: Kit): number {
  const { stats, weapons } = buildOf(content, kit);
  const output = sum(weapons, ({ weapon, rank }) => {
    const isSingle = SINGLE.includes(weapon.form);
    const count = isSingle ? 2 : weapon.count + weapon.more * (rank - 1) + stats.count;
    const every = weapon.on === "time" ? weapon.every : 150;
    const hits =
      (1 + (count - 1) * (weapon.form === "ring" ? SPREAD / 2 : SPREAD)) * (weapon.reach < 20 ? 0.5 : 1);
    return (weapon.damage * (1 + (content.nightRules.strikes.rank / 100) * (rank - 1)) * hits) / every;
  });
  const power =
    100 + stats.damage + (stats.poise + stats.aloft + stats.giant + stats.kindle + stats.shatter) / 3;
  const extras =
    100 + 1.5 * stats.crit + stats.burn / 2 + 12 * stats.chain + 8 * stats.pierce + stats.execute;
  const safety = 100 + stats.sluggish + stats.dread + (stats.dashRate + stats.chill + stats.reach) / 3;
  return output * power * (100 + stats.rate) * extras * safety;
}

/** What to do whenever time stands still. */
export function decide(content: NightContent, view: NightView, actions: NightAction[]): NightAction {
  const { choice, kit } = view;
  if (choice?.of === "card") {
    const withCard = (id: string): Kit => ({
      ...kit,
      cards: { ...kit.cards, [id]: (kit.cards[id] ?? 0) + 1 },
    });
    return { type: "pick", card: best(choice.offer, (id) => worth(content, withCard(id))) as string };
  }
  if (choice) {
    const withItem = (id: string): Kit => ({
      ...kit,
      gear: { ...kit.gear, [entry(content.items, id).part]: id },
    });
    const item = best(choice.offer, (id) => worth(content, withItem(id))) as string;
    return worth(content, withItem(item)) >= worth(content, kit)
      ? { type: "equip", item }
      : { type: "leave-item" };
  }
  const isDown = (id: string): boolean => view.roster.recruits.some((it) => it.id === id && it.hp === 0);
  const care = actions.find(
    (action) =>
      (action.type === "use-supply" && isDown(action.recruit)) ||
      (action.type === "add-to-party" && !isDown(action.recruit)),
  );
  const bench = actions.find((action) => action.type === "remove-from-party" && isDown(action.recruit));
  const onward = actions.find(({ type }) => type === "go-on" || type === "enter");
  return care ?? bench ?? onward ?? { type: "return" };
}
