import { idParam } from "../../content/fill.js";
import { usesOf } from "../../content/template.js";
import type { Translator } from "../../content/translator.js";
import type { Variants } from "../../engine/campaign/story/content.js";
import type { Facts, Told } from "../../engine/campaign/story/state.js";
import type { CampaignContent } from "../../engine/campaign/types.js";
import type { Named } from "../../engine/entries.js";
import { findEntry } from "../../engine/entries.js";
import type { Params } from "../../engine/game.js";
import { clamp } from "../../engine/numbers.js";
import { tableOf } from "../../engine/records.js";
import type { Errand } from "../../engine/shop/actions.js";
import { weekdayOf } from "../../engine/shop/calendar.js";
import type { Cast } from "../../engine/shop/cast.js";
import type { Check } from "../../engine/shop/content.js";
import { type PersonName, PLAYER } from "../../engine/shop/state.js";
import type { Guide } from "../guide.js";

export type NamedList = {
  [List in keyof CampaignContent]: CampaignContent[List] extends Named[] ? List : never;
}[keyof CampaignContent];

/** The stat that a check tests, or luck. */
export function checkName(t: Translator, { stat }: Check): string {
  return t(stat ? `stat.${stat}` : "campaign.luck");
}

const NO_FACTS: Facts = {
  day: 0,
  daysLeft: 0,
  season: "spring",
  cash: 0,
  sold: 0,
  regulars: 0,
  times: 0,
  flags: [],
  counters: {},
};

/** The campaign's ids as words, in the player's language. */
export class Wording {
  constructor(
    readonly t: Translator,
    readonly content: CampaignContent,
    readonly character: string,
    /** For text that was not told at some earlier moment. Outside a game, every number is 0. */
    private readonly factsNow: () => Facts = () => NO_FACTS,
    readonly homeDistrict: string = content.shopRules.start.district,
    readonly shows: Guide["shows"] = () => true,
  ) {}

  /** An id whose content has since been removed stands for itself. */
  name(list: NamedList, id: string): string {
    const found = findEntry<Named>(this.content[list], id);
    return found ? this.t.text(found.name) : id;
  }

  person({ family, given }: PersonName): string {
    return this.t("campaign.person", {
      family: this.name("familyNames", family),
      given: this.firstName({ family, given }),
    });
  }

  firstName({ given }: PersonName): string {
    return this.name("givenNames", given);
  }

  shop(owner: string): string {
    return owner === PLAYER ? this.t("campaign.you") : this.name("rivals", owner);
  }

  errand({ work, recipe, stat }: Errand): string {
    const about = recipe !== undefined ? this.name("recipes", recipe) : stat && this.t(`stat.${stat}`);
    return about ? `${this.name("work", work)}: ${about}` : this.name("work", work);
  }

  /** An event's text as it was `told`, with its cast named. A part that nobody fills gets a plain word. */
  story(text: Variants | undefined, cast: Cast = {}, told?: Pick<Told, "variant" | "facts">): string {
    const variants = [text ?? []].flat();
    const chosen = variants[told?.variant ?? 0] ?? variants[0] ?? {};
    const uses = Object.values(chosen).flatMap((template) => usesOf(template ?? "") ?? []);
    if (uses.length === 0) return this.t.text(chosen);
    // Only flags that are set are recorded, so any other name that a text chooses by is one that is not.
    const unset = tableOf(
      uses.flatMap(({ name, as }) => (as === "select" ? name : [])),
      () => "no",
    );
    return this.t.text(chosen, { ...unset, ...this.storyParams(cast, told?.facts ?? this.factsNow()) });
  }

  private storyParams(cast: Cast, { flags, counters, season, cash, ...numbers }: Facts): Params {
    const { t, content } = this;
    const word = (name: string, shown: string, id = ""): Params => ({ [name]: shown, [idParam(name)]: id });
    const named = (list: NamedList, part: Exclude<keyof Cast, "staff" | "regular">): Params =>
      word(
        part,
        cast[part] === undefined ? t(`campaign.some-${part}`) : this.name(list, cast[part]),
        cast[part],
      );
    const called = (part: "staff" | "regular"): string =>
      cast[part] ? this.person(cast[part]) : t(`campaign.some-${part}`);
    const rivalFace = findEntry(content.faces, findEntry(content.rivals, cast.rival ?? "")?.face ?? "");
    const weekday = weekdayOf(Math.max(1, numbers.day));
    return {
      ...tableOf(flags, () => "yes"),
      ...Object.fromEntries(
        content.counters.map(({ id, min, max }) => [id, clamp(counters[id] ?? 0, min, max)]),
      ),
      ...numbers,
      cash: t.won(cash),
      ...word("season", t(`season.${season}`), season),
      ...word("weekday", t(`weekday.${weekday}`), weekday),
      ...word("owner", this.name("characters", this.character), this.character),
      ...word("name", this.name("characters", this.character), this.character),
      ...named("rivals", "rival"),
      ...named("recipes", "product"),
      ...named("recipes", "recipe"),
      ...named("districts", "branch"),
      ...named("travelStages", "city"),
      ...named("nightStages", "stage"),
      ...named("recruitable", "spirit"),
      ...named("reactions", "reaction"),
      rivalOwner: rivalFace ? t.text(rivalFace.called ?? rivalFace.name) : t("campaign.some-rival-owner"),
      staff: called("staff"),
      regular: called("regular"),
    };
  }
}
