// The choices about recruits, for the panel, the village and plain mode alike.
import { entry, findEntry } from "../../engine/entries.js";
import { masteryOf } from "../../engine/night/fight/party/commands.js";
import { companionOf } from "../../engine/night/party.js";
import { entriesOf } from "../../engine/records.js";
import {
  baitedKinds,
  baitsOf,
  type Errand,
  errandChance,
  type Lesson,
  nextTalk,
  partyOf,
  priceOf,
  type Recruit,
  type RosterAction,
} from "../../engine/recruits/index.js";
import type { MenuItem } from "../menu-item.js";
import { DOT, dim, good, joined, type Spans } from "../spans.js";
import { characterName, dishName, hauntsOf, supplyEffects } from "./describe.js";
import type { Keeper } from "./keeper.js";
import { effectsText, perksText } from "./moves.js";
import { wordsFor } from "./sheet.js";

export interface Choice extends MenuItem {
  about: string;
  run(): void;
}

function choice(keeper: Keeper, action: RosterAction, label: Spans, right?: Spans, about = ""): Choice {
  const refusal = keeper.refusalOf(action);
  const run = (): void => void keeper.send(action);
  return {
    id: JSON.stringify(action),
    label,
    right,
    about,
    refusal: refusal && keeper.t.refusal(refusal),
    run,
  };
}

function price({ content, t, roster }: Keeper, action: RosterAction): Spans {
  const count = priceOf(content, roster, action);
  return count > 0 && t("night.wisps", { count });
}

export function mealChoices(keeper: Keeper, { id: recruit }: Recruit): Choice[] {
  const { content, t, roster } = keeper;
  const { dish } = entry(content.recruitable, recruit);
  const supplies = content.supplies.map((supply) =>
    choice(
      keeper,
      { type: "use-supply", recruit, supply: supply.id },
      `${t.text(supply.name)} ×${roster.supplies[supply.id] ?? 0}`,
      dim(supplyEffects(t, supply)),
    ),
  );
  if (!dish || roster.menu) return supplies;
  const treat = { type: "treat", recruit } as const;
  const gain = dim(t("recruits.treat.gives", { bond: content.recruitRules.bond.points.meal }));
  const label = t("recruits.treat", { dish: dishName(content, t, dish) });
  return [...supplies, choice(keeper, treat, label, joined([gain, price(keeper, treat)], DOT))];
}

/** What an answer adds to the move. */
function masteryText(keeper: Keeper, recruit: Recruit, lesson: Lesson): string {
  const { content, t, roster } = keeper;
  const ally = companionOf(content, recruit, partyOf(roster));
  const added = masteryOf(content, entry(content.signatures, ally.signature))[lesson];
  const effects = effectsText(wordsFor(keeper, ally), added);
  return t("recruits.mastery", { effects });
}

export function talkChoices(keeper: Keeper, recruit: Recruit): (Choice & { facts: string[] })[] {
  const { content, t } = keeper;
  const changesMove = entry(content.recruitable, recruit.id).signature !== undefined;
  return (nextTalk(content, recruit)?.choices ?? []).map(({ label, text, teaches }, at) => ({
    facts: changesMove ? [masteryText(keeper, recruit, teaches)] : [],
    ...choice(
      keeper,
      { type: "talk", recruit: recruit.id, choice: at },
      t.text(label),
      dim(perksText(t, { [teaches]: content.recruitRules.bond.lessons[teaches] })),
      t.text(text),
    ),
  }));
}

function errandPay({ content, t }: Keeper, { supplies, wisps, exp, favours }: Errand, level: number): string {
  return [
    ...entriesOf(supplies).map(([id, count]) => `${t.text(entry(content.supplies, id).name)} ×${count}`),
    wisps > 0 && t("night.wisps", { count: wisps * level }),
    exp > 0 && t("recruits.supply.exp", { exp }),
    favours && t("recruits.errand.favour", { name: characterName(content, t, favours) }),
  ]
    .filter(Boolean)
    .join(", ");
}

export function errandChoices(keeper: Keeper, recruit: Recruit): Choice[] {
  const { content, t, roster } = keeper;
  const open = content.errands.filter(({ favours }) => !roster.recruits.some(({ id }) => id === favours));
  const errands = open.map((errand) =>
    choice(
      keeper,
      { type: "errand", recruit: recruit.id, errand: errand.id },
      t.text(errand.name),
      [dim(errandPay(keeper, errand, recruit.level)), ` ${errandChance(content, recruit, errand)}%`],
      `${t.text(errand.about)} ${t("recruits.errand.suits", { role: t(`recruits.role.${errand.suits}`) })}`,
    ),
  );
  const recall = choice(keeper, { type: "errand", recruit: recruit.id }, t("recruits.errand.recall"));
  return recruit.errand ? [recall, ...errands] : errands;
}

function baitAbout({ content, t, roster }: Keeper, dish: string): [strangers: number, about: string] {
  const fans = content.recruitable.filter((it) => it.dish === dish).map(({ id }) => id);
  const known = fans.filter((id) => roster.recruits.some((it) => it.id === id));
  const strangers = fans.filter((id) => !known.includes(id));
  const quarry = strangers.map((id) => {
    const stage =
      findEntry(content.nightStages, entry(content.recruitable, id).home ?? "") ?? hauntsOf(content, id)[0];
    return `${characterName(content, t, id)}${stage ? ` (${t.text(stage.name)})` : ""}`;
  });
  const about = [
    quarry.length > 0 && t("recruits.bait.draws", { names: quarry.join(", ") }),
    known.length > 0 &&
      t("recruits.bait.pleases", { names: known.map((id) => characterName(content, t, id)).join(", ") }),
  ];
  return [strangers.length, about.filter(Boolean).join(" ")];
}

export function baitChoices(keeper: Keeper): Choice[] {
  const { content, t, roster } = keeper;
  const isCooked = (dish: string): number => Number(roster.menu?.includes(dish) ?? true);
  const dishes = baitsOf(content).toSorted((a, b) => isCooked(b) - isCooked(a));
  return dishes.map((dish) => {
    const [count, about] = baitAbout(keeper, dish);
    const isPacked = dish === roster.bait;
    const action: RosterAction = isPacked ? { type: "bait" } : { type: "bait", dish };
    const right = isPacked
      ? good(t("recruits.bait.packed"))
      : joined([count > 0 && dim(t("recruits.bait.new", { count })), price(keeper, action)], DOT);
    return { ...choice(keeper, action, dishName(content, t, dish), right, about), id: `bait ${dish}` };
  });
}

/** Tonight's moon, and the bait. */
export function outlook({ content, t, roster, shows }: Keeper): string {
  const bait = roster.bait
    ? t("recruits.bait.is", { dish: dishName(content, t, roster.bait) })
    : t("recruits.bait.none");
  return shows("seeking") ? `${t(`recruits.moon.${roster.moon}`)} · ${bait}` : bait;
}

/** The dishes that would draw a stranger on this stage, the one that draws the most first. */
export function baitsFor({ content, roster }: Keeper, stage: string): string[] {
  const drawn = (bait: string): number =>
    baitedKinds(content, { ...roster, bait }).filter(
      (id) =>
        entry(content.recruitable, id).condition !== "favour" &&
        hauntsOf(content, id).some((it) => it.id === stage),
    ).length;
  const dishes = baitsOf(content).filter((dish) => drawn(dish) > 0 && roster.menu?.includes(dish) !== false);
  return dishes.sort((a, b) => drawn(b) - drawn(a));
}
