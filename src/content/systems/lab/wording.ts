// Rules text, made from the data that the rules run, so that the two cannot disagree.

import { type Entry, entry, type Named } from "../../../engine/entries.js";
import { isRecord } from "../../../engine/json.js";
import type {
  Achievement,
  BossRule,
  Catalyst,
  Find,
  LabContent,
  SkipReward,
  Tool,
} from "../../../engine/lab/content.js";
import { WIDTH } from "../../../engine/lab/physics/grid.js";
import {
  ARCHETYPES,
  type Changes,
  type EffectArgs,
  type LabCondition,
  MEASURES,
  type Power,
  type Rule,
  type Stroke,
} from "../../../engine/lab/vocabulary.js";
import type { MessageKey, Params } from "../../../engine/messages.js";
import type { Range } from "../../../engine/numbers.js";
import { isOneOf, keysOf } from "../../../engine/records.js";
import type { Effects } from "../../../engine/terms.js";
import { signed, type Translator } from "../../translator.js";

type Kind = "materials" | "reactions" | "family";

/** What the words in each field, or a term's only argument, are ids of. */
const KINDS: Record<string, Kind> = {
  material: "materials",
  from: "materials",
  to: "materials",
  on: "materials",
  poured: "materials",
  holds: "materials",
  inDeck: "materials",
  reaction: "reactions",
  enable: "reactions",
  disable: "reactions",
  volatile: "reactions",
  sink: "materials",
  liquefy: "materials",
  family: "family",
  as: "family",
  mute: "family",
  echo: "family",
};

const defined = <Terms extends object>(terms: Terms | undefined): [keyof Terms & string, unknown][] =>
  terms ? keysOf(terms).flatMap((term) => (terms[term] === undefined ? [] : [[term, terms[term]]])) : [];
const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export class Wording {
  constructor(
    readonly content: LabContent,
    readonly t: Translator,
  ) {}

  name<T extends Named & Entry>(list: readonly T[], id: string): string {
    return this.t.text(entry(list, id).name);
  }

  private word(field: string, value: unknown): string | number {
    const kind = KINDS[field];
    if (typeof value !== "string" || !kind) return Number(value);
    if (kind !== "family") return this.name<Named>(this.content[kind], value);
    return isOneOf(ARCHETYPES, value) ? this.t(`lab.family.${value}`) : value;
  }

  /** `{it}` is a lone argument, `{signed}` the same with its sign, and `{size}` without. Fields go by their names. */
  private term(key: MessageKey, argument: unknown, more: Params = {}): string {
    const term = key.slice(key.lastIndexOf(".") + 1);
    const fields = isRecord(argument) ? defined(argument) : [];
    const params: Params = {
      ...Object.fromEntries(fields.map(([field, value]) => [field, this.word(field, value)])),
      ...more,
    };
    const number = typeof argument === "number" ? argument : (params.percent ?? params.levels);
    if (fields.length === 0) params.it = this.word(term, argument);
    if (typeof number === "number") Object.assign(params, { signed: signed(number), size: Math.abs(number) });
    const lessened = Number(number) < 0 ? this.t.find(`${key}.less`, params) : undefined;
    return lessened ?? this.t.message({ key, params });
  }

  private change(term: Exclude<keyof Changes, "impact" | "shatter">, argument: unknown): string {
    if (term === "cutoff")
      return this.term(`lab.law.${term}`, (this.content.labRules.base.cutoff + Number(argument)) / 60);
    if (term === "rescue") return this.term(`lab.law.${term}`, this.content.labRules.rescueShare);
    if (term === "device" && isRecord(argument))
      return this.placed(String(argument.id), argument.x !== undefined);
    if (term === "gemPower") return this.term("lab.law.gemPower", this.gemGain(Number(argument)));
    if (term !== "enable") return this.term(`lab.law.${term}`, argument);
    const reaction = entry(this.content.reactions, String(argument));
    const [first, second = first] = [reaction.of[0], reaction.with[0]];
    return this.term(`lab.law.${term}`, argument, {
      first: this.word("material", first),
      second: this.word("material", second),
    });
  }

  /** What this many points of `gemPower` add to a gem's multiplier. */
  private gemGain(percent: number): number {
    return (((entry(this.content.finds, this.content.labRules.gem).times ?? 1) - 1) * percent) / 100;
  }

  private placed(id: string, fixed: boolean): string {
    return this.t(fixed ? "lab.law.device.fixed" : "lab.law.device", {
      name: this.name(this.content.devices, id),
      does: this.device(id),
    });
  }

  /** What a device does, as a clause. */
  device(id: string): string {
    const { kind, material, amount } = entry(this.content.devices, id);
    if (material === undefined)
      return this.t(
        kind === "fan" || kind === "portal" || kind === "prism" ? `lab.device.${kind}` : "lab.device.funnel",
      );
    const meal = this.content.reactions.find((reaction) => reaction.with.includes(material));
    const foods = (meal?.of ?? [])
      .slice(0, 2)
      .map((food) => this.word("material", food))
      .join(", ");
    const params = {
      material: this.word("material", kind === "creature" ? (meal?.becomes ?? material) : material),
      amount,
      foods,
    };
    return this.t(`lab.device.${kind}`, params);
  }

  /** Effects that happen once, with no trigger. */
  effects(effects: Effects<EffectArgs> | undefined): string[] {
    return (effects ?? []).flatMap(defined).map(([term, argument]) => this.term(`lab.do.${term}`, argument));
  }

  tool({ stroke, primes, effects, trick }: Tool): string {
    const { t } = this;
    if (trick) return t(`lab.trick.${trick}`);
    if (primes) return t("lab.tool.primes", { changes: this.changes(primes).join(". ") });
    if (!stroke) return `${capital(this.effects(effects).join(", "))}.`;
    return `${capital(this.stroke(stroke))}.`;
  }

  private stroke({ act, shape, size, material, mixed, states }: Stroke): string {
    const { t } = this;
    const [first = "", second] = [material, mixed].map((id) => id && this.word("material", id));
    const params = {
      area: shape === "row" && size >= WIDTH * 2 ? t("lab.area.across") : t(`lab.area.${shape}`, { size }),
      material: second ? t("lab.mixed", { first, second }) : first,
      states: states.map((state) => t(`lab.matter.${state}`)).join(", "),
    };
    return t(act === "replace" && material === undefined ? "lab.stroke.clear" : `lab.stroke.${act}`, params);
  }

  find({ times, effects }: Find): string {
    const parts = [...(times ? [this.t("lab.find.times", { times })] : []), ...this.effects(effects)];
    return `${capital(parts.join(", "))}.`;
  }

  reward({ effects, catalyst, pack }: SkipReward): string {
    const { t } = this;
    const parts = [
      ...this.effects(effects),
      catalyst && t("lab.reward.catalyst", { rarity: t(`lab.rarity.${catalyst}`) }),
      pack && t(`lab.reward.${pack}`),
    ];
    return `${capital(parts.filter(Boolean).join(", "))}.`;
  }

  changes(changes: Changes | undefined): string[] {
    return defined(changes).flatMap(([term, value]) =>
      term === "impact" || term === "shatter"
        ? (changes?.[term] ?? []).map((stroke) =>
            capital(this.t(`lab.law.${term}`, { does: this.stroke(stroke) })),
          )
        : [value].flat().map((argument) => capital(this.change(term, argument))),
    );
  }

  private range({ min, max }: Range): Record<"value" | "bound" | "range", string> {
    const form =
      min === max ? "exactly" : min === undefined ? "most" : max === undefined ? "least" : "between";
    const value = this.t(`lab.range.${form}`, { min: min ?? 0, max: max ?? 0 });
    if (form === "exactly" || form === "between") return { value, bound: "", range: value };
    return { value, bound: ` ${this.t(`lab.bound.${form}`)}`, range: this.t(`lab.whole.${form}`, { value }) };
  }

  private joiner(term: "all" | "any"): (first: string, second: string) => string {
    return (first, second) => this.t(`lab.if.${term}`, { first, second });
  }

  condition(condition: LabCondition): string {
    const parts = keysOf(condition).flatMap((term): string | [] => {
      if (condition[term] === undefined) return [];
      if (term === "not") return this.t("lab.if.not", { it: this.condition(condition.not ?? {}) });
      if (term === "all" || term === "any")
        return condition[term].map((part) => this.condition(part)).reduce(this.joiner(term));
      if (term === "boss") return this.t(`lab.if.boss.${condition[term]}`);
      if (!isOneOf(MEASURES, term)) return this.term(`lab.if.${term}`, condition[term]);
      return this.t(`lab.if.${term}`, this.range(condition[term] ?? {}));
    });
    return parts.length === 0 ? "" : parts.reduce(this.joiner("all"));
  }

  rule({ on, when, per, once, effects }: Rule): string {
    const { t } = this;
    const [counted] = defined(per);
    const gains = effects
      .flatMap(defined)
      .map(([term, argument]) =>
        counted && term === "times"
          ? this.term("lab.do.timesEach", Math.round((Number(argument) - 1) * 100) / 100)
          : this.term(`lab.do.${term}`, argument),
      );
    let body = gains.join(", ");
    if (counted)
      body = t("lab.rule.per", { effects: body, count: this.term(`lab.per.${counted[0]}`, counted[1]) });
    if (per?.money) body = t("lab.rule.capped", { it: body, cap: this.content.labRules.base.moneyCap });
    const lead = [
      on !== "pour" && t(`lab.on.${on}`),
      once && t("lab.on.once"),
      when && this.condition(when),
    ].filter(Boolean);
    return capital(lead.length > 0 ? `${lead.join(", ")}: ${body}` : body);
  }

  /** All that a catalyst, voucher, boss rule or modifier does. */
  power({ changes, rule, lasts, copies }: Power & Partial<Pick<Catalyst, "lasts" | "copies">>): string {
    const parts = [
      ...this.changes(changes),
      rule && this.rule(rule),
      copies && this.t(`lab.copies.${copies}`),
      lasts && this.t("lab.rule.lasts", { it: lasts }),
    ];
    return parts.flatMap((part) => (part ? `${part}.` : [])).join(" ");
  }

  boss(boss: BossRule): string {
    return [this.power(boss), boss.note && this.t.text(boss.note)].filter(Boolean).join(" ");
  }

  achievement({ on, when }: Achievement): string {
    return [this.t(`lab.feat.${on}`), when && this.condition(when)].filter(Boolean).join(": ");
  }
}
