// A player who wants every recruit and has solved the riddles: it picks bait, roads and errands for those it lacks.
import { entry } from "../../engine/entries.js";
import type { NightStage } from "../../engine/night/climb/content.js";
import { stepOf } from "../../engine/night/climb/map.js";
import { DEEDS } from "../../engine/night/fight/hunt/state.js";
import type { NightAction, NightContent } from "../../engine/night/reduce.js";
import type { NightView } from "../../engine/night/view.js";
import { best, sum } from "../../engine/numbers.js";
import { isOneOf } from "../../engine/records.js";
import { appetiteOf, errandChance, fullHp, type Recruitable } from "../../engine/recruits/index.js";
import { planParty } from "./party.js";

/** An action that comes before the usual ones, if there is one. */
export type Chores = (view: NightView, actions: NightAction[]) => NightAction | undefined;

/** Days of meals that it keeps in hand. */
const LARDER = 3;
/** Levels under a stage's first at which it still sets out from there. */
const DARING = 1;

function countIn({ segments, lair, miniboss }: NightStage, id: string): number {
  const met = sum(segments, ({ ambushes }) => sum(ambushes, ({ enemies }) => enemies[id] ?? 0));
  return met + Number(lair.boss === id) + Number(miniboss === id);
}

export function collecting(content: NightContent): Chores {
  /** The party, chosen once at each halt. */
  let plan: { at: string; ids: string[] } | undefined;

  const missing = ({ roster }: NightView): Recruitable[] =>
    content.recruitable.filter(({ id }) => !roster.recruits.some((it) => it.id === id));

  /** The captures that a stage should give with this bait. */
  function promise(view: NightView, stage: NightStage, bait: string | null): number {
    const { capture } = content.recruitRules;
    return sum(missing(view), ({ id, bound = capture.bound, comes, dish, condition }) => {
      const isMet =
        condition === view.roster.moon ||
        ["bout", "alone"].includes(condition ?? "") ||
        (condition === "omen" && view.omens > 0);
      if (countIn(stage, id) === 0 || (!isMet && comes === "condition")) return 0;
      const isDone = isMet || isOneOf(DEEDS, condition ?? "");
      return Math.min(
        1,
        (bound * (isDone ? capture.condition : 1) * (dish === bait ? capture.bait : 1)) / 100,
      );
    });
  }

  function ahead(view: NightView, from: number, bait: string | null): number {
    const steps = new Map<number, number>();
    for (const stage of content.nightStages) {
      const step = stepOf(content, stage.id);
      if (step >= from) steps.set(step, Math.max(steps.get(step) ?? 0, promise(view, stage, bait)));
    }
    return sum([...steps.values()], (it) => it);
  }

  function party(view: NightView, actions: NightAction[], bound: string): NightAction | undefined {
    const { roster, climb } = view;
    const at = `${roster.hour} ${view.deaths} ${bound} ${climb?.segment} ${roster.recruits.length}`;
    const stage = climb && entry(content.nightStages, climb.stage);
    const isLairNext = view.phase === "rest" && climb?.segment === (stage?.segments.length ?? 0) - 1;
    const goesAlone =
      isLairNext && missing(view).some((it) => it.id === stage?.lair.boss && it.condition === "alone");
    const free = roster.recruits.filter(
      ({ errand }) => !errand || !entry(content.errands, errand.id).favours,
    );
    if (plan?.at !== at) plan = { at, ids: goesAlone ? [] : planParty(content, free, bound, roster.moon) };
    const { ids } = plan;
    return actions.find(
      (it) =>
        (it.type === "remove-from-party" && !ids.includes(it.recruit)) ||
        (it.type === "add-to-party" && ids.includes(it.recruit)),
    );
  }

  function care({ roster, phase }: NightView, actions: NightAction[]): NightAction | undefined {
    const of = (id: string) => roster.recruits.find((it) => it.id === id);
    const meal = content.supplies.find((it) => it.meal)?.id ?? "";
    const isShort = (roster.supplies[meal] ?? 0) < LARDER * appetiteOf(content, roster.recruits);
    const wanted = actions.find((it) => {
      if (it.type === "buy") return it.supply === meal && isShort;
      if (it.type !== "use-supply") return it.type === "talk" || it.type === "learn";
      const recruit = of(it.recruit);
      const { heals, exp } = entry(content.supplies, it.supply);
      return recruit && (exp > 0 || (heals > 0 && recruit.hp < fullHp(content, recruit) / 2));
    });
    if (wanted || phase !== "village") return wanted;
    return best(
      actions
        .filter((it) => it.type === "errand")
        .filter((it) => it.errand && !of(it.recruit)?.errand && !plan?.ids.includes(it.recruit)),
      (it) => {
        const [errand, recruit] = [entry(content.errands, it.errand ?? ""), of(it.recruit)];
        return (errand.favours ? 100 : 0) + (recruit ? errandChance(content, recruit, errand) : 0);
      },
    );
  }

  function setOut(view: NightView, actions: NightAction[]): NightAction | undefined {
    const { roster, level } = view;
    const levelOf = (id: string): number => entry(content.nightStages, id).segments[0]?.level ?? 1;
    const entries = actions
      .filter((it) => it.type === "enter")
      .filter(({ stage, guided }) => !guided && levelOf(stage) <= level + DARING);
    const bait = best(
      actions.filter((it) => it.type === "bait").filter(({ dish }) => dish),
      ({ dish = null }) => ahead(view, 0, dish),
    );
    if (bait && !roster.bait) return bait;
    const wantsOmen = missing(view).some(({ condition }) => condition === "omen");
    return best(entries, ({ stage, omen = 0 }) => {
      const [step, place] = [stepOf(content, stage), entry(content.nightStages, stage)];
      const isHaunted = missing(view).some((it) => it.condition === "omen" && countIn(place, it.id) > 0);
      const omens = omen === Number(wantsOmen && isHaunted) ? 0 : -100;
      return (
        omens +
        Number(omen > 0) +
        promise(view, place, roster.bait) +
        ahead(view, step + 1, roster.bait) +
        step / 20
      );
    });
  }

  function goOn(view: NightView, actions: NightAction[]): NightAction | undefined {
    const { climb, roster } = view;
    const ways = actions.filter((it) => it.type === "go-on");
    if (!climb || ways.length === 0) return undefined;
    if (view.phase === "rest") {
      const { miniboss } = entry(content.nightStages, climb.stage);
      const fork = missing(view).some(({ id }) => id === miniboss)
        ? "miniboss"
        : (climb.forks.find((it) => it === "shrine" || it === "pedlar") ?? "path");
      return climb.forks.includes(fork) ? { type: "go-on", fork } : { type: "go-on" };
    }
    const step = stepOf(content, climb.stage) + 1;
    if (ahead(view, step, roster.bait) === 0 && view.omens > 0) return { type: "return" };
    const next = content.nightStages.filter(({ id }) => stepOf(content, id) === step);
    // A road that has never been cleared is worth opening.
    const stage = best(
      next,
      (it) => promise(view, it, roster.bait) + Number(!view.cleared.includes(it.id)) / 4,
    );
    return { type: "go-on", stage: stage?.id };
  }

  return (view, actions) => {
    if (view.choice || view.phase === "dead") return undefined;
    const next = (view.phase === "village" ? setOut : goOn)(view, actions);
    if (next?.type === "bait") return next;
    const bound = (next && "stage" in next ? next.stage : undefined) ?? view.climb?.stage ?? "";
    return party(view, actions, bound) ?? care(view, actions) ?? next;
  };
}
