import type { LinkRules } from "../../engine/campaign/outings/content.js";
import { describeEffects, describeStanding } from "../campaign/describe-effects.js";
import { checkName, Wording } from "../campaign/wording.js";
import { type Chapter, listed, passage } from "./passages.js";

/** What the other systems cost the shop, and what they give it. */
export const linksChapter: Chapter = (content, t) => {
  const { share, lab, travel, night, recruits } = content.outingRules;
  const words = new Wording(t, content, "");
  const terms = ({ cost, reward, check, harder }: LinkRules) => ({
    cost: listed(describeEffects(words, cost)) || t("campaign.nothing"),
    reward: listed(describeEffects(words, reward)) || t("campaign.nothing"),
    stat: checkName(t, check),
    chance: check.chance,
    harder,
  });
  return [
    passage(t, "outings", { settled: share.settled, failed: share.failed, again: share.again }),
    passage(t, "to-lab", { ...terms(lab), every: lab.every, mastery: lab.mastery }),
    passage(
      t,
      "to-travel",
      { ...terms(travel), hours: travel.hours, mastery: travel.mastery },
      content.countries.map(({ id, name }) => {
        const { fare = travel.fare, vial } = travel.countries[id] ?? {};
        return [t.text(name), listed([t.won(fare), ...describeEffects(words, vial ? [{ vial }] : [])])];
      }),
    ),
    passage(t, "to-night", {
      ...terms(night),
      quality: night.quality,
      perTier: night.perTier,
      perAlly: night.perAlly,
    }),
    passage(
      t,
      "shifts",
      {
        shifts: recruits.shifts,
        each: listed(describeStanding(words, recruits.shift)),
        bonus: recruits.boutBonus,
      },
      content.quirks.map(({ id, modifiers, daily }) => [
        words.name("recruitable", id),
        listed([...describeStanding(words, modifiers), ...describeEffects(words, daily)]),
      ]),
    ),
  ];
};
