// Effects as short phrases, made from their data so that text and number cannot disagree.

import { EVENT_WIDTH, FACE_WIDTH } from "../../content/event-box.js";
import { signed, type Translator } from "../../content/translator.js";
import type { StandingModifiers } from "../../engine/campaign/outings/content.js";
import type { CampaignContent, CampaignEffects, Story } from "../../engine/campaign/types.js";
import { entry, findEntry } from "../../engine/entries.js";
import type { PlainKey } from "../../engine/messages.js";
import { sum } from "../../engine/numbers.js";
import { entriesOf, isOneOf } from "../../engine/records.js";
import type { Cast } from "../../engine/shop/cast.js";
import type { Power } from "../../engine/shop/premises/content.js";
import type { Timed } from "../../engine/shop/store/modifiers.js";
import { BURDENS, CATEGORIES, type Line, type Stat } from "../../engine/shop/vocabulary.js";
import { applyEffects, type Terms } from "../../engine/terms.js";
import { bad, dim, distinctSpans, gold, good, plain, prose, type Spans, styled, warn } from "../spans.js";
import { THEME } from "../theme.js";
import { everyday, everydayModifier } from "./everyday.js";
import { Wording } from "./wording.js";

interface About {
  words: Wording;
  cast: Cast;
}

const toned = (text: string, isGood: boolean): Spans => (isGood ? good(text) : bad(text));

type Amount =
  | "stock"
  | "hygiene"
  | "fryer"
  | "awareness"
  | "fatigue"
  | "happiness"
  | "regulars"
  | "mastery"
  | "wild"
  | "wisps";

/** Cells beside a face in an event's dialog. */
const NARROWEST = EVENT_WIDTH - 4 - FACE_WIDTH;

function amount(key: Amount, moreIsGood = true): (about: About, by: number) => Spans[] {
  return ({ words }, by) => [
    toned(everyday(words, key, by) ?? words.t(`effect.${key}`, { by: signed(by) }), by > 0 === moreIsGood),
  ];
}

function amounts<Name extends string>(
  key: "exp" | "stat" | "research",
  nameKey: (name: Name) => PlainKey,
): (about: About, byName: Partial<Record<Name, number>>) => Spans[] {
  return ({ words }, byName) =>
    entriesOf(byName).map(([name, by]) => {
      const what = words.t(nameKey(name));
      return toned(
        everyday(words, key, by, what) ?? words.t(`effect.${key}`, { what, by: signed(by) }),
        by > 0,
      );
    });
}

/** With no `days`, it is one that lasts as long as its cause. */
export function describeModifier(
  words: Wording,
  { what, by, days }: Omit<Timed, "days"> & { days?: number },
): Spans {
  const { t } = words;
  const isGood = by > 0 !== BURDENS.includes(what);
  const isTaste = isOneOf(CATEGORIES, what);
  const size = what === "ads" || what === "income" || what === "sides" ? signed(by, t.wonShort) : signed(by);
  const text = isTaste
    ? t("modifier.taste", { what: t(`category.${what}`), by: size })
    : (everydayModifier(words, what, by, isGood) ?? t(`modifier.${what}`, { by: size }));
  const lasting = days === undefined ? text : t("effect.lasting", { text, days });
  return isTaste ? warn(lasting) : toned(lasting, isGood);
}

const cull = ({ words }: About, percent: number): Spans[] => [
  warn(everyday(words, "cull") ?? words.t("effect.cull", { percent })),
];

/** A counter with no name is the story's secret. */
function counterPhrases(
  { words }: About,
  byId: Record<string, number>,
  phrase: (name: string, value: number) => string,
): Spans[] {
  return entriesOf(byId).flatMap(([id, value]) => {
    const name = findEntry(words.content.counters, id)?.name;
    return name ? [styled(phrase(words.t.text(name), value), { colour: THEME.spirit })] : [];
  });
}

/** Each phrase has the label, because a line may break between any two. */
function perhaps({ words, cast }: About, effects: Story["effects"] | undefined, label: string): Spans[] {
  return describeEffects(words, effects, cast).map((phrase) => [dim(`${label} `), phrase]);
}

/** It always applies, once. */
const isPlain = ({ when, per, perPost }: Power): boolean => (when ?? per ?? perPost) === undefined;

const PHRASES: Terms<About, CampaignEffects, Spans[]> = {
  cash: ({ words }, won) => [toned(signed(won, words.t.won), won > 0)],
  stock: amount("stock"),
  cullOld: cull,
  cullDangerous: cull,
  hygiene: amount("hygiene"),
  fryer: amount("fryer"),
  awareness: amount("awareness"),
  modifier: ({ words }, modifiers) => modifiers.map((timed) => describeModifier(words, timed)),
  hours: ({ words }, by) => [toned(words.t("effect.hours", { by: signed(by) }), by > 0)],
  fatigue: amount("fatigue", false),
  happiness: amount("happiness"),
  exp: amounts<Stat>("exp", (stat) => `stat.${stat}`),
  stat: amounts<Stat>("stat", (stat) => `stat.${stat}`),
  regulars: amount("regulars"),
  recipe: ({ words }, id) => [good(words.t("effect.recipe", { recipe: words.name("recipes", id) }))],
  randomRecipe: ({ words }) => [good(words.t("effect.random-recipe"))],
  copyRecipe: ({ words, cast }) => [
    good(words.t("effect.recipe", { recipe: words.name("recipes", cast.recipe ?? "") })),
  ],
  mastery: amount("mastery"),
  research: amounts<Line>("research", (line) => `line.${line}`),
  staff: ({ words }, change) => [toned(words.t(`effect.staff-${change}`), change === "join")],
  growth: ({ words }, days) => [good(everyday(words, "growth") ?? words.t("effect.growth", { days }))],
  fitting: ({ words }, id) => [
    gold(words.name("fittings", id)),
    ...entry(words.content.fittings, id).powers.flatMap((power) =>
      isPlain(power) ? describeStanding(words, power.modifiers) : [],
    ),
  ],
  manager: ({ words }, { stats, wage, strategy }) => [
    words.t("effect.manager", { ...stats, style: strategy ? words.name("strategies", strategy) : "?" }),
    bad(words.t("campaign.monthly", { wageWon: wage })),
  ],
  rival: ({ words, cast }, effects) =>
    describeEffects(words, effects, cast).map((phrase) =>
      warn(words.t("effect.rival", { what: plain(phrase) })),
    ),
  open: ({ words: { t } }, to) => [good(t("effect.open", { what: t(`outing.${to}`) }))],
  sauce({ words }, id) {
    const trait = words.name("dishTraits", id);
    return [good(everyday(words, "sauce", 1, trait) ?? words.t("effect.sauce", { trait }))];
  },
  technique: ({ words }, id) => [
    gold(everyday(words, "technique") ?? words.t("effect.technique", { name: words.name("techniques", id) })),
    ...describeStanding(words, entry(words.content.techniques, id).modifiers),
  ],
  wild: amount("wild"),
  wisps: amount("wisps"),
  vial: ({ words }, id) => [
    good(everyday(words, "vial") ?? words.t("effect.vial", { vial: words.name("vials", id) })),
  ],
  learn({ words }, { recipe: id, mastery }) {
    const recipe = words.name("recipes", id);
    return [good(words.t(words.shows("mastery") ? "effect.learn" : "effect.recipe", { recipe, mastery }))];
  },
  capture: ({ words }, id) => [good(words.t("effect.capture", { spirit: words.name("recruitable", id) }))],
  recruit: ({ words }, id) => [good(words.t("effect.recruit", { spirit: words.name("recruitable", id) }))],
  takings: ({ words }, percent) => [toned(words.t("effect.takings", { by: signed(percent) }), percent > 0)],
  add: (about, amounts) =>
    counterPhrases(about, amounts, (what, by) => about.words.t("effect.add", { what, by: signed(by) })),
  set: (about, values) =>
    counterPhrases(about, values, (what, to) => about.words.t("effect.set", { what, to })),
  keepsake({ words: { t, content } }, id) {
    const { name, about } = entry(content.keepsakes, id);
    return [
      gold(t("effect.keepsake", { name: t.text(name) })),
      ...prose(t.text(about), NARROWEST, THEME.gold),
    ];
  },
  end: ({ words }) => [bad(words.t("effect.end"))],
  if: (about, branch) =>
    [branch.then, branch.else].flatMap((effects) => perhaps(about, effects, about.words.t("effect.perhaps"))),
  oneOf(about, lots) {
    const total = sum(lots, ({ weight }) => weight);
    return lots.flatMap(({ weight, effects }) =>
      perhaps(about, effects, `${Math.round((weight / total) * 100)}%`),
    );
  },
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
  // Several may have the same everyday words.
  return distinctSpans(entriesOf(standing).map(([what, by]) => describeModifier(words, { what, by })));
}

export function describeEffects(
  words: Wording,
  effects: Story["effects"] | undefined,
  cast: Cast = {},
): Spans[] {
  const phrases = applyEffects(PHRASES, { words, cast }, effects).flat();
  // Several flags are still one thing to be remembered.
  const [texts, remembered] = [phrases.map((phrase) => plain(phrase)), words.t("effect.flag")];
  const first = texts.indexOf(remembered);
  return phrases.filter((_, at) => texts[at] !== remembered || at === first);
}

/** What an owner starts with. */
export function kitPhrases(
  t: Translator,
  content: CampaignContent,
  kit: Story["effects"] | undefined,
): Spans[] {
  const [first, ...rest] = describeEffects(
    new Wording(t, content, ""),
    kit?.map(({ flag: _flag, ...shown }) => shown),
  );
  return first ? [[dim(`${t("character.kit")} `), first], ...rest] : [];
}
