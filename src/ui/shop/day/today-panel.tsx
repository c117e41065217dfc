import { type ReactElement, type ReactNode, useLayoutEffect, useState } from "react";
import { isTonight } from "../../../engine/campaign/outings/calendar.js";
import type { Outing } from "../../../engine/campaign/outings/content.js";
import { wispsHeld } from "../../../engine/campaign/outings/mountain-market.js";
import { citiesVisited, recruitsOf } from "../../../engine/campaign/outings/worlds.js";
import { storyAction } from "../../../engine/campaign/reduce.js";
import { unmetParts } from "../../../engine/campaign/terms.js";
import type { Work } from "../../../engine/shop/content.js";
import { quote, workRefusal } from "../../../engine/shop/owner/work.js";
import { dealerHasCome } from "../../../engine/shop/premises/dealer.js";
import { home } from "../../../engine/shop/state.js";
import { isChore } from "../../../engine/shop/week/plan.js";
import type { News } from "../../../text/campaign/news.js";
import { outingStatus } from "../../../text/campaign/outings.js";
import type { MenuItem } from "../../../text/menu-item.js";
import { type ErrandItem, errandItem, explain, hasOptions, type Worked } from "../../../text/shop/errands.js";
import { purchaseQuestion } from "../../../text/shop/premises/entry.js";
import { MENU_KINDS, type MenuKind, workUnder } from "../../../text/shop/work-kinds.js";
import { dim, heading, prose, type Spans } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { useKeys } from "../../display/hooks.js";
import { Gap, Line, Lines } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import { Row } from "../../kit/panel.js";
import { errandLines } from "./errand-detail.js";
import { insideOf, Pane, type PaneSize } from "./panes.js";
import { bulletinLines } from "./side-panes.js";
import { RESULT_ROWS, WorkResult } from "./work-result.js";

/** What the day screen can open on top of itself. */
export type Opened =
  | { at: "errand"; work: Work }
  | { at: "purchase"; work: Work; question: string }
  | { at: "outing"; to: Outing }
  | {
      at:
        | "menu"
        | "standingOrder"
        | "fit"
        | "people"
        | "market"
        | "fridge"
        | "staff"
        | "branches"
        | "recruits"
        | "books"
        | "board"
        | "pause";
    };

interface TodayProps {
  size: PaneSize;
  news: readonly News[];
  /** False if a pane beside it has the warnings and the news. */
  tellsNews: boolean;
  /** The last errand, and a number that differs for each. */
  last: { worked: Worked; turn: number } | undefined;
  open(what: Opened): void;
  /** A list of work has been opened, or left. */
  onList(kind: MenuKind | "out" | undefined): void;
  /** The panes to its right, given what to say of the chosen work if there is no room for that here. */
  beside(detail: ((width: number, rows: number) => Spans[]) | undefined): ReactNode;
}

type Item = (MenuItem & { about: string }) | ErrandItem;

const isErrand = (item: Item): item is ErrandItem => "errand" in item;

const raisesQuality = ({ success = [] }: Work): boolean =>
  success.some(({ modifier = [] }) => modifier.some(({ what }) => what === "quality"));

/** In a frame, a list scrolls so as to leave this many rows for the chosen work. */
const DETAIL_ROWS = 7;

export function TodayPanel({ size, last, news, tellsNews, open, onList, beside }: TodayProps): ReactElement {
  const context = useCampaign();
  const { campaign, t, words, send, shows } = context;
  const { content, shopState } = campaign;
  const [kind, setKind] = useState<MenuKind | "out">();
  const [lastKind, setLastKind] = useState<string>();
  const [chosen, setChosen] = useState<string>();
  const places = campaign.campaignState.outings.open;
  useLayoutEffect(() => onList(kind), [onList, kind]);
  function enter(next: MenuKind | "out"): void {
    setKind(next);
    setLastKind(next);
    // The first note sends the player to raise quality, so the list starts there.
    const first = !shows("rolls") && inside(next).find((each) => isErrand(each) && raisesQuality(each.work));
    setChosen(first ? first.id : undefined);
  }
  useKeys([
    kind && { keys: ["escape", "backspace"], label: t("key.back"), run: () => setKind(undefined) },
    places.length > 0 && { keys: ["shop.out"], run: () => enter("out") },
  ]);

  const opener = (
    at: Exclude<Opened["at"], "errand" | "purchase" | "outing" | "pause">,
    right?: string,
  ): Item => ({
    id: at,
    label: t(`desk.${at}`),
    about: t(`desk.${at}.about`),
    right: dim(right),
    run: () => open({ at }),
  });
  function workItem(work: Work): Item {
    const item = errandItem(context, work, { type: "work", work: work.id }, t.text(work.name));
    const level =
      work.line &&
      work.line !== "recipe" &&
      t("campaign.level", { level: shopState.levels[work.line], progress: shopState.progress[work.line] });
    return {
      ...item,
      ...(hasOptions(work) && {
        refusal: explain(context, work, workRefusal(campaign, work)),
        label: [item.label, dim("…")],
      }),
      about: level ? `${item.about} ${level}` : item.about,
      run() {
        const { cost } = quote(campaign, work, item.errand);
        const question = work.purchase ? purchaseQuestion(context, t.text(work.name), cost) : undefined;
        if (hasOptions(work)) open({ at: "errand", work });
        else if (question) open({ at: "purchase", work, question });
        else item.run?.();
        setKind(undefined);
      },
    };
  }
  const managing = [
    opener("standingOrder", shopState.standingOrder ? String(shopState.standingOrder.upTo) : t("common.off")),
    ...(home(campaign).staff.length > 0 ? [opener("staff", String(home(campaign).staff.length))] : []),
    ...(shopState.markets.length > 1 ? [opener("branches", String(shopState.markets.length - 1))] : []),
  ];
  const recruits = recruitsOf(campaign).length;
  const outings = (): Item[] => [
    ...places.map((to) => ({
      id: to,
      label: [t(`outing.${to}`), dim("…")],
      right: outingStatus(words, campaign, to),
      about: t(`outing.${to}.about`),
      run: () => open({ at: "outing", to }),
    })),
    ...(recruits > 0 && shows("recruits") ? [opener("recruits", String(recruits))] : []),
    ...(shows("wisps") && (wispsHeld(campaign) > 0 || campaign.campaignState.outings.trips.night > 0)
      ? [opener("market", String(wispsHeld(campaign)))]
      : []),
    ...(citiesVisited(campaign).length > 0 ? [opener("fridge")] : []),
  ];
  /** Work is listed from its idea's day, even if the note has yet to come. */
  const isDue = (idea: "stock" | "wear" | "luxuries"): boolean =>
    shows(idea) || shopState.day >= content.weekRules.shown[idea];
  function isListed(work: Work): boolean {
    if (work.kind === "operate" && isChore(work)) return isDue("wear");
    // Hiring comes with the chores that are listed above it, so that its digit does not change.
    if (work.kind === "operate" && work.does === "hire" && !isDue("wear")) return false;
    if (work.does === "launch" && !isDue("luxuries")) return false;
    if (shows("luxuries")) return true;
    const isLocked = work.kind === "advertise" && unmetParts(campaign, work.when).length > 0;
    return !isLocked && work.cost <= shopState.cash && work.does !== "branch";
  }
  const inside = (of: MenuKind | "out"): Item[] =>
    of === "out"
      ? outings()
      : [
          ...workUnder(content.work, of).filter(isListed).map(workItem),
          ...(of === "operate" && isDue("stock") ? managing : []),
        ];
  const items: Item[] = kind
    ? inside(kind)
    : [
        ...[...MENU_KINDS, ...(places.length > 0 ? (["out"] as const) : [])].map((each) => ({
          id: each,
          label: t(`kind.${each}`),
          right: each === "out" && isTonight(campaign) ? outingStatus(words, campaign, "night") : dim("›"),
          about: t(`kind.${each}.about`),
          run: () => enter(each),
        })),
        opener("menu", t.key("shop.menu")),
        opener("books", t.key("shop.books")),
        ...(dealerHasCome(campaign) && shows("fittings") ? [opener("fit", t.key("shop.fit"))] : []),
        ...(home(campaign).staff.length > 0 || (shopState.premises.familiars.length > 0 && shows("regulars"))
          ? [opener("people", t.key("shop.people"))]
          : []),
        {
          id: "end",
          label: t("desk.end"),
          right: dim(t.key("shop.end")),
          about: t("desk.end.about"),
          run: () => send(storyAction({ type: "endDay" })),
        },
      ];
  const { width, rows } = insideOf(size);
  const item = items.find(({ id }) => id === chosen) ?? items.find(({ id }) => id === lastKind) ?? items[0];
  const about = (across: number, down: number): Spans[] =>
    !item
      ? []
      : isErrand(item)
        ? errandLines(context, item, across, down)
        : prose(item.about, across, THEME.dim);
  const title = kind ? `${t("campaign.today")} › ${t(`kind.${kind}`)}` : t("campaign.today");
  const isAside = kind !== undefined && !size.isFramed;
  const isPaired = !kind && !size.isFramed;
  const most = isAside ? rows - 1 : kind ? rows - DETAIL_ROWS - 1 : rows - RESULT_ROWS;
  const listed = isPaired ? Math.ceil(items.length / 2) : Math.min(items.length, most);
  const result = !kind && last && <WorkResult key={last.turn} worked={last.worked} />;
  const spare = rows - listed - (result ? RESULT_ROWS : 0);
  // Under the first list, warnings and news come before the help for the chosen entry.
  const told = kind || !tellsNews ? [] : bulletinLines(context, news, width, spare);
  const help = isAside ? [] : ["", ...about(width, spare - 1)];
  const under = kind ? help : [...(help.length + told.length <= spare ? help : []), ...told];
  return (
    <Row>
      <Pane size={size} title={title} isFirst>
        {isAside && <Line text={heading(title, width)} />}
        <Menu
          key={kind}
          items={items}
          rows={listed}
          paired={isPaired}
          initial={kind ? chosen : lastKind}
          onSelect={({ id }) => setChosen(id)}
          detail={() => <Lines lines={under.slice(0, spare)} />}
        />
        <Gap />
        {result}
      </Pane>
      {beside(isAside ? about : undefined)}
    </Row>
  );
}
