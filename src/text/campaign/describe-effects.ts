// Effects as short phrases, made from their data so that text and number cannot disagree.
import { signed } from "../../content/translator.js";
import type { StandingModifiers } from "../../engine/campaign/outings/content.js";
import type { CampaignEffects, Story } from "../../engine/campaign/types.js";
import { entry } from "../../engine/entries.js";
import type { Cast } from "../../engine/shop/cast.js";
import type { Timed } from "../../engine/shop/store/modifiers.js";
import { BURDENS, CATEGORIES, type Category } from "../../engine/shop/vocabulary.js";
import { applyEffects, type Terms } from "../../engine/terms.js";
import { bad, good, plain, type Spans, styled, warn } from "../spans.js";
import { THEME } from "../theme.js";
import type { Wording } from "./wording.js";

interface Telling {
  words: Wording;
  cast: Cast;
}

const toned = (text: string, isGood: boolean): Spans => (isGood ? good(text) : bad(text));

function amount(key: string, moreIsGood = true): (telling: Telling, by: number) => Spans[] {
  return ({ words }, by) => [
    toned(words.t.unchecked(`effect.${key}`, { by: signed(by) }), by > 0 === moreIsGood),
  ];
}

function amounts(key: string, of: string): (telling: Telling, byName: object) => Spans[] {
  return ({ words: { t } }, byName) =>
    Object.entries(byName).map(([name, by]) =>
      toned(t.unchecked(`effect.${key}`, { what: t.unchecked(`${of}.${name}`), by: signed(by) }), by > 0),
    );
}

/** With no `days`, it is one that lasts as long as its cause. */
export function describeModifier(
  { t }: Wording,
  { what, by, days }: Omit<Timed, "days"> & { days?: number },
): Spans {
  const isTaste = CATEGORIES.includes(what as Category);
  const size = what === "ads" || what === "income" ? signed(by, t.wonShort) : signed(by);
  const text = isTaste
    ? t("modifier.taste", { what: t.unchecked(`category.${what}`), by: size })
    : t.unchecked(`modifier.${what}`, { by: size });
  const lasting = days === undefined ? text : t("effect.lasting", { text, days });
  return isTaste ? warn(lasting) : toned(lasting, by > 0 !== BURDENS.includes(what));
}

const cull = ({ words }: Telling, percent: number): Spans[] => [warn(words.t("effect.cull", { percent }))];

const TELL: Terms<Telling, CampaignEffects, Spans[]> = {
  cash: ({ words }, won) => [toned(signed(won, words.t.won), won > 0)],
  stock: amount("stock"),
  cullOld: cull,
  cullDangerous: cull,
  hygiene: amount("hygiene"),
  fryer: amount("fryer"),
  awareness: amount("awareness"),
  modifier: ({ words }, modifiers) => modifiers.map((timed) => describeModifier(words, timed)),
  hours: amount("hours"),
  fatigue: amount("fatigue", false),
  happiness: amount("happiness"),
  exp: amounts("exp", "stat"),
  stat: amounts("stat", "stat"),
  regulars: amount("regulars"),
  recipe: ({ words }, id) => [good(words.t("effect.recipe", { recipe: words.name("recipes", id) }))],
  randomRecipe: ({ words }) => [good(words.t("effect.random-recipe"))],
  copyRecipe: ({ words, cast }) => [
    good(words.t("effect.recipe", { recipe: words.name("recipes", cast.recipe ?? "") })),
  ],
  mastery: amount("mastery"),
  research: amounts("research", "line"),
  staff: ({ words }, change) => [toned(words.t(`effect.staff-${change}`), change === "join")],
  manager: ({ words }, { stats, wage, strategy }) => [
    words.t("effect.manager", { ...stats, style: strategy ? words.name("strategies", strategy) : "?" }),
    bad(words.t("campaign.monthly", { wageWon: wage })),
  ],
  rival: ({ words, cast }, effects) =>
    describeEffects(words, effects, cast).map((phrase) =>
      warn(words.t("effect.rival", { what: plain(phrase) })),
    ),
  open: ({ words: { t } }, to) => [good(t("effect.open", { what: t(`outing.${to}`) }))],
  wild: amount("wild"),
  wisps: amount("wisps"),
  vial: ({ words }, id) => [good(words.t("effect.vial", { vial: words.name("vials", id) }))],
  learn: ({ words }, { recipe, mastery }) => [
    good(words.t("effect.learn", { recipe: words.name("recipes", recipe), mastery })),
  ],
  capture: ({ words }, id) => [good(words.t("effect.capture", { spirit: words.name("recruitable", id) }))],
  favour({ words: { t, content } }, id) {
    const { goal, days } = entry(content.favours, id);
    return [warn(t("effect.favour", { goal: t.text(goal), days }))];
  },
  // What it leads to is the story's secret. A flag that runs out is only bookkeeping.
  flag: ({ words }, flags) =>
    flags.some(({ days }) => days === undefined)
      ? [styled(words.t("effect.flag"), { colour: THEME.spirit })]
      : [],
  unflag: () => [],
};

export function describeStanding(words: Wording, standing: StandingModifiers): Spans[] {
  return Object.entries(standing).map(([what, by]) =>
    describeModifier(words, { what: what as Timed["what"], by }),
  );
}

export function describeEffects(
  words: Wording,
  effects: Story["effects"] | undefined,
  cast: Cast = {},
): Spans[] {
  return applyEffects(TELL, { words, cast }, effects).flat();
}
