// Those who have not joined yet: who they are, where they are met, and what would bring them.
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { findEntry } from "../../engine/entries.js";
import { fullGripChance, holdsForAll, type Recruitable, type Roster } from "../../engine/recruits/index.js";
import {
  DOT,
  dim,
  good,
  joined,
  namesWithin,
  plain,
  prose,
  type Spans,
  spanWidth,
  styled,
} from "../spans.js";
import { THEME } from "../theme.js";
import { dishName, hauntsOf } from "./describe.js";
import { SOUL, wishOf } from "./hunt.js";
import type { Keeper } from "./keeper.js";
import { baitChoices, type Choice } from "./menus.js";

export function strangersOf(content: Content, { recruits }: Roster): Recruitable[] {
  return content.recruitable.filter(({ id, chance }) => chance > 0 && !findEntry(recruits, id));
}

/** One that comes by a favour is never caught where it is met. */
const placesOf = (content: Content, { id, condition }: Recruitable): Content["nightStages"] =>
  condition === "favour" ? [] : hauntsOf(content, id);

export function strangersOn(content: Content, roster: Roster, stage: string): Recruitable[] {
  return strangersOf(content, roster).filter((kind) => findEntry(placesOf(content, kind), stage));
}

export function strangersText(
  t: Translator,
  strangers: readonly Recruitable[],
  width = Number.POSITIVE_INFINITY,
): string | undefined {
  const line = (names: string): string => t("recruits.strangers", { count: strangers.length, names });
  const names = strangers.map(({ name }) => t.text(name));
  return names.length > 0 ? line(namesWithin(names, width - spanWidth(line("")))) : undefined;
}

/** How many of the kinds met on a road could still be caught on this climb. */
export function catchNote(content: Content, t: Translator, roster: Roster, kinds: readonly string[]): Spans {
  const count = strangersOf(content, roster).filter(
    ({ id, condition }) => condition !== "favour" && kinds.includes(id),
  ).length;
  const hasKnots = (roster.knots ?? 0) < content.recruitRules.capture.knots;
  return count > 0 && hasKnots && styled(t("recruits.wild.count", { count }), { colour: SOUL });
}

/** Its condition is a riddle until it has slipped the cord once. */
export function wildLines({ content, t, roster }: Keeper, kind: Recruitable, width: number): Spans[] {
  const { id, role = "striker", comes = "freely", hint, dish } = kind;
  const kindred = findEntry(content.kindreds, kind.kindred ?? "");
  const move = findEntry(content.signatures, kind.signature ?? "");
  const nature = [t(`recruits.role.${role}`), kindred && t.text(kindred.name), move && t.text(move.name)];
  const wish = (roster.misses[id] || kind.condition === "favour") && wishOf(content, t, id);
  const chance = kind.condition === "favour" ? kind.chance : fullGripChance(content, roster, kind);
  const places = placesOf(content, kind).map(({ name }) => t.text(name));
  const loves = dish && dish === roster.bait && t("recruits.dish", { dish: dishName(content, t, dish) });
  const parts = [
    [nature.filter(Boolean).join(" · "), THEME.sky],
    [hint && t.text(hint), THEME.spirit],
    [wish ? t("recruits.wish", { wish }) : kind.condition && t("recruits.wish.unknown"), THEME.gold],
    [loves, THEME.good],
    [t(`recruits.comes.${comes}`, { chance }), THEME.dim],
    [places.slice(0, 3).join(", "), THEME.dim],
  ] as const;
  return parts.flatMap(([text, colour]) => (text ? prose(text, width, colour) : []));
}

/** From the foot of the mountain up. Choosing one packs its bait. */
export function wildChoices(keeper: Keeper): (Choice & { kind: Recruitable })[] {
  const { content, t, roster } = keeper;
  const { nightStages } = content;
  const baits = baitChoices(keeper);
  const height = (kind: Recruitable): number => {
    const [first] = placesOf(content, kind);
    return first ? nightStages.indexOf(first) : nightStages.length;
  };
  return strangersOf(content, roster)
    .sort((a, b) => height(a) - height(b))
    .map((kind) => {
      const bait = findEntry(baits, `bait ${kind.dish}`);
      const isBaited = kind.dish === roster.bait;
      const place = nightStages[height(kind)];
      const notes = [
        isBaited && good(t("recruits.modifier.bait")),
        holdsForAll(content, roster, kind) && good(t("recruits.modifier.condition")),
        dim(place ? t.text(place.name) : t("recruits.errand")),
      ];
      return {
        id: kind.id,
        kind,
        label: t.text(kind.name),
        right: joined(notes, DOT),
        // It is not a refusal, which would grey a row that is still worth reading.
        about: !isBaited && bait?.refusal ? `${plain(bait.label)}: ${bait.refusal}` : "",
        run: () => (isBaited || bait?.refusal ? undefined : bait?.run()),
      };
    });
}
