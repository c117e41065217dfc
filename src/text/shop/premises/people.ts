// The pages of the People screen.

import { home } from "../../../engine/shop/state.js";
import { branches } from "../../../engine/shop/store/branches.js";
import { staffPlaces } from "../../../engine/shop/store/staff.js";
import type { CampaignContext } from "../../campaign/context.js";
import { branchEntry } from "./branches.js";
import type { EntryList } from "./entry.js";
import { familiarEntry } from "./regulars.js";
import { staffEntries } from "./staff.js";

export function peopleLists(context: CampaignContext): EntryList[] {
  const { campaign, t } = context;
  const { staff } = home(campaign);
  const lists: EntryList[] = [
    {
      id: "staff",
      name: t("people.staff", { count: staff.length, most: staffPlaces(campaign) }),
      entries: staffEntries(context),
      empty: t("people.no-staff"),
    },
    {
      id: "regulars",
      name: t("people.regulars"),
      entries: campaign.shopState.premises.familiars.map((each) => familiarEntry(context, each)),
      empty: t("people.no-regulars"),
    },
    {
      id: "branches",
      name: t("people.branches"),
      entries: branches(campaign).map((market) => branchEntry(context, market)),
      empty: t("people.no-branches"),
    },
  ];
  return lists.filter(
    ({ id, entries }) =>
      id === "staff" ||
      (id === "regulars" ? context.shows("regulars") : entries.length > 0 || context.shows("luxuries")),
  );
}
