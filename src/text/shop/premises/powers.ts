// Rules text for powers, made from their data so that text and number cannot disagree.
import { signed } from "../../../content/translator.js";
import { entriesOf } from "../../../engine/records.js";
import type { Power, StaffTrait } from "../../../engine/shop/premises/content.js";
import { describeParts } from "../../campaign/describe-conditions.js";
import { describeEffects, describeStanding } from "../../campaign/describe-effects.js";
import { countsKnown, everyday, laterOn } from "../../campaign/everyday.js";
import type { Wording } from "../../campaign/wording.js";
import {
  bad,
  DOT,
  dim,
  flow,
  good,
  joined,
  plain,
  prose,
  runs,
  type Spans,
  spanWidth,
  styled,
} from "../../spans.js";

const toned = (text: string, by: number): Spans => (by > 0 ? good(text) : bad(text));

function conditionPhrase(words: Wording, { not, ...when }: NonNullable<Power["when"]>): string[] {
  const { t } = words;
  const key = when.weekday || when.occasion ? "on" : when.weather || when.season ? "in" : "when";
  return [
    ...(Object.keys(when).length > 0 ? [t(`power.${key}`, { what: describeParts(words, [when]) })] : []),
    ...(not ? [t("power.unless", { what: describeParts(words, [not]) })] : []),
  ];
}

/** When and how often it applies. It is empty for one that always applies once. */
function scopeOf(words: Wording, { when, at, per, perPost, most }: Power): string {
  const { t, content } = words;
  const counted =
    perPost !== undefined
      ? t("power.per-post", { post: words.name("staffPosts", perPost) })
      : per && t(`power.per.${per}`, { each: content.premisesRules.regularsEach });
  return [
    ...(at === undefined ? [] : [t("power.at", { post: words.name("staffPosts", at) })]),
    ...(when ? conditionPhrase(words, when) : []),
    ...(counted ? [most === undefined ? counted : t("power.most", { what: counted, most })] : []),
  ].join(", ");
}

function gainsOf(words: Wording, { modifiers, crowds, traits, daily }: Power): Spans[] {
  const { t } = words;
  return [
    ...describeStanding(words, modifiers),
    ...entriesOf(crowds).map(([id, by]) =>
      toned(t("power.crowd", { crowd: words.name("crowds", id), by: signed(by) }), by),
    ),
    ...entriesOf(traits).map(([id, by]) => {
      const trait = words.name("dishTraits", id);
      return toned(
        everyday(words, "traitPremium", by, trait) ?? t("power.trait", { trait, by: signed(by) }),
        by,
      );
    }),
    ...describeEffects(words, daily).map((phrase) =>
      styled(t("power.daily", { what: plain(phrase) }), { colour: runs(phrase)[0]?.colour }),
    ),
  ];
}

/** The powers that can be told, and one phrase for all of those that must wait. */
function toldApart(words: Wording, powers: readonly Power[]): [Power[], Spans[]] {
  const known = powers.filter((power) => countsKnown(words, power));
  return [known, known.length < powers.length ? [good(laterOn(words, true))] : []];
}

/** Each power as one phrase, with what it gives first. */
export function powerPhrases(words: Wording, powers: readonly Power[]): Spans[] {
  const [known, later] = toldApart(words, powers);
  const phrases = known.map((power): Spans => {
    const scope = scopeOf(words, power);
    return [joined(gainsOf(words, power), DOT), scope !== "" && dim(` (${scope})`)];
  });
  return [...phrases, ...later];
}

/** Each power begins a line. `timesOf` adds how often a counted one applies now. */
export function powerLines(
  words: Wording,
  powers: readonly Power[],
  width: number,
  timesOf?: (power: Power) => number,
): Spans[] {
  const [known, later] = toldApart(words, powers);
  const lines = known.flatMap((power) => {
    const scope = scopeOf(words, power);
    const isCounted = (power.per ?? power.perPost) !== undefined;
    const now = isCounted && timesOf ? [dim(words.t("power.now", { times: timesOf(power) }))] : [];
    const gains = [...gainsOf(words, power), ...now];
    if (scope === "") return flow(gains, DOT, width);
    const whole = flow([`${scope}:`, joined(gains, DOT)], " ", width);
    return whole.length === 1 && spanWidth(whole) <= width
      ? whole
      : [...prose(`${scope}:`, width), ...flow(gains, DOT, width - 1).map((line) => [" ", line])];
  });
  return [...lines, ...later];
}

export function traitLines(words: Wording, { powers, wage, learns }: StaffTrait, width: number): Spans[] {
  const { t } = words;
  return [
    ...powerLines(words, powers, width),
    ...(wage === 100 ? [] : [toned(t("power.wage", { by: signed(wage - 100) }), 100 - wage)]),
    ...(learns === 100 ? [] : [toned(t("power.learns", { by: signed(learns - 100) }), learns - 100)]),
  ];
}

/** A heading with its rules beside it if they fit, and under it if not. */
export function headed(heading: Spans, linesAt: (width: number) => Spans[], width: number): Spans[] {
  const [only, ...more] = linesAt(width - 1);
  if (more.length === 0 && spanWidth([heading, " ", only]) <= width) return [[heading, " ", only]];
  return [heading, ...[only, ...more].map((line) => [" ", line])];
}
