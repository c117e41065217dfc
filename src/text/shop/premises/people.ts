// Part-timers, regulars, and branches with their managers.

import { storePicture } from "../../../engine/campaign/picture.js";
import { entry, findEntry } from "../../../engine/entries.js";
import { memoBy, memoUnder } from "../../../engine/memo.js";
import type { ShopContent } from "../../../engine/shop/content.js";
import { lookOf } from "../../../engine/shop/person.js";
import { estimator } from "../../../engine/shop/premises/estimate.js";
import { levelOf, type Person } from "../../../engine/shop/premises/people.js";
import { applyPremisesAction } from "../../../engine/shop/premises/reduce.js";
import type { Familiar } from "../../../engine/shop/premises/state.js";
import { home, type Market, ownStore, type PartTimer, type ShopState } from "../../../engine/shop/state.js";
import { branches, refundFor } from "../../../engine/shop/store/branches.js";
import { onMenu } from "../../../engine/shop/store/products.js";
import { staffPlaces } from "../../../engine/shop/store/staff.js";
import { STATS } from "../../../engine/shop/vocabulary.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeParts } from "../../campaign/describe-conditions.js";
import { describeEffects } from "../../campaign/describe-effects.js";
import { bar } from "../../meters.js";
import { DOT, dim, flow, gold, prose, type Spans, spanWidth, styled, warn } from "../../spans.js";
import { THEME } from "../../theme.js";
import { actionItem } from "../action-item.js";
import { errandItem } from "../errands.js";
import { profitFigure } from "../figures.js";
import { managerOf } from "../store.js";
import { confirming, dailyGain, type Entry, type EntryList } from "./entry.js";
import { powerLines, traitLines } from "./powers.js";

const GROWTH_BAR = 5;
/** A narrower card has no rows left for what is only flavour. */
const FLAVOUR_WIDTH = 50;

/** A heading with its rules beside it if they fit, and under it if not. */
function headed(heading: Spans, linesAt: (width: number) => Spans[], width: number): Spans[] {
  const [only, ...more] = linesAt(width - 1);
  if (more.length === 0 && spanWidth([heading, " ", only]) <= width) return [[heading, " ", only]];
  return [heading, ...[only, ...more].map((line) => [" ", line])];
}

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

function hearts({ campaign }: CampaignContext, familiar: Familiar): Spans {
  const { hearts: needed } = campaign.content.premisesRules.regulars;
  return [
    styled("◆".repeat(familiar.hearts), { colour: THEME.bad }),
    dim("·".repeat(Math.max(0, needed - familiar.hearts))),
  ];
}

export function requestLine({ campaign, t, words }: CampaignContext, { name, request }: Familiar): string {
  if (!request) return "";
  return t("people.request", {
    name: words.firstName(name),
    recipe: words.name("recipes", request.recipe),
    days: request.until - campaign.shopState.day + 1,
  });
}

function familiarEntry(context: CampaignContext, familiar: Familiar): Entry {
  const { campaign, t, words } = context;
  const friendship = findEntry(campaign.content.friendships, familiar.friendship ?? "");
  return {
    id: words.person(familiar.name),
    label: [words.person(familiar.name), familiar.request && warn(" !")],
    right: friendship ? gold(t("people.friend")) : hearts(context, familiar),
    look: lookOf(familiar.name),
    lines: (width) => [
      ...prose(t("people.dish", { recipe: words.name("recipes", familiar.dish) }), width),
      ...(familiar.request ? prose(requestLine(context, familiar), width, THEME.warn) : []),
      ...(friendship
        ? [
            ...headed(
              gold(t.text(friendship.name)),
              (inside) => powerLines(words, friendship.powers, inside),
              width,
            ),
            ...prose(t.text(friendship.about), width, THEME.dim),
          ]
        : prose(
            t("people.hearts", { hearts: campaign.content.premisesRules.regulars.hearts }),
            width,
            THEME.dim,
          )),
    ],
  };
}

function branchEntry(context: CampaignContext, market: Market): Entry {
  const { campaign, t, words } = context;
  const { district } = market;
  const store = ownStore(market);
  const { manager, keeper } = store;
  const name = words.name("districts", district);
  const yesterday = campaign.shopState.report?.branches.find((each) => each.district === district);
  const facts = (width: number): Spans[] => [
    ...prose(t("campaign.branch.facts", { staff: store.staff.length, custom: store.averageDemand }), width),
    ...flow(
      [`${t("campaign.shop.hygiene")} ${store.hygiene}`, `${t("campaign.shop.fryer")} ${store.fryer}`],
      DOT,
      width,
    ),
    ...flow(
      keeper ? STATS.map((stat) => dim(`${t(`stat.${stat}`)} ${Math.floor(keeper.stats[stat])}`)) : [],
      DOT,
      width,
    ),
  ];
  const { hours, growth, effects } = campaign.content.premisesRules.lookIn;
  const inside = (): Entry[] => [
    {
      id: "(look in)",
      label: t("people.look-in"),
      right: t("campaign.hours", { hours }),
      stays: true,
      lines: (width) => [
        ...flow(
          [...describeEffects(words, effects), t("people.manager-growth", { days: growth })],
          DOT,
          width,
        ),
        "",
        ...facts(width),
      ],
      ...actionItem(context, { type: "lookIn", district }),
    },
    ...home(campaign).products.map(({ recipe }): Entry => {
      const product = onMenu(store, recipe);
      return {
        id: recipe,
        label: `${product ? "[x]" : "[ ]"} ${words.name("recipes", recipe)}`,
        stays: true,
        lines: (width) => [product ? t.won(product.price) : "", ...facts(width)],
        ...actionItem(context, { type: "branchMenu", district, recipe, sell: !product }),
      };
    }),
    {
      id: "(close)",
      label: t("campaign.branch.close"),
      lines: facts,
      inside: () =>
        confirming(
          context,
          t("campaign.branch.close-text", { district: name, refundWon: refundFor(campaign, district) }),
          t("campaign.branch.close"),
          { type: "closeBranch", district },
        ),
    },
  ];
  return {
    id: district,
    label: name,
    right: yesterday && profitFigure(yesterday.profit, t.wonShort),
    ...(manager && { look: lookOf(manager.name) }),
    picture: () => storePicture(campaign, market),
    lines: (width) => [
      managerOf(context, market),
      ...(manager ? personLines(context, manager, width) : facts(width)),
    ],
    inside,
  };
}

export function peopleLists(context: CampaignContext): EntryList[] {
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
  const lists: EntryList[] = [
    {
      id: "staff",
      name: t("people.staff", { count: staff.length, most: staffPlaces(campaign) }),
      entries: [...workers, ...hiring],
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
