// All that the panel says of one recruit.
import { entry, findEntry } from "../../engine/entries.js";
import type { Companion } from "../../engine/night/fight/field.js";
import { cooldownOf, moveOf, powerAt } from "../../engine/night/fight/party/commands.js";
import { allyDamage, shareOfHero } from "../../engine/night/fight/party/strength.js";
import { companionOf } from "../../engine/night/party.js";
import { sum } from "../../engine/numbers.js";
import {
  expToLevel,
  formOf,
  fullHp,
  heartsOf,
  kinshipOf,
  likesMeals,
  nextTalk,
  partyOf,
  perksOf,
  type Recruit,
  storyOf,
} from "../../engine/recruits/index.js";
import { bar } from "../meters.js";
import { seconds } from "../night/status.js";
import { bad, DOT, dim, flow, gold, good, joined, prose, type Spans, styled } from "../spans.js";
import { THEME } from "../theme.js";
import { kindredName } from "./barriers.js";
import { dishName, hungerLine, ownName } from "./describe.js";
import type { Keeper } from "./keeper.js";
import { actionText, dealsDamage, type MoveWords, perksText, signatureText } from "./moves.js";

export const HEART = 0xff9ec4;
const TENTHS_UNDER = 10;

export function recruitName({ content, t }: Pick<Keeper, "content" | "t">, recruit: Recruit): string {
  const name = ownName(content, t, recruit);
  return recruit.rare && !recruit.nickname ? t("recruits.rare-name", { name }) : name;
}

export function hearts({ content }: Keeper, recruit: Recruit): Spans {
  const had = heartsOf(content, recruit);
  return [
    { text: "♥".repeat(had), colour: HEART },
    dim("·".repeat(content.recruitRules.bond.hearts.length - had)),
  ];
}

export function healthText({ content, t }: Keeper, recruit: Recruit): Spans {
  const full = fullHp(content, recruit);
  return recruit.hp === 0
    ? bad(t("recruits.down"))
    : (recruit.hp * 3 < full ? bad : dim)(`${recruit.hp}/${full}`);
}

/** Where it is: in the party, at work, on an errand or at home. */
export function dutyText({ content, t, shifts }: Keeper, { id, inParty, errand }: Recruit): Spans {
  if (inParty) return good(t("recruits.in-party"));
  if (shifts?.working.includes(id)) return gold(t("recruits.at-work"));
  if (!errand) return dim(t("recruits.at-home"));
  const last =
    errand.last && t(errand.last.success ? "recruits.errand.went-well" : "recruits.errand.went-badly");
  return [
    styled(t.text(entry(content.errands, errand.id).name), { colour: THEME.sky }),
    last ? dim(` ${last}`) : "",
  ];
}

/** The five lines beside the portrait. */
export function vitalLines(keeper: Keeper, recruit: Recruit): Spans[] {
  const { content, t, roster, shows } = keeper;
  const { hp, level, exp } = recruit;
  const { kindred } = entry(content.recruitable, recruit.id);
  const { hearts: steps } = content.recruitRules.bond;
  const next = steps.find((needed) => recruit.bond < needed);
  const progress = t("recruits.exp", { exp, needed: expToLevel(content, level) });
  return [
    [
      dutyText(keeper, recruit),
      kindred !== undefined && shows("kindreds") && dim([DOT, t.text(entry(content.kindreds, kindred).name)]),
    ],
    [t("recruits.level", { level }), level < content.recruitRules.topLevel && dim(`  ${progress}`)],
    [
      dim(`${t("recruits.hp")} `),
      hp === 0
        ? bad(t("recruits.down.long"))
        : [bar(hp / fullHp(content, recruit), 10, THEME.good), " ", healthText(keeper, recruit)],
    ],
    shows("meals") && hungerLine(content, t, roster, recruit),
    shows("bond") && [
      dim(`${t("recruits.bond")} `),
      hearts(keeper, recruit),
      next !== undefined && dim(` ${recruit.bond}/${next}`),
    ],
  ];
}

function nextStep(keeper: Keeper, recruit: Recruit, width: number): Spans[] {
  const { content, t } = keeper;
  if (nextTalk(content, recruit)) return prose(t("recruits.next.talk"), width, HEART);
  const steps = content.recruitRules.bond.hearts;
  const needed = steps.find((it) => recruit.bond < it);
  const talks = storyOf(content, recruit.id)?.talks.length ?? 0;
  if (needed === undefined || recruit.answers.length >= talks)
    return prose(
      t(formOf(content, recruit) ? "recruits.next.transformed" : "recruits.next.none"),
      width,
      THEME.dim,
    );
  const changes = recruit.answers.length === talks - 1 && findEntry(content.recruitForms, recruit.id);
  const key = changes ? "recruits.next.form" : "recruits.next.heart";
  return prose(t(key, { more: needed - recruit.bond }), width, THEME.dim);
}

export function wordsFor({ content, t, kit }: Keeper, ally: Companion): MoveWords {
  const shown = (damage: number): number => (damage < TENTHS_UNDER ? damage : Math.round(damage));
  return { content, t, damage: (base) => shown(allyDamage(content, kit, ally, base)) };
}

/** Its level, role and kindred. */
export function natureText(keeper: Keeper, { id, level }: Recruit): string {
  const { content, t } = keeper;
  const role = t(`recruits.role.${entry(content.recruitable, id).role ?? "striker"}`);
  return [t("recruits.level", { level }), role, kindredName(keeper, id)].filter(Boolean).join(" · ");
}

/** Its move, or "". */
export function moveText(keeper: Keeper, recruit: Recruit): string {
  const { content, t, roster } = keeper;
  const ally = companionOf(content, recruit, partyOf(roster));
  if (ally.signature === "") return "";
  const signature = moveOf(content, ally);
  return t("recruits.move.signature", {
    name: t.text(signature.name),
    seconds: seconds(cooldownOf(signature, ally.perks)),
    effects: signatureText(wordsFor(keeper, ally), signature),
  });
}

function roleText({ content, t, roster, kit }: Keeper, recruit: Recruit): string {
  const ally = companionOf(content, recruit, partyOf(roster));
  const { hexer, gatherer } = content.nightRules.allies;
  return t("recruits.role", {
    role: t(`recruits.role.${ally.role}`),
    about: t(`recruits.role.${ally.role}.about`, { hex: hexer.damage, wisps: gatherer.wisps }),
    share: Math.round(shareOfHero(content, kit, ally)),
  });
}

/** Its role, its move, and from the second recruit on, when to order that. */
export function introductionLines(keeper: Keeper, recruit: Recruit, width: number): Spans[] {
  const { content, t, roster } = keeper;
  const ally = companionOf(content, recruit, partyOf(roster));
  const rules = content.nightRules.allies;
  const role = roleText(keeper, recruit);
  if (ally.signature === "") return prose(role, width, THEME.sky);
  const signature = moveOf(content, ally);
  const words = wordsFor(keeper, ally);
  const timing = t(dealsDamage(signature) ? "recruits.move.timed" : "recruits.move.timed-gentle", {
    opening: t(`recruits.opening.${signature.opening}`),
    times: powerAt(rules, ally.perks, 1) / 100,
    blow: words.damage((rules.timed.blow * powerAt(rules, ally.perks, 1)) / 100),
    foes: rules.timed.foes,
  });
  return [
    ...prose(role, width, THEME.sky),
    ...prose(moveText(keeper, recruit), width, THEME.gold),
    ...(roster.recruits.length > 1 ? prose(timing, width) : []),
  ];
}

function actionLines(keeper: Keeper, recruit: Recruit, width: number): Spans[] {
  const { content, t, roster } = keeper;
  const words = wordsFor(keeper, companionOf(content, recruit, partyOf(roster)));
  return entry(content.recruitable, recruit.id).actions.flatMap(({ action, level }) => {
    const weapon = entry(content.weapons, action);
    const name = t.text(weapon.name);
    return recruit.actions.includes(action)
      ? prose(`${name}: ${actionText(words, weapon)}`, width)
      : [dim(t("recruits.action.later", { name, level }))];
  });
}

function kindredLines(keeper: Keeper, recruit: Recruit, width: number): Spans[] {
  const { content, t, roster } = keeper;
  const kinship = kinshipOf(content, recruit.id, partyOf(roster));
  if (!kinship || !keeper.shows("kindreds")) return [];
  const { kindred, others } = kinship;
  const params = { name: t.text(kindred.name), perks: perksText(t, kindred.perks, Math.max(1, others)) };
  return others > 0
    ? prose(t("recruits.kindred.with", { ...params, others }), width, THEME.good)
    : prose(t("recruits.kindred.without", params), width, THEME.dim);
}

export function sheetLines(keeper: Keeper, recruit: Recruit, width: number): Spans[] {
  const { content, t, roster, shows } = keeper;
  const shifts = shows("shifts") ? keeper.shifts : undefined;
  const { dish, appetite = 1, about, home } = entry(content.recruitable, recruit.id);
  const learned = perksText(t, perksOf(content, recruit, []));
  const stage = findEntry(content.nightStages, home ?? "");
  const ground =
    stage &&
    shows("errands") &&
    t("recruits.home", { stage: t.text(stage.name), perks: perksText(t, content.recruitRules.home) });
  const meals = t("recruits.appetite", { appetite });
  const favourite = dish && t("recruits.dish", { dish: dishName(content, t, dish) });
  const food = [
    ...(favourite ? [likesMeals(content, roster, recruit) ? good(favourite) : favourite] : []),
    dim(meals),
  ];
  return [
    ...(shows("bond") ? nextStep(keeper, recruit, width) : []),
    ...(shows("meals") ? flow(food, DOT, width) : []),
    ...(shifts ? [[t("recruits.shift-worth"), " ", shifts.worth(recruit.id)]] : []),
    ...(shifts && shows("quirks") ? shifts.lines(recruit) : []).flatMap((phrases) =>
      flow(phrases, DOT, width),
    ),
    ...(shifts && shows("errands") ? prose(t("recruits.shift-cost"), width, THEME.warn) : []),
    ...(shows("signatures")
      ? introductionLines(keeper, recruit, width)
      : prose(shows("roles") ? roleText(keeper, recruit) : "", width, THEME.sky)),
    ...kindredLines(keeper, recruit, width),
    ...(shows("signatures") ? actionLines(keeper, recruit, width) : []),
    ...prose(ground || "", width, THEME.dim),
    ...(learned ? prose(t("recruits.learned", { perks: learned }), width, HEART) : []),
    "",
    ...prose(t.text(about), width, THEME.dim),
    ...prose(shifts?.about(recruit.id) ?? "", width, THEME.dim),
  ];
}

/** What the members of this party give each other. */
export function kindredSummary({ content, t }: Keeper, party: readonly Recruit[]): string {
  const bonuses = party.flatMap(({ id }) => {
    const { kindred, others = 0 } = kinshipOf(content, id, party) ?? {};
    return kindred && others > 0 ? `${t.text(kindred.name)} ${perksText(t, kindred.perks, others)}` : [];
  });
  return bonuses[0] ?? t("recruits.kindred.none");
}

/** The party as a whole: its members, their kindred and their damage. */
export function partySummary(keeper: Keeper): Spans {
  const { content, t, roster, kit } = keeper;
  const party = partyOf(roster);
  if (party.length === 0) return dim(t("recruits.party.empty"));
  const allies = party.map((recruit) => companionOf(content, recruit, party));
  const share = Math.round(sum(allies, (ally) => (ally.hp > 0 ? shareOfHero(content, kit, ally) : 0)));
  const hasKin = keeper.shows("kindreds") && party.some(({ id }) => kinshipOf(content, id, party)?.others);
  return joined(
    [
      good(`★ ${party.map((it) => ownName(content, t, it)).join(", ")}`),
      hasKin && styled(kindredSummary(keeper, party), { colour: THEME.sky }),
      t("recruits.party.share", { share }),
    ],
    DOT,
  );
}
