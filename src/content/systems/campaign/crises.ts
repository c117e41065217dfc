import type { CampaignContent, CampaignResult, Story } from "../../../engine/campaign/types.js";
import { findEntry } from "../../../engine/entries.js";
import { BURDENS } from "../../../engine/shop/vocabulary.js";
import type { Finding, Path } from "../../system.js";
import { followsOn, resultsOf } from "./links.js";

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
    if (outcome.effects?.some(isReward)) return true;
    for (const event of followsOn(content.favours, outcome).flatMap(
      ({ event: id }) => findEntry(content.events, id) ?? [],
    )) {
      for (const result of resultsOf(event).map(({ result }) => result)) reached.add(result);
    }
  }
  return false;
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
      return (event.choices ?? []).flatMap((choice, index) =>
        choice.check && !pays(content, [event, choice, choice.success ?? {}])
          ? [finding(["choices", index, "success"])]
          : [],
      );
    });
}
