import { type ReactElement, useState } from "react";
import type { CampaignProgress } from "../../engine/campaign/types.js";
import { Wording } from "../../text/campaign/wording.js";
import { DOT, dim, flow, gold, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { type CollectionProps, useApp } from "../host.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES, Panel } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { Tabs } from "../kit/tabs.js";
import { PortraitScreen } from "./portrait-screen.js";

const SHELVES = ["recipes", "endings", "events"] as const;

/** The portraits of past years, the latest first. */
function Shops({ progress, leave }: CollectionProps<CampaignProgress>): ReactElement {
  const { t } = useApp();
  const { portraits } = progress;
  const [back, setBack] = useState(0);
  const portrait = portraits.at(-1 - back);
  const turn = (key: string): void =>
    setBack((back + (key === "left" ? portraits.length - 1 : 1)) % portraits.length);
  return portrait ? (
    <PortraitScreen
      portrait={portrait}
      status={`${back + 1}/${portraits.length}`}
      keys={[
        portraits.length > 1 && {
          keys: ["right", "left"],
          shown: "←→",
          label: t("portrait.next"),
          run: turn,
        },
        { keys: ["escape"], label: t("key.back"), run: leave },
      ]}
    />
  ) : (
    <Shelves progress={progress} leave={leave} />
  );
}

export function Collection(props: CollectionProps<CampaignProgress>): ReactElement {
  return props.page === "shops" ? <Shops {...props} /> : <Shelves {...props} />;
}

function Shelves({ progress, page, leave }: CollectionProps<CampaignProgress>): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const [shelf, setShelf] = useState(SHELVES.find((id) => id === page) ?? SHELVES[0]);
  const words = new Wording(t, content, t("campaign.some-owner"));
  const width = columns - PANEL_EDGES;
  const has = (id: string): boolean => progress[shelf].includes(id);
  const described = (id: string, name: string, about: string): Spans[] =>
    has(id) ? [gold(name), ...prose(about, width, THEME.dim)] : [];
  const missing = content[shelf].filter(({ id }) => !has(id)).map(() => dim("???"));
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
  return (
    <Screen
      title={`${t("mode.campaign")} · ${t("title.collection")}`}
      help={t("collection.help")}
      keys={[{ keys: ["escape"], label: t("key.back"), run: leave }]}
    >
      <Tabs
        names={SHELVES.map((id) => t(`collection.${id}`))}
        at={SHELVES.indexOf(shelf)}
        onTurn={(to) => setShelf(SHELVES[to] ?? shelf)}
      />
      <Panel note={`${content[shelf].filter(({ id }) => has(id)).length}/${content[shelf].length}`} grow>
        <Pager
          key={shelf}
          lines={[...lines[shelf](), ...flow(missing, DOT, width)]}
          rows={rows - SCREEN_EDGES - 3}
        />
      </Panel>
    </Screen>
  );
}
