import type { Translator } from "../../content/translator.js";
import type { CampaignContent } from "../../engine/campaign/types.js";
import type { Named } from "../../engine/entries.js";
import { findEntry, type Text } from "../../engine/entries.js";
import type { Errand } from "../../engine/shop/actions.js";
import type { Cast } from "../../engine/shop/cast.js";
import type { Check } from "../../engine/shop/content.js";
import { type PersonName, PLAYER } from "../../engine/shop/state.js";

export type NamedList = {
  [List in keyof CampaignContent]: CampaignContent[List] extends Named[] ? List : never;
}[keyof CampaignContent];

/** The stat that a check tests, or luck. */
export function checkName(t: Translator, { stat }: Check): string {
  return t(stat ? `stat.${stat}` : "campaign.luck");
}

/** The campaign's ids as words, in the player's language. */
export class Wording {
  constructor(
    readonly t: Translator,
    readonly content: CampaignContent,
    private readonly character: string,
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

  /** An event's text, with its cast named. A part that nobody fills gets a plain word. */
  story(text: Text | undefined, cast: Cast = {}): string {
    const { t } = this;
    const owner = this.name("characters", this.character);
    const named = (list: NamedList, part: Exclude<keyof Cast, "staff" | "regular">): string =>
      cast[part] === undefined ? t(`campaign.some-${part}`) : this.name(list, cast[part]);
    const called = (part: "staff" | "regular"): string =>
      cast[part] ? this.person(cast[part]) : t(`campaign.some-${part}`);
    return t.text(text ?? {}, {
      owner,
      name: owner,
      rival: named("rivals", "rival"),
      product: named("recipes", "product"),
      recipe: named("recipes", "recipe"),
      branch: named("districts", "branch"),
      city: named("travelStages", "city"),
      stage: named("nightStages", "stage"),
      spirit: named("recruitable", "spirit"),
      reaction: named("reactions", "reaction"),
      staff: called("staff"),
      regular: called("regular"),
    });
  }
}
