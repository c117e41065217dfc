import { careRefusal } from "../../engine/campaign/outings/recruits.js";
import type { CareAction } from "../../engine/campaign/outings/state.js";
import { careAction } from "../../engine/campaign/reduce.js";
import { findEntry } from "../../engine/entries.js";
import {
  appetiteOf,
  fullHp,
  heartsOf,
  nextTalk,
  type Recruit,
  storyOf,
} from "../../engine/recruits/index.js";
import type { CampaignContext } from "../../text/campaign/context.js";
import { shopKeeper } from "../../text/campaign/household.js";
import { hungerLine } from "../../text/recruits/describe.js";
import { waitingOnRecruits } from "../../text/recruits/introductions.js";
import type { Keeper } from "../../text/recruits/keeper.js";
import {
  baitChoices,
  type Choice,
  errandChoices,
  mealChoices,
  outlook,
  talkChoices,
} from "../../text/recruits/menus.js";
import { dutyText, recruitName, sheetLines } from "../../text/recruits/sheet.js";
import { wildChoices, wildLines } from "../../text/recruits/wild.js";
import { joined } from "../../text/spans.js";
import { sayNote } from "../introduce.js";
import type { Option, Page, Talk } from "../talk.js";

/** Wider than any sentence, since the terminal does its own wrapping. */
const UNWRAPPED = 1000;

function care({ campaign, t, send }: CampaignContext, label: string, action: CareAction): Option {
  const refusal = careRefusal(campaign, action);
  return { label, refusal: refusal && t.refusal(refusal), run: () => send(careAction(action)) };
}

const explained = (choices: Choice[]): Option[] => choices.map((it) => ({ ...it, facts: [it.about] }));

function conversation(talk: Talk, keeper: Keeper, recruit: Recruit): Page {
  const { content, t } = keeper;
  const isLast = recruit.answers.length + 1 === storyOf(content, recruit.id)?.talks.length;
  const form = isLast ? findEntry(content.recruitForms, recruit.id) : undefined;
  const change =
    form && t("recruits.transformed", { old: recruitName(keeper, recruit), name: t.text(form.name) });
  return {
    lines: [t.text(nextTalk(content, recruit)?.text ?? {})],
    options: talkChoices(keeper, recruit).map((choice) => ({
      ...choice,
      run() {
        talk.say(choice.about, change);
        choice.run();
      },
    })),
  };
}

function recruitPage(talk: Talk, context: CampaignContext, recruit: Recruit): Page {
  const keeper = shopKeeper(talk.content, context);
  const { content, t, shifts } = keeper;
  const { id, inParty } = recruit;
  const name = recruitName(keeper, recruit);
  const on = !shifts.working.includes(id);
  async function rename(): Promise<void> {
    const outcome = keeper.send({
      type: "rename",
      recruit: id,
      name: await talk.ask(t("recruits.rename.about")),
    });
    if (!outcome.ok) talk.say(t.refusal(outcome));
  }
  function release(): void {
    const farewell = storyOf(content, id)?.farewell;
    talk.say(farewell ? t.text(farewell) : t("recruits.farewell", { name }));
    keeper.send({ type: "release", recruit: id });
  }
  return {
    lines: [name, ...sheetLines(keeper, recruit, UNWRAPPED)],
    options: [
      care(context, t(on ? "plain.shop.shift-on" : "plain.shop.shift-off"), {
        type: "shift",
        recruit: id,
        on,
      }),
      care(context, t(inParty ? "recruits.remove" : "recruits.add"), {
        type: inParty ? "remove-from-party" : "add-to-party",
        recruit: id,
      }),
      ...mealChoices(keeper, recruit),
      {
        label: t("recruits.release"),
        run: () => talk.confirm(t("recruits.release.text", { name }), t("recruits.release"), release),
      },
      {
        label: t("recruits.errand"),
        run: () =>
          talk.browse({
            lines: [t("recruits.errand.about")],
            options: explained(errandChoices(keeper, recruit)),
          }),
      },
      { label: t("recruits.rename"), run: rename },
      nextTalk(content, recruit) && {
        label: t("recruits.talk"),
        run: () => talk.browse(conversation(talk, keeper, recruit)),
      },
    ],
  };
}

export function recruitsPage(talk: Talk, now: () => CampaignContext): Page {
  const [idea] = waitingOnRecruits(shopKeeper(talk.content, now()));
  if (idea) sayNote(talk, now(), idea);
  const context = now();
  const keeper = shopKeeper(talk.content, context);
  const { content, t, roster } = keeper;
  const options = roster.recruits.map((recruit): Option => {
    const facts = [
      t("recruits.level", { level: recruit.level }),
      `${t("recruits.hp")} ${t("plain.of", { some: recruit.hp, all: fullHp(content, recruit) })}`,
      keeper.shows("meals") && hungerLine(content, t, roster, recruit),
      dutyText(keeper, recruit),
      keeper.shows("bond") && t("recruits.hearts", { hearts: heartsOf(content, recruit) }),
      nextTalk(content, recruit) && t("recruits.wants-word"),
    ];
    return {
      label: recruitName(keeper, recruit),
      facts: [joined(facts, " · ")],
      details: () => sheetLines(keeper, recruit, UNWRAPPED),
      run: () => talk.browse(recruitPage(talk, context, recruit)),
    };
  });
  const meals = care(context, t(roster.autoFeed ? "recruits.auto.on" : "recruits.auto.off"), {
    type: "auto-feed",
    on: !roster.autoFeed,
  });
  const { bait, condition } = content.recruitRules.capture;
  const baits = {
    lines: [t("recruits.bait.about", { bait, condition })],
    options: explained(baitChoices(keeper)),
  };
  const wild = wildChoices(keeper).map(({ kind, about, ...choice }) => ({
    ...choice,
    facts: [...wildLines(keeper, kind, UNWRAPPED), about],
  }));
  return {
    lines: [t("desk.recruits"), t("recruits.eats", { appetite: appetiteOf(content, roster.recruits) })],
    help: t("desk.recruits.about"),
    options: [
      ...options,
      { ...meals, facts: [t("plain.turns")] },
      { label: t("recruits.bait"), facts: [outlook(keeper)], run: () => talk.browse(baits) },
      wild.length > 0 && {
        label: t("recruits.wild", { count: wild.length }),
        run: () => talk.browse({ lines: [t("recruits.wild.about")], options: wild }),
      },
    ],
  };
}
