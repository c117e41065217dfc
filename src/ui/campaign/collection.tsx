import { type ReactElement, useState } from "react";
import type { CampaignProgress } from "../../engine/campaign/types.js";
import { useApp } from "../host.js";
import { prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { dim, flow, gold, type Spans } from "../kit/spans.js";
import { useSize } from "../stage/hooks.js";
import { THEME } from "../theme.js";
import { DOT } from "./figures.js";
import { Wording } from "./wording.js";

const SHELVES = ["recipes", "endings", "events"] as const;
const TABS_WIDTH = 24;

export function Collection({ progress, leave }: { progress: CampaignProgress; leave(): void }): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]>("recipes");
  const words = new Wording(t, content, t("campaign.some-owner"));
  const width = columns - TABS_WIDTH - PANEL_EDGES;
  const has = (id: string, of = shelf): boolean => progress[of].includes(id);
  const described = (id: string, name: string, about: string): Spans[] =>
    has(id) ? [gold(name), ...prose(about, width, THEME.dim)] : [dim("? ? ?")];
  const lines = {
    recipes: () =>
      content.recipes.flatMap(({ id, name, about }) => described(id, t.text(name), t.text(about))),
    endings: () =>
      content.endings.flatMap(({ id, title, text }) => described(id, words.story(title), words.story(text))),
    events: () =>
      flow(
        content.events.filter(({ id }) => has(id)).map(({ title }) => words.story(title)),
        DOT,
        width,
      ),
  };
  const items = SHELVES.map((id) => ({
    id,
    label: t(`collection.${id}`),
    right: dim(`${content[id].filter((each) => has(each.id, id)).length}/${content[id].length}`),
  }));
  return (
    <Screen
      title={`${t("title.collection")} · ${t("mode.campaign")}`}
      help={t("collection.help")}
      keys={[{ keys: ["escape"], label: t("key.back"), run: leave }]}
    >
      <Row grow>
        <Panel width={TABS_WIDTH}>
          <Menu items={items} onSelect={({ id }) => setShelf(id)} />
        </Panel>
        <Panel title={t(`collection.${shelf}`)} width={columns - TABS_WIDTH}>
          <Pager key={shelf} lines={lines[shelf]()} rows={rows - SCREEN_EDGES - 2} keys="pages" />
        </Panel>
      </Row>
    </Screen>
  );
}
