// Part-timers and applicants: who they are, what they are worth, and their posts.

import { entry, findEntry } from "../../../engine/entries.js";
import { memoBy, memoUnder } from "../../../engine/memo.js";
import type { ShopContent } from "../../../engine/shop/content.js";
import { lookOf } from "../../../engine/shop/person.js";
import { estimator } from "../../../engine/shop/premises/estimate.js";
import { levelOf, type Person } from "../../../engine/shop/premises/people.js";
import { applyPremisesAction } from "../../../engine/shop/premises/reduce.js";
import { home, type PartTimer, type ShopState } from "../../../engine/shop/state.js";
import { staffPlaces } from "../../../engine/shop/store/staff.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeParts } from "../../campaign/describe-conditions.js";
import { bar } from "../../meters.js";
import { DOT, dim, flow, gold, prose, type Spans } from "../../spans.js";
import { THEME } from "../../theme.js";
import { actionItem } from "../action-item.js";
import { errandItem } from "../errands.js";
import { confirming, dailyGain, type Entry } from "./entry.js";
import { headed, powerLines, traitLines } from "./powers.js";

const GROWTH_BAR = 5;
/** A narrower card has no rows left for what is only flavour. */
const FLAVOUR_WIDTH = 50;

function traitsTold(
  { words, shows }: Pick<CampaignContext, "words" | "shows">,
  { life }: Person,
  width: number,
): Spans[] {
  return ((shows("traits") && life?.traits) || []).flatMap((id) => {
    const trait = entry(words.content.staffTraits, id);
    return headed(gold(words.t.text(trait.name)), (inside) => traitLines(words, trait, inside), width);
  });
}

/** Levels and wishes are left until the shop has had someone to show them. */
export function applicantLines(context: CampaignContext, person: Person, width: number): Spans[] {
  return home(context.campaign).staff.length > 0
    ? personLines(context, person, width)
    : traitsTold(context, person, width);
}

/** Level, wage, traits and wish. */
export function personLines(
  { campaign, t, words, shows }: CampaignContext,
  person: Person & { relief?: number },
  width: number,
): Spans[] {
  const { content, shopState } = campaign;
  const { life, wage, relief } = person;
  const level = levelOf(campaign, life);
  const { levels } = content.premisesRules.people;
  const [from = 0, to] = [levels[level - 2], levels[level - 1]];
  const grown = to === undefined ? 1 : ((life?.growth ?? 0) - from) / (to - from);
  const wish = findEntry(content.wishes, life?.wish ?? "");
  const facts = [
    shows("growth") && [t("people.level", { level }), " ", bar(grown, GROWTH_BAR, THEME.gold)],
    t("campaign.monthly", { wageWon: wage }),
    relief !== undefined && t("campaign.relief", { relief }),
  ];
  return [
    ...flow(facts, DOT, width),
    ...traitsTold({ words, shows }, person, width),
    ...(wish && life && shows("wishes")
      ? [
          ...prose(
            t("people.wish-terms", {
              what:
                wish.post === undefined
                  ? describeParts(words, [wish.when ?? {}])
                  : t("people.wish-post", { post: words.name("staffPosts", wish.post) }),
              // One that fell due while the shop was shut lasts until it has opened for a day.
              days: Math.max(1, life.wishDue - shopState.day + 1),
              growth: content.premisesRules.people.wishGrowth,
            }),
            width,
            THEME.spirit,
          ),
          ...prose(t("people.wish", { words: t.text(wish.ask) }), width, THEME.dim),
        ]
      : []),
    ...(width < FLAVOUR_WIDTH ? [] : (life?.traits ?? [])).flatMap((id) =>
      prose(t.text(entry(content.staffTraits, id).about), width, THEME.dim),
    ),
  ];
}

const estimators = memoUnder((content: ShopContent, shopState: ShopState) => {
  const gainOf = estimator({ content, shopState });
  const { staff } = home({ content, shopState });
  const withStaff = (people: PartTimer[]): number =>
    gainOf((scratch) => Object.assign(home(scratch), { staff: people })).profit;
  return {
    worthOf: memoBy((person: PartTimer) =>
      staff.includes(person)
        ? -withStaff(staff.filter((each) => each !== person))
        : withStaff([...staff, person]),
    ),
    postsOf: memoBy((person: PartTimer) =>
      content.staffPosts.map(
        ({ id }) =>
          gainOf((scratch) =>
            applyPremisesAction(scratch, { type: "assignPost", staff: staff.indexOf(person), post: id }),
          ).profit,
      ),
    ),
  };
});

/** What a part-timer or an applicant adds to the trade. The owner's lighter work is not in it. */
export function worthLine(context: CampaignContext, person: PartTimer): Spans {
  const { content, shopState } = context.campaign;
  return [context.t("people.worth"), " ", dailyGain(context, estimators(content, shopState).worthOf(person))];
}

function postEntries(context: CampaignContext, person: PartTimer, staff: number): Entry[] {
  const { campaign, t, words } = context;
  const gains = estimators(campaign.content, campaign.shopState).postsOf(person);
  const look = lookOf(person.name);
  const posts = campaign.content.staffPosts.map(({ id, name, about, powers, room }, nth): Entry => {
    const action = { type: "assignPost", staff, post: id } as const;
    const isTheirs = person.life?.post === id;
    const suited = (person.life?.traits ?? [])
      .map((trait) => entry(campaign.content.staffTraits, trait))
      .filter((trait) => trait.powers.some(({ at }) => at === id));
    return {
      id,
      label: t.text(name),
      look,
      right: isTheirs ? dim(t("people.now")) : dailyGain(context, gains[nth] ?? 0),
      picture: (now) => ({
        ...now,
        staff: now.staff.map((each, at) => (at === staff ? { ...each, spot: room } : each)),
      }),
      lines: (width) => [
        ...powerLines(words, powers, width),
        ...suited.flatMap((trait) =>
          headed(gold(t.text(trait.name)), (inside) => traitLines(words, trait, inside), width),
        ),
        ...prose(t.text(about), width, THEME.dim),
      ],
      ...(isTheirs ? { run: () => undefined } : actionItem(context, action)),
    };
  });
  const question = t("campaign.staff.dismiss", { name: words.person(person.name) });
  const dismiss = t("people.dismiss");
  return [
    ...posts,
    {
      id: "(dismiss)",
      label: dismiss,
      look,
      lines: (width) => personLines(context, person, width),
      inside: () => confirming(context, question, dismiss, { type: "dismiss", staff }),
    },
  ];
}

/** Each part-timer, and then the ways to hire another. */
export function staffEntries(context: CampaignContext): Entry[] {
  const { campaign, t, words } = context;
  const { staff } = home(campaign);
  const workers = staff.map(
    (person, index): Entry => ({
      id: words.person(person.name),
      label: words.person(person.name),
      right: dim(words.name("staffPosts", person.life?.post ?? "")),
      verb: t("people.move"),
      look: lookOf(person.name),
      lines: (width) => [worthLine(context, person), ...personLines(context, person, width)],
      inside: () => postEntries(context, person, index),
    }),
  );
  const hiring = campaign.content.work
    .filter(({ does }) => does === "hire" && staff.length < staffPlaces(campaign))
    .map((work): Entry => {
      const { id, label, refusal, run, about } = errandItem(
        context,
        work,
        { type: "work", work: work.id },
        t.text(work.name),
      );
      return {
        id,
        label,
        right: t("campaign.hours", { hours: work.hours }),
        refusal,
        ...(run && { run }),
        lines: (width) => prose(about, width, THEME.dim),
      };
    });
  return [...workers, ...hiring];
}
