import { type ReactElement, type ReactNode, useState } from "react";
import { entry, type Sprite, type Text } from "../../engine/entries.js";
import { halvesOf } from "../../engine/night/climb/offers.js";
import { spriteOf } from "../../engine/night/fight/fight.js";
import type { NightProgress } from "../../engine/night/progress.js";
import { isOneOf } from "../../engine/records.js";
import { boonLines } from "../../text/night/boons.js";
import { recordText } from "../../text/night/status.js";
import { dim, gold } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { type CollectionProps, useApp } from "../host.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { useLookKey } from "../kit/screen.js";
import { Tabs } from "../kit/tabs.js";
import { RecruitEntry } from "../recruits/entry.js";
import { Portrait } from "../recruits/portrait.js";
import { Browser, type Page } from "./browser.js";
import { CardIcon } from "./scene/icon.js";
import { StagePicture } from "./scene/pictures.js";

const SHELVES = ["beaten", "recruits", "cards", "items", "cleared"] as const;

export function Collection({ progress, page: first, leave }: CollectionProps<NightProgress>): ReactElement {
  const { content, t } = useApp();
  const [at, setAt] = useState(isOneOf(SHELVES, first) ? SHELVES.indexOf(first) : 0);
  const shelf = SHELVES[at] ?? "beaten";
  const has = (id: string): boolean => progress[shelf].includes(id);

  function page(
    { id, name }: { id: string; name: Text },
    body: (width: number) => ReactNode,
    hint?: ReactNode,
  ): Page {
    const heading = has(id) ? t.text(name) : "???";
    const unknown = (
      <>
        {hint}
        <Prose text={t(`night.collection.${shelf}.unknown`)} colour={THEME.dim} />
      </>
    );
    return { id, heading, label: has(id) ? heading : dim(heading), body: has(id) ? body : () => unknown };
  }
  const pictured = (who: { id: string; name: Text }, sprite: Sprite, words: Text): Page =>
    page(
      who,
      () => (
        <>
          <Portrait sprite={sprite} />
          <Line />
          <Prose text={t.text(words)} />
        </>
      ),
      <Portrait sprite={sprite} colour={THEME.faint} />,
    );
  const shelves: Record<typeof shelf, () => Page[]> = {
    beaten: () =>
      [...content.enemies, ...content.bosses].map((it) => pictured(it, spriteOf(content, it.id), it.tip)),
    recruits: () =>
      content.recruitable.map((kind) => {
        const heading = has(kind.id) || progress.beaten.includes(kind.id) ? t.text(kind.name) : "???";
        const body = (): ReactNode => <RecruitEntry kind={kind} progress={progress} />;
        return { id: kind.id, heading, label: has(kind.id) ? heading : dim(heading), body };
      }),
    cards: () =>
      content.cards.map((card) => {
        const halves = halvesOf(card).map((id) => t.text(entry(content.cards, id).name));
        const recipe = halves.length > 0 && <Prose text={halves.join(" + ")} colour={THEME.spirit} />;
        const body = (width: number): ReactNode => (
          <>
            <CardIcon id={card.id} />
            {recipe}
            <Lines lines={boonLines(content, t, card, width)} />
          </>
        );
        return page(card, body, recipe);
      }),
    items: () =>
      content.items.map((item) =>
        page(item, (width) => <Lines lines={boonLines(content, t, item, width)} />),
      ),
    cleared: () =>
      content.nightStages.map((stage) => {
        const record = progress.records[stage.id];
        return page(stage, (width) => (
          <>
            <StagePicture columns={width} rows={11} stage={stage} beaten />
            {record && <Line text={gold(recordText(t, record))} />}
          </>
        ));
      }),
  };
  const pages = shelves[shelf]();
  return (
    <Browser
      key={shelf}
      title={`${t("mode.night")} · ${t("title.collection")}`}
      status={dim(t("night.collection.best", { level: progress.bestLevel }))}
      help={t("night.collection.help")}
      listTitle={`${t(`night.collection.${shelf}`)} ${pages.filter(({ id }) => has(id)).length}/${pages.length}`}
      listWidth={34}
      tabs={<Tabs names={SHELVES.map((each) => t(`night.collection.${each}`))} at={at} onTurn={setAt} />}
      pages={pages}
      keys={[useLookKey()]}
      onClose={leave}
    />
  );
}
