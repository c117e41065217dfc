import { canPlayOn } from "../../engine/campaign/ending.js";
import type { CampaignParts } from "../../engine/campaign/index.js";
import type { Outing } from "../../engine/campaign/outings/content.js";
import { sessionIn } from "../../engine/campaign/outings/session.js";
import { worldOf } from "../../engine/campaign/outings/worlds.js";
import { portraitOf } from "../../engine/campaign/picture.js";
import { refusalOf, startingCash, storyAction } from "../../engine/campaign/reduce.js";
import type { CampaignProgress } from "../../engine/campaign/state.js";
import { options as optionsOf } from "../../engine/campaign/story/conversation.js";
import {
  type Campaign,
  type CampaignAction,
  type CampaignEvent,
  campaignOf,
} from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import type { LabParts } from "../../engine/lab/state.js";
import type { Session } from "../../engine/session.js";
import { STATS } from "../../engine/shop/vocabulary.js";
import { type CampaignContext, contextOf, isNewcomer } from "../../text/campaign/context.js";
import { kitPhrases } from "../../text/campaign/describe-effects.js";
import { endingTitle, epilogueOf, yearVerdict } from "../../text/campaign/ending.js";
import { choiceItems } from "../../text/campaign/events.js";
import { isAlarming } from "../../text/campaign/news.js";
import { reworded } from "../../text/campaign/outings.js";
import { districtEntries, lockOn, trickLine } from "../../text/campaign/owners.js";
import { portraitLines, portraitTitle } from "../../text/campaign/portrait.js";
import { guideOf } from "../../text/guide.js";
import { leagueLines, yearTotals } from "../../text/shop/books.js";
import { gapLines } from "../../text/shop/week/standings.js";
import { bookAndSettings } from "../book-and-settings.js";
import { introduced } from "../introduce.js";
import { type LabSeat, labTurn } from "../lab/turn.js";
import { dayPage } from "../shop/day.js";
import { applicantsPage, booksPage } from "../shop/store.js";
import { diceOptions, visitBoard } from "../shop/week.js";
import { WIDE } from "../spoken.js";
import type { Option, Page, Talk } from "../talk.js";
import { sayWhatHappened, storyLines } from "./what-happened.js";

type CampaignSession = Session<CampaignParts>;
/** `after` are options that come and go, which follow the last fixed one so that its number holds. */
type ShopPage = Page & { after?: Option[] };
const COME_HOME = storyAction({ type: "comeHome" });

/** The campaign, a decision at a time. */
export class CampaignTalk {
  /** The day whose morning has been read out. */
  private greeted: number | undefined;
  /** Set once the player has changed the length of a new game. */
  private short: boolean | undefined;
  /** The Lab's side of the outing under way. It remembers the last step, which the next page tells of. */
  private lab: Session<LabParts> | undefined;

  constructor(
    private readonly talk: Talk,
    private readonly ways: Pick<LabSeat, "restart" | "leave">,
    private readonly progress: () => CampaignProgress,
  ) {}

  async turn(session: CampaignSession): Promise<void> {
    const { talk } = this;
    const { shop, outings } = session.state;
    if (outings.away?.to === "lab") return this.inTheLab(session);
    const page: ShopPage = shop ? this.page(session) : this.ownersPage(session);
    const leaving = [{ label: talk.t("campaign.to-title"), run: this.ways.leave }, ...bookAndSettings(talk)];
    const more = {
      label: talk.t("plain.shop.more"),
      run: () => talk.browse({ lines: [], options: leaving }),
    };
    await talk.choose({ ...page, options: [...page.options, more, ...(page.after ?? [])] });
  }

  private context(session: CampaignSession): CampaignContext {
    const campaign = campaignOf(session.content, session.state);
    if (!campaign) throw new Error("A page of the shop was asked for before an owner was chosen");
    const { t, settings } = this.talk;
    const guide = guideOf(this.talk, isNewcomer(session.state, this.progress(), settings.met));
    const hasEnded = this.progress().endings.length > 0;
    return contextOf(campaign, t, (action) => this.send(session, action), { ...guide, hasEnded });
  }

  private send(session: CampaignSession, action: CampaignAction): void {
    const outcome = session.send(action);
    if (outcome.ok) this.tell(session, outcome.events);
    else this.talk.say(this.talk.t.refusal(outcome));
  }

  private tell(session: CampaignSession, events: readonly CampaignEvent[]): void {
    this.lab = undefined;
    sayWhatHappened(this.talk, () => this.context(session), events);
    if (events.some(isAlarming)) this.talk.bell();
  }

  private page(session: CampaignSession): ShopPage {
    const context = this.context(session);
    const { shopState, campaignState } = context.campaign;
    if (campaignState.ended) return this.endingPage(context, campaignState.ended);
    if (campaignState.outings.away) return this.strandedPage(context, campaignState.outings.away.to);
    if (campaignState.events.open) {
      const { open } = campaignState.events;
      const options = choiceItems(context, open.cast, WIDE).map((item) => ({ ...item, facts: item.lines }));
      const mayRoll =
        campaignState.failed !== undefined ||
        optionsOf(context.campaign).some(({ chance }) => chance !== undefined);
      return {
        lines: storyLines(context, open),
        options,
        after: mayRoll ? diceOptions(this.talk, () => this.context(session)) : [],
      };
    }
    if (shopState.applicants.length > 0)
      return applicantsPage(introduced(this.talk, () => this.context(session), "applicants"));
    const isMorning = this.greeted !== shopState.day;
    this.greeted = shopState.day;
    const now = (): CampaignContext => this.context(session);
    const { t } = this.talk;
    const board = {
      label: t("desk.board"),
      key: t.key("shop.board"),
      details: () => [t("desk.board.about")],
      run: () => visitBoard(this.talk, now),
    };
    return { ...dayPage(this.talk, now, isMorning), after: [board, ...diceOptions(this.talk, now)] };
  }

  private ownersPage(session: CampaignSession): ShopPage {
    const { content, t } = this.talk;
    const { start } = content.shopRules;
    const short = this.short ?? session.state.short === true;
    const year = short ? content.weekRules.short : content.shopRules.year;
    const levels = (character: string, district?: string): Option[] =>
      content.difficulties.map(({ id: difficulty, name, about }) => ({
        label: t.text(name),
        right: t.won(startingCash(content, difficulty)),
        facts: [t.text(about)],
        run: () =>
          this.send(
            session,
            storyAction({
              type: "pickCharacter",
              character,
              difficulty,
              ...(district !== undefined && { district }),
              ...(this.short !== undefined && { short }),
            }),
          ),
      }));
    const chooseLevel = (character: string, district?: string): Promise<boolean> =>
      this.talk.browse({ lines: [t("plain.shop.difficulty")], options: levels(character, district) });
    const chooseDistrict = (character: string): Promise<boolean> => {
      const entries = districtEntries(t, content, session.state, (district) =>
        chooseLevel(character, district),
      );
      const options = entries.map((entry) => ({ ...entry, facts: entry.lines(WIDE) }));
      return entries.length > 0
        ? this.talk.browse({ lines: [t("character.district")], options })
        : chooseLevel(character);
    };
    this.greeted = undefined;
    const isNew = !guideOf(this.talk, this.progress().events.length === 0).shows("goal");
    return {
      lines: [
        t("character.intro", { cashWon: start.cash, days: year.days, judged: year.judgedDays }),
        t("character.title"),
      ],
      options: content.characters.map((character) => {
        const { id, name, title, knack, story, stats, kit } = character;
        return {
          label: t.text(name),
          refusal: lockOn(t, content, session.state, "characters", character),
          facts: [
            t.text(title),
            t.text(knack),
            ...(isNew ? [] : [trickLine(t, character), ...kitPhrases(t, content, kit)]),
          ],
          details: () => [
            t.text(story),
            STATS.map((stat) => `${t(`stat.${stat}`)} ${stats[stat]}`).join(", "),
          ],
          run: () => chooseDistrict(id),
        };
      }),
      after: [
        {
          label: t("character.length", { length: short ? "year" : "short" }),
          run: () => {
            this.short = !short;
          },
        },
      ],
    };
  }

  private endingPage(context: CampaignContext, ended: NonNullable<Campaign["campaignState"]["ended"]>): Page {
    const { campaign, t, words, send } = context;
    const { result, ending: id } = ended;
    const ending = findEntry(campaign.content.endings, id);
    return {
      lines: [
        endingTitle(context, ended),
        words.story(ending?.title),
        words.story(ending?.text),
        !ended.byStory && yearVerdict(context, result),
        ...leagueLines(context, 0),
        ...(result === "survived" && !ended.byStory ? gapLines(context, WIDE) : []),
        yearTotals(context),
        portraitTitle(words, portraitOf(campaign)),
        ...portraitLines(words, portraitOf(campaign), WIDE).slice(1),
        t("common.seed", { seed: campaign.campaignState.seed }),
      ],
      options: [
        { label: t("ending.afterwards"), run: () => this.talk.say(...epilogueOf(words, campaign)) },
        { label: t("desk.books"), run: () => this.talk.stay(() => booksPage(this.talk, () => context)) },
        !canPlayOn(ended)
          ? { label: t("ending.again"), run: () => this.ways.restart() }
          : { label: t("ending.play-on"), run: () => send(storyAction({ type: "playOn" })) },
      ],
    };
  }

  /** A save that was left on the screen in the middle of a real-time outing. */
  private strandedPage({ campaign, t, send }: CampaignContext, to: Outing): Page {
    function goHome(): void {
      if (refusalOf(campaign, COME_HOME)) send({ system: "night", type: "abandon" });
      send(COME_HOME);
    }
    return {
      lines: [t("plain.shop.stranded", { outing: t(`outing.${to}`) })],
      options: [{ label: t("outing.go-home"), facts: [t(`outing.${to}.go-home`)], run: goHome }],
    };
  }

  private async inTheLab(session: CampaignSession): Promise<void> {
    const { talk } = this;
    const { t } = talk;
    const comeHome = (): void => this.send(session, COME_HOME);
    this.lab ??= sessionIn(session, "lab", (events) => this.tell(session, events)) as Session<LabParts>;
    await labTurn(talk, reworded(t), {
      ...this.ways,
      session: this.lab,
      progress: worldOf(this.context(session).campaign, "lab").progress,
      goHome: () =>
        session.state.outings.away?.deeds.length
          ? comeHome()
          : talk.confirm(t("outing.lab.go-home"), t("outing.go-home"), comeHome),
    });
  }
}
