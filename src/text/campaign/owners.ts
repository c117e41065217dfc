// Choosing an owner and a starting district.

import type { Translator } from "../../content/translator.js";
import type { CampaignContent, CampaignState, Story } from "../../engine/campaign/types.js";
import { startingDistricts, unlockKey } from "../../engine/campaign/unlocks.js";
import type { Character } from "../../engine/shop/content.js";
import { rentIn } from "../../engine/shop/store/store.js";
import type { Entry } from "../shop/premises/entry.js";
import { powerLines } from "../shop/premises/powers.js";
import { prose } from "../spans.js";
import { THEME } from "../theme.js";
import { describeParts } from "./describe-conditions.js";
import { Wording } from "./wording.js";

/** What would open it, if it is locked. */
export function lockOn(
  t: Translator,
  content: CampaignContent,
  { locked = [] }: Pick<CampaignState, "locked">,
  section: "characters" | "districts",
  { id, opens }: { id: string; opens?: Story["condition"] | undefined },
): string | undefined {
  if (!opens || !locked.includes(unlockKey(section, id))) return undefined;
  return t("character.locked", { what: describeParts(new Wording(t, content, ""), [opens]) });
}

export function trickLine(t: Translator, { trick, tricks }: Character): string {
  return t("character.trick", { name: t(`trick.${trick}`), about: t(`trick.${trick}.about`), tricks });
}

/** Empty until there is more than one to choose from. */
export function districtEntries(
  t: Translator,
  content: CampaignContent,
  state: Pick<CampaignState, "locked">,
  onPick: (district: string) => unknown,
): Entry[] {
  const words = new Wording(t, content, "");
  const entries = startingDistricts(content).map(
    (district): Entry => ({
      id: district.id,
      label: t.text(district.name),
      right: t("character.district-facts", {
        people: district.people,
        rent: t.wonShort(rentIn(content, district.id)),
      }),
      refusal: lockOn(t, content, state, "districts", district),
      lines: (width) => [
        ...prose(t.text(district.about), width, THEME.dim),
        ...powerLines(words, district.powers, width),
      ],
      run: () => onPick(district.id),
    }),
  );
  return entries.filter(({ refusal }) => refusal === undefined).length > 1 ? entries : [];
}
