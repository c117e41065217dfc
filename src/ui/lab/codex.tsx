import { type ReactElement, useState } from "react";
import type { LabProgress } from "../../engine/lab/state.js";
import { isOneOf } from "../../engine/records.js";
import { ENTRIES, LIST, PAGES } from "../../text/lab/codex.js";
import { useSize } from "../display/hooks.js";
import type { CollectionProps } from "../host.js";
import { Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { Tabs } from "../kit/tabs.js";
import { Sandbox } from "./extras/sandbox.js";
import { useDescriber } from "./use-describer.js";

/** All that has been found, from the title screen or in the middle of a run. */
export function Codex({ progress, page: first, leave }: CollectionProps<LabProgress>): ReactElement {
  const { t, words } = useDescriber();
  const { columns, rows } = useSize();
  const [{ page, id }, setPlace] = useState({
    page: isOneOf(PAGES, first) ? PAGES.indexOf(first) : 0,
    id: "",
  });
  const [playing, setPlaying] = useState(false);
  if (playing) return <Sandbox progress={progress} leave={() => setPlaying(false)} />;
  const name = PAGES[page] ?? "reactions";
  const items = ENTRIES[name](words, progress);
  const selected = items.find((item) => item.id === id) ?? items[0];
  const room = rows - SCREEN_EDGES - 3;
  return (
    <Screen
      title={words.title(t("lab.codex"))}
      status={t("lab.records", {
        runs: progress.runs,
        wins: progress.wins,
        ante: progress.bestAnte,
        best: words.score(progress.bestPour),
      })}
      help={t("lab.help.codex")}
      keys={[
        { keys: ["lab.sandbox"], label: t("lab.key.sandbox"), run: () => setPlaying(true) },
        { keys: ["escape", "lab.codex"], label: t("key.back"), run: leave },
      ]}
    >
      <Tabs
        names={PAGES.map((each) => t(`lab.page.${each}`))}
        at={page}
        onTurn={(to) => setPlace({ page: to, id: "" })}
      />
      <Row grow>
        <Panel note={`${items.filter(({ found }) => found).length}/${items.length}`} width={LIST}>
          <Menu
            key={name}
            initial={id}
            items={items}
            rows={room}
            digits={false}
            onSelect={(item) => setPlace({ page, id: item.id })}
          />
        </Panel>
        <Panel title={selected?.label} width={columns - LIST}>
          <Lines lines={selected?.about(columns - LIST - PANEL_EDGES).slice(0, room) ?? []} />
        </Panel>
      </Row>
    </Screen>
  );
}
