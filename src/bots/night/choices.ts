// What the playing bots decide while time stands still: cards, items, the party, and the way on.
import { entry } from "../../engine/entries.js";
import { buildOf } from "../../engine/night/climb/build.js";
import { type NightStage, STATS, type Stat } from "../../engine/night/climb/content.js";
import { stagesAfter } from "../../engine/night/climb/map.js";
import { halvesOf, withCard } from "../../engine/night/climb/offers.js";
import { type Outlook, outlookFor, powerOf } from "../../engine/night/climb/power.js";
import type { Kit } from "../../engine/night/climb/state.js";
import type { NightAction, NightContent } from "../../engine/night/reduce.js";
import type { NightView } from "../../engine/night/view.js";
import { best, sum } from "../../engine/numbers.js";
import { pick, type Stream } from "../../engine/random.js";
import { tableOf } from "../../engine/records.js";
import { partyOf } from "../../engine/recruits/index.js";

/** Percent of a kit's worth for each point of a stat, beyond the damage that `powerOf` counts. */
const SAFETY: Record<Stat, number> = {
  ...tableOf(["sluggish", "dread"], () => 1),
  ...tableOf(["chill", "walk", "exp"], () => 0.4),
  ...tableOf(["dashRate", "reach"], () => 0.25),
  ...tableOf(["foresight", "dashGuard", "bounce", "dashLength", "glide"], () => 0.08),
  ...tableOf(["airJumps", "shove"], () => 6),
  dashCharges: 15,
  reheat: 0.1,
  ...tableOf(["parry", "interrupt", "steady"], () => 10),
  stoke: 0.8,
  refresh: 0.05,
  ...tableOf(["twin", "stand", "lend", "hop", "burst"], () => 0),
  dashRefund: 0.02,
  ...tableOf(["restless", "crowd"], () => -0.3),
  ...tableOf(["damage", "rate", "count", "pierce", "size", "crit", "burn", "chain", "homing"], () => 0),
  ...tableOf(["execute", "giant", "kindle", "shatter", "poise", "aloft", "stride", "riposte"], () => 0),
  ...tableOf(["near", "far", "lone", "frenzy", "blinkers", "spring", "plunge", "dashLift"], () => 0),
  ...tableOf(["magnet", "wisps", "forage", "allyDamage", "allyGuard", "capture"], () => 0),
  ...tableOf(["rerolls", "headStart", "salvo", "spill", "might"], () => 0),
};
/** A kit is worth this much more for each union whose halves it holds. */
const PAIR = 1.12;

const safetyOf = (stats: Readonly<Record<Stat, number>>): number =>
  sum(STATS, (stat) => stats[stat] * SAFETY[stat]);

function worth(content: NightContent, kit: Kit): number {
  const { stats, weapons } = buildOf(content, kit);
  // What a glaze does for safety counts by how often its weapon strikes, which is taken to be half the time.
  const glazed = sum(weapons, (arm) => (arm.glazes.length > 0 ? safetyOf(arm.stats) - safetyOf(stats) : 0));
  const pairs = content.cards.map(halvesOf).filter((it) => it.length > 0 && it.every((id) => kit.cards[id]));
  const safety = Math.max(20, 100 + safetyOf(stats) + glazed / 2);
  return pairs.reduce((total) => total * PAIR, powerOf(content, kit) * safety);
}

/** Whether to go on after a boss. */
export type Nerve = (content: NightContent, view: NightView) => boolean;

function outlookOf(
  content: NightContent,
  { kit, roster }: NightView,
  stage: NightStage,
): Outlook | undefined {
  const standing = partyOf(roster).filter(({ hp }) => hp > 0);
  return outlookFor(content, kit, stage, standing.length);
}

/** The road that suits the build best. */
function bestRoad(content: NightContent, view: NightView, after: string): NightStage | undefined {
  return best(stagesAfter(content, after), (stage) => outlookOf(content, view, stage)?.percent ?? 100);
}

/** Goes on unless the crossroads says that the build is weak for every road. */
export const byBuild: Nerve = (content, view) => {
  const road = bestRoad(content, view, view.climb?.stage ?? "");
  return road !== undefined && outlookOf(content, view, road)?.verdict !== "weak";
};

function takeBest(
  content: NightContent,
  { kit, level }: NightView,
  actions: NightAction[],
): NightAction | undefined {
  const now = worth(content, kit);
  const worthAfter = (action: NightAction): number => {
    if (action.type === "pick" || action.type === "raise" || action.type === "trade") {
      const taken = withCard(
        content,
        { kit, level },
        action.card,
        "onto" in action ? action.onto : undefined,
      );
      return worth(content, taken) / (action.type === "trade" ? 1.15 : 1);
    }
    if (action.type === "equip") {
      const gear = { ...kit.gear, [entry(content.items, action.item).part]: action.item };
      return worth(content, { ...kit, gear });
    }
    if (action.type === "reroll") return now * 1.05;
    return action.type === "pass" || action.type === "leave-item" ? now : 0;
  };
  const top = best(actions, worthAfter);
  return top && worthAfter(top) >= now ? top : undefined;
}

/** `whim` picks among forks, so that many runs see them all. */
export function decide(
  content: NightContent,
  view: NightView,
  actions: NightAction[],
  whim: Stream,
  goesOn: Nerve = () => true,
  chore?: NightAction,
): NightAction {
  const taken = takeBest(content, view, actions) ?? chore;
  if (taken) return taken;
  const isDown = (id: string): boolean => view.roster.recruits.some((it) => it.id === id && it.hp === 0);
  const care = actions.find(
    (action) =>
      (action.type === "use-supply" && isDown(action.recruit)) ||
      (action.type === "add-to-party" && !isDown(action.recruit)),
  );
  const bench = actions.find((action) => action.type === "remove-from-party" && isDown(action.recruit));
  const from = view.climb?.stage ?? (view.last?.outcome === "return" ? view.last.stage : undefined);
  const [first] = content.nightStages;
  const road = (from === undefined ? undefined : bestRoad(content, view, from)) ?? first;
  const isOnward = view.phase === "crossroads" && goesOn(content, view);
  const ways = actions.filter((action) => {
    if (action.type === "enter") return !action.omen && !action.guided && action.stage === road?.id;
    if (action.type !== "go-on") return false;
    return (
      view.phase === "rest" ||
      (isOnward && (action.stage ?? stagesAfter(content, from ?? "")[0]?.id) === road?.id)
    );
  });
  return (
    care ?? bench ?? pick(whim, ways) ?? actions.find(({ type }) => type === "enter") ?? { type: "return" }
  );
}
