import { type ReactElement, useState } from "react";
import type { Profile } from "../../app/profile.js";
import type { Mode } from "../../engine/game.js";
import { sum } from "../../engine/numbers.js";
import { recordsOf } from "../../text/collection/records.js";
import { everyRecruit, type Shelf, shelvesOf } from "../../text/collection/shelves.js";
import { bar } from "../../text/meters.js";
import { cell, DOT, dim, flow, gold, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { type ModeScreens, useApp } from "../host.js";
import { Gap } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { passageLines } from "../rule-book/lines.js";
import { Picture } from "../scene/canvas.js";

const LIST_WIDTH = 35;
/** Enough to show that there is more to find, without pages of it. */
const MOST_GAPS = 42;
const RECORDS = "records" as const;

interface HubProps {
  profile: Profile;
  screens: Record<Mode, ModeScreens["Collection"]>;
  leave(): void;
}

/** All that has been found in any mode, with the way to each mode's own shelves. */
export function CollectionHub({ profile, screens, leave }: HubProps): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const look = useLookKey();
  const shelves = shelvesOf(content, t, profile);
  const [selected, setSelected] = useState<Shelf["id"] | typeof RECORDS>(shelves[0]?.id ?? RECORDS);
  const [isInside, setInside] = useState(false);
  const shelf = shelves.find(({ id }) => id === selected);
  if (shelf && isInside) {
    const Collection = screens[shelf.mode];
    const progress =
      shelf.mode === "night" ? { ...profile.night, recruits: everyRecruit(profile) } : profile[shelf.mode];
    return <Collection progress={progress} page={shelf.page} leave={() => setInside(false)} />;
  }
  const width = columns - LIST_WIDTH - PANEL_EDGES;
  const gaps = Array.from(
    { length: Math.min(MOST_GAPS, shelf ? shelf.all - shelf.found.length : 0) },
    () => ({ text: "???", colour: THEME.faint }),
  );
  const lines: Spans[] = shelf
    ? [
        ...prose(t(`collection.${shelf.id}.about`), width, THEME.dim),
        "",
        ...flow([...shelf.found, ...gaps], DOT, width),
      ]
    : passageLines(recordsOf(content, t, profile), width);
  const items = shelves.map(({ id, found, all }) => ({
    id,
    label: t(`collection.${id}`),
    right: [
      bar(found.length / all, 6, found.length === all ? THEME.good : THEME.gold),
      cell(dim(`${found.length}/${all}`), 8, "right"),
    ],
    run: () => setInside(true),
  }));
  const [found, all] = [sum(shelves, (each) => each.found.length), sum(shelves, (each) => each.all)];
  const cabinet = content.art.cabinet;
  return (
    <Screen
      title={t("title.collection")}
      status={gold(t("collection.found", { found, all, percent: Math.floor((found * 100) / all) }))}
      help={t("collection.hub-help")}
      keys={[{ keys: ["escape"], label: t("key.back"), run: leave }, look]}
    >
      <Row grow>
        <Panel width={LIST_WIDTH}>
          <Menu
            items={[...items, { id: RECORDS, label: t("collection.records") }]}
            initial={selected}
            onSelect={({ id }) => setSelected(id)}
          />
          <Gap />
          {cabinet && <Picture sprite={cabinet} />}
        </Panel>
        <Panel title={t(`collection.${selected}`)} width={columns - LIST_WIDTH}>
          <Pager key={selected} lines={lines} rows={rows - SCREEN_EDGES - 2} keys="pages" />
        </Panel>
      </Row>
    </Screen>
  );
}
