import {
  everyEffect,
  resultsOf,
  type Script,
  scriptOf,
  type Target,
} from "../../../engine/campaign/story/script.js";
import type { CampaignContent, CampaignResult, Story } from "../../../engine/campaign/types.js";
import { findEntry } from "../../../engine/entries.js";
import { BURDENS } from "../../../engine/shop/vocabulary.js";
import type { Finding, Path } from "../../system.js";
import { followsOn } from "./links.js";

const GAINS = [
  "cash",
  "stock",
  "hygiene",
  "fryer",
  "awareness",
  "happiness",
  "regulars",
  "mastery",
  "wild",
  "wisps",
  "takings",
] as const;

function isReward(effect: Story["effects"][number]): boolean {
  const { exp, stat, research, modifier = [] } = effect;
  const amounts = [
    ...GAINS.map((gain) => effect[gain]),
    ...[exp, stat, research].flatMap((each) => Object.values(each ?? {})),
  ];
  return (
    amounts.some((by = 0) => by > 0) ||
    modifier.some(({ what, by }) => (BURDENS.includes(what) ? by < 0 : by > 0)) ||
    Boolean(
      effect.learn ??
        effect.vial ??
        effect.capture ??
        effect.recruit ??
        effect.keepsake ??
        effect.sauce ??
        effect.technique ??
        effect.recipe ??
        effect.randomRecipe ??
        effect.copyRecipe ??
        effect.manager ??
        effect.staff === "join",
    )
  );
}

/** Whether any of these results, or anything that can follow from one, rewards the player. */
function pays(content: Pick<CampaignContent, "events" | "favours">, results: CampaignResult[]): boolean {
  const reached = new Set(results);
  for (const outcome of reached) {
    if (everyEffect(outcome.effects).some(({ effect }) => isReward(effect))) return true;
    for (const event of followsOn(content.favours, outcome).flatMap(
      ({ event: id }) => findEntry(content.events, id) ?? [],
    )) {
      for (const result of resultsOf(event).map(({ result }) => result)) reached.add(result);
    }
  }
  return false;
}

/** All that the rest of a conversation can hold, from this turn on. */
function resultsFrom({ byKey }: Script, start: Target): CampaignResult[] {
  const keys = new Set([start]);
  const results: CampaignResult[] = [];
  for (const key of keys) {
    const found = key === undefined ? undefined : byKey.get(key);
    if (!found) continue;
    const { turn, skip, onward, exits } = found;
    results.push(
      turn,
      ...(turn.choices ?? []).flatMap((choice) => [choice, choice.success ?? {}, choice.failure ?? {}]),
    );
    for (const next of [skip, onward, ...exits.flatMap(Object.values)]) keys.add(next);
  }
  return results;
}

/** A crisis must have a way to be overcome, and passing any of its checks must pay. */
export function unrewardedCrises(content: Pick<CampaignContent, "events" | "favours">): Finding[] {
  return content.events
    .filter(({ kind }) => kind === "crisis")
    .flatMap((event) => {
      const finding = (path: Path): Finding => ({
        section: "events",
        id: event.id,
        path,
        code: "crisis-without-reward",
      });
      if (
        !pays(
          content,
          resultsOf(event).map(({ result }) => result),
        )
      )
        return [finding(["kind"])];
      const script = scriptOf(event);
      return script.turns.flatMap(({ turn, path, exits }) =>
        (turn.choices ?? []).flatMap((choice, index) =>
          choice.check &&
          !pays(content, [
            event,
            turn,
            choice,
            choice.success ?? {},
            ...resultsFrom(script, exits[index]?.success),
          ])
            ? [finding([...path, "choices", index, "success"])]
            : [],
        ),
      );
    });
}
