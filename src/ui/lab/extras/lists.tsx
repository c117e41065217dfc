// The run history and the list of puzzles.

import type { ReactElement, ReactNode } from "react";
import { useState } from "react";
import { entry } from "../../../engine/entries.js";
import { HEIGHT } from "../../../engine/lab/physics/grid.js";
import { puzzleState } from "../../../engine/lab/puzzle.js";
import type { LabProgress } from "../../../engine/lab/state.js";
import { findLines } from "../../../text/lab/board.js";
import type { Choice, RunHandle } from "../../../text/lab/choice.js";
import { afterPuzzle, historyItems, puzzleItems } from "../../../text/lab/history.js";
import type { Spans } from "../../../text/spans.js";
import { bold, good, prose, warn } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useSize } from "../../display/hooks.js";
import { Lines, Prose } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import { PANEL_EDGES, Panel, Row } from "../../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../../kit/screen.js";
import { Canvas } from "../../scene/canvas.js";
import type { Surface } from "../../scene/surface.js";
import { Bench, useLayout, useResting } from "../bench.js";
import { paintFurniture } from "../markers.js";
import type { ScreenProps } from "../screen-props.js";
import { paintThumbnail, THUMBNAIL_COLUMNS } from "../thumbnail.js";
import { useDescriber } from "../use-describer.js";

const LIST = 34;

interface ListProps {
  title: string;
  status: Spans;
  help: string;
  verb: string;
  items: Choice[];
  initial?: string | undefined;
  /** Drawn above what is said of the chosen item. */
  picture?(id: string): ReactNode;
  leave(): void;
}

function ListScreen({ title, status, help, verb, items, initial, picture, leave }: ListProps): ReactElement {
  const { t, words } = useDescriber();
  const { columns, rows } = useSize();
  const [id, setId] = useState(initial);
  const chosen = items.find((item) => item.id === id) ?? items[0];
  const room = rows - SCREEN_EDGES - 2;
  return (
    <Screen
      title={words.title(title)}
      status={status}
      help={help}
      keys={[{ keys: ["escape"], label: t("key.back"), run: leave }, useLookKey()]}
    >
      <Row grow>
        <Panel width={LIST}>
          {chosen ? (
            <Menu
              items={items}
              rows={room}
              digits={false}
              initial={initial}
              verb={verb}
              onSelect={(item) => setId(item.id)}
            />
          ) : (
            <Prose text={t("lab.no-history")} colour={THEME.dim} />
          )}
        </Panel>
        <Panel title={chosen?.label} width={columns - LIST}>
          {chosen && picture?.(chosen.id)}
          <Lines lines={chosen?.about(columns - LIST - PANEL_EDGES).slice(0, room) ?? []} />
        </Panel>
      </Row>
    </Screen>
  );
}

export function History({
  progress,
  restart,
  leave,
}: {
  progress: LabProgress;
  restart(seed: string): void;
  leave(): void;
}): ReactElement {
  const { t, words } = useDescriber();
  const status = t("lab.records", {
    runs: progress.runs,
    wins: progress.wins,
    ante: progress.bestAnte,
    best: words.score(progress.bestPour),
  });
  return (
    <ListScreen
      title={t("lab.history")}
      status={status}
      help={t("lab.help.history")}
      verb={t("lab.same-seed")}
      items={historyItems(words, progress, restart)}
      leave={leave}
    />
  );
}

export function Puzzles({ state, send, leave }: RunHandle & { leave(): void }): ReactElement {
  const { content, t, words } = useDescriber();
  const { glass } = useLayout();
  const { unlocks } = state;
  const solved = content.puzzles.filter(({ id }) => unlocks.puzzles.includes(id));

  function picture(id: string): ReactNode {
    const { table } = puzzleState(content, state.seed, unlocks, entry(content.puzzles, id));
    return (
      <Canvas
        columns={THUMBNAIL_COLUMNS}
        rows={HEIGHT / 4}
        paint={(surface) => paintThumbnail({ surface, glass, words }, table)}
      />
    );
  }
  return (
    <ListScreen
      title={t("lab.puzzles")}
      status={`${solved.length}/${content.puzzles.length}`}
      help={t("lab.about.puzzles")}
      verb={t("key.select")}
      items={puzzleItems(words, unlocks, send)}
      initial={content.puzzles.find((puzzle) => !solved.includes(puzzle))?.id}
      picture={picture}
      leave={leave}
    />
  );
}

/** A puzzle that is over, beside the beaker as it was left. */
export function PuzzleEnd(props: ScreenProps): ReactElement {
  const { state, send } = props;
  const { content, t, words } = useDescriber();
  const layout = useLayout();
  const { glass, width } = layout;
  const contents = useResting(content, state.table.beaker);
  const isSolved = state.phase === "solved";

  function paint(surface: Surface): void {
    glass.paint(surface, contents);
    paintFurniture({ surface, glass, words }, contents, state.table);
  }
  const { hint } = entry(content.puzzles, state.puzzle ?? "");
  return (
    <Screen
      title={words.title(words.place(state))}
      help={t("lab.about.puzzles")}
      keys={[{ keys: ["escape"], label: t("key.back"), run: () => send({ type: "continue" }) }, useLookKey()]}
    >
      <Bench layout={layout} paint={paint}>
        <Lines
          lines={[
            bold(isSolved ? good(t("lab.solved")) : warn(t("lab.unsolved"))),
            ...findLines(words, state, state.table, width, false),
            "",
            ...prose(t.text(hint), width, THEME.sky),
            "",
          ]}
        />
        <Menu items={afterPuzzle(words, props)} />
      </Bench>
    </Screen>
  );
}
