import { careRefusal, pantry } from "../../engine/campaign/outings/recruits.js";
import type { CareAction } from "../../engine/campaign/outings/state.js";
import { careAction } from "../../engine/campaign/reduce.js";
import { entry } from "../../engine/entries.js";
import { fullHp, type Recruit } from "../../engine/recruits/index.js";
import type { CampaignContext } from "../../text/campaign/context.js";
import { shiftLine } from "../../text/campaign/outings.js";
import { hungerLine, supplyEffects } from "../../text/recruits/describe.js";
import { joined } from "../../text/spans.js";
import type { Option, Page, Talk } from "../talk.js";

function care({ campaign, t, send }: CampaignContext, label: string, action: CareAction): Option {
  const refusal = careRefusal(campaign, action);
  return { label, refusal: refusal && t.refusal(refusal), run: () => send(careAction(action)) };
}

function recruitPage(talk: Talk, context: CampaignContext, { id: recruit, inParty }: Recruit): Page {
  const { campaign, t, words } = context;
  const { content, campaignState } = campaign;
  const name = words.name("recruitable", recruit);
  const on = !campaignState.outings.shift.includes(recruit);
  const { supplies } = pantry(campaign);
  const release = care(context, t("recruits.release"), { type: "release", recruit });
  return {
    lines: [name, t.text(entry(content.recruitable, recruit).about)],
    options: [
      {
        ...care(context, t(on ? "plain.shop.shift-on" : "plain.shop.shift-off"), {
          type: "shift",
          recruit,
          on,
        }),
        facts: [shiftLine(context, recruit)],
      },
      care(context, t(inParty ? "recruits.remove" : "recruits.add"), {
        type: inParty ? "remove-from-party" : "add-to-party",
        recruit,
      }),
      ...content.supplies.map((supply) => ({
        ...care(context, `${t.text(supply.name)} ×${supplies[supply.id] ?? 0}`, {
          type: "use-supply",
          recruit,
          supply: supply.id,
        }),
        facts: [supplyEffects(t, supply)],
      })),
      {
        ...release,
        run: () =>
          talk.confirm(t("recruits.release.text", { name }), t("recruits.release"), () => release.run?.()),
      },
    ],
  };
}

export function recruitsPage(talk: Talk, context: CampaignContext): Page {
  const { campaign, t, words } = context;
  const roster = pantry(campaign);
  const options = roster.recruits.map((recruit): Option => {
    const facts = [
      t("recruits.level", { level: recruit.level }),
      `${t("recruits.hp")} ${t("plain.of", { some: recruit.hp, all: fullHp(campaign.content, recruit) })}`,
      hungerLine(talk.content, t, roster, recruit),
      recruit.inParty && t("plain.shop.in-party"),
      campaign.campaignState.outings.shift.includes(recruit.id) && t("recruits.at-work"),
    ];
    return {
      label: words.name("recruitable", recruit.id),
      facts: [joined(facts, " · ")],
      details: () => [shiftLine(context, recruit.id)],
      run: () => talk.browse(recruitPage(talk, context, recruit)),
    };
  });
  const meals = care(context, t(roster.autoFeed ? "recruits.auto.on" : "recruits.auto.off"), {
    type: "auto-feed",
    on: !roster.autoFeed,
  });
  return {
    lines: [t("desk.recruits")],
    help: t("desk.recruits.about"),
    options: [...options, { ...meals, facts: [t("plain.turns")] }],
  };
}
