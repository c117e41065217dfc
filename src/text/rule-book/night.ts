import { stepsOf } from "../../engine/night/climb/map.js";
import { effectsOf } from "../night/boons.js";
import { seconds } from "../night/status.js";
import { supplyEffects } from "../recruits/describe.js";
import { perksText } from "../recruits/moves.js";
import { type Chapter, listed, passage } from "./passages.js";

export const nightChapter: Chapter = (content, t) => {
  const { hero, boss, cards, exp, strikes, purse, guide, omen } = content.nightRules;
  return [
    passage(t, "life", { guard: seconds(hero.dash.guard), every: seconds(hero.dash.every) }),
    passage(
      t,
      "mountain",
      {
        steps: stepsOf(content).length,
        shortest: seconds(boss.shortest),
        tires: seconds(boss.tires),
        longest: seconds(boss.longest),
      },
      content.nightStages.map(({ name, segments }) => [
        t.text(name),
        t("book.stage", { segments: segments.length, level: segments[0]?.level ?? 1 }),
      ]),
    ),
    passage(t, "cards", {
      offered: cards.offered,
      weapons: cards.places.weapon,
      others: cards.places.other,
      unionRank: cards.unionRank,
      garnishFrom: cards.extras.garnish.from,
      garnishes: cards.extras.garnish.most,
      secretFrom: cards.extras.secret.from,
      secrets: cards.extras.secret.most,
      bargainFrom: cards.extras.bargain.from,
      bargains: cards.extras.bargain.most,
      glazeFrom: cards.glazes.from,
      glazeEvery: cards.glazes.every,
      glazes: cards.glazes.most,
      rank: strikes.rank,
      grace: exp.grace,
      falloff: exp.falloff,
    }),
    passage(t, "purse", { ...purse, cut: guide.cut, steps: guide.gifts.length }),
    passage(
      t,
      "traits",
      {},
      content.traits.map((trait) => [
        t.text(trait.name),
        `${t("night.wisps", { count: trait.costs.join("/") })} → ${listed(effectsOf(content, t, trait).map(({ text }) => text))}`,
      ]),
    ),
    passage(
      t,
      "omens",
      { toughness: omen.toughness, haste: omen.haste, wisps: omen.wisps },
      content.omens.map(({ name, about }) => [t.text(name), t.text(about)]),
    ),
  ];
};

export const recruitsChapter: Chapter = (content, t) => {
  const { joinHp, partySize, hungryAfter, leavesAfter, hpPerLevel, topLevel, capture, bond, home } =
    content.recruitRules;
  return [
    passage(
      t,
      "capture",
      { joinHp, bait: capture.bait, condition: capture.condition, knots: capture.knots },
      content.recruitable.map(({ name, chance, hp }) => [t.text(name), t("book.recruit", { chance, hp })]),
    ),
    passage(
      t,
      "party",
      { partySize, hpPerLevel, topLevel, home: perksText(t, home) },
      content.kindreds.map(({ name, perks }) => [t.text(name), perksText(t, perks)]),
    ),
    passage(t, "bonds", { ...bond.points, hearts: bond.hearts.join(", ") }),
    passage(
      t,
      "hunger",
      { hungryAfter, leavesAfter, stageHours: content.nightRules.stageHours },
      content.supplies.map((supply) => [
        t.text(supply.name),
        `${t("night.wisps", { count: supply.price })} → ${supplyEffects(t, supply)}`,
      ]),
    ),
  ];
};
