// The decisions that both playing bots make alike: cards, items, the party, and always going on.

import { entry } from "../../engine/entries.js";
import { buildOf } from "../../engine/night/climb/build.js";
import { STATS, type Stat, type Weapon } from "../../engine/night/climb/content.js";
import type { Kit } from "../../engine/night/climb/state.js";
import type { NightAction, NightContent } from "../../engine/night/reduce.js";
import type { NightView } from "../../engine/night/view.js";
import { best, sum } from "../../engine/numbers.js";
import { tableOf } from "../../engine/records.js";

/** The share of a volley's further shots that find a target. An `area` has one shot, and hits about 1.4 foes. */
const SPREAD: Record<Weapon["form"], number | "area"> = {
  ...tableOf(["bolt", "boomerang", "lob", "rain", "orbit", "lightning", "mend"], () => 0.4),
  ...tableOf(["wave", "slash", "nova", "beam", "patch"], () => "area" as const),
  ring: 0.2,
};

type Factor = "power" | "rate" | "extras" | "safety";
/** The factor of a kit's worth that a stat raises, and the percent for each point. `count` is in the weapons' output. */
const WORTH: Record<Stat, readonly [Factor, number] | null> = {
  damage: ["power", 1],
  ...tableOf(["poise", "aloft", "giant", "kindle", "shatter"], () => ["power", 1 / 3] as const),
  rate: ["rate", 1],
  crit: ["extras", 1.5],
  burn: ["extras", 0.5],
  chain: ["extras", 12],
  pierce: ["extras", 8],
  execute: ["extras", 1],
  ...tableOf(["sluggish", "dread"], () => ["safety", 1] as const),
  ...tableOf(["dashRate", "chill", "reach"], () => ["safety", 1 / 3] as const),
  ...tableOf(["count", "size", "homing", "shove", "walk", "spring", "airJumps", "dashGuard"], () => null),
  ...tableOf(["dashRefund", "foresight", "magnet", "exp", "wisps", "forage", "allyDamage"], () => null),
  ...tableOf(["allyGuard", "capture", "rerolls", "headStart"], () => null),
};

/** A rough worth of a kit: its damage a tick, raised by what keeps the hero alive. */
function worth(content: NightContent, kit: Kit): number {
  const { stats, weapons } = buildOf(content, kit);
  const output = sum(weapons, ({ weapon, rank }) => {
    const spread = SPREAD[weapon.form];
    const count = weapon.count + weapon.more * (rank - 1) + stats.count;
    const every = weapon.on === "time" ? weapon.every : 150;
    const hits = (spread === "area" ? 1.4 : 1 + (count - 1) * spread) * (weapon.reach < 20 ? 0.5 : 1);
    return (weapon.damage * (1 + (content.nightRules.strikes.rank / 100) * (rank - 1)) * hits) / every;
  });
  const factors = { power: 100, rate: 100, extras: 100, safety: 100 };
  for (const stat of STATS) {
    const [factor, percent] = WORTH[stat] ?? ["power", 0];
    factors[factor] += stats[stat] * percent;
  }
  return output * factors.power * factors.rate * factors.extras * factors.safety;
}

/** What to do whenever time stands still. */
export function decide(content: NightContent, view: NightView, actions: NightAction[]): NightAction {
  const { choice, kit } = view;
  if (choice?.of === "card") {
    const withCard = (id: string): Kit => ({
      ...kit,
      cards: { ...kit.cards, [id]: (kit.cards[id] ?? 0) + 1 },
    });
    return { type: "pick", card: best(choice.offer, (id) => worth(content, withCard(id))) ?? "" };
  }
  if (choice) {
    const withItem = (id: string): Kit => ({
      ...kit,
      gear: { ...kit.gear, [entry(content.items, id).part]: id },
    });
    const item = best(choice.offer, (id) => worth(content, withItem(id))) ?? "";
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
