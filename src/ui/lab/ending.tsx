import { Box } from "ink";
import type { ReactElement } from "react";
import { reasonsFor } from "../../engine/lab/autopsy.js";
import { sharedRun } from "../../engine/lab/progress.js";
import { resultOf } from "../../engine/lab/run.js";
import type { LabProgress } from "../../engine/lab/state.js";
import { encodeShare } from "../../engine/share-code.js";
import { adviceLines, explain, researchLines } from "../../text/lab/ending.js";
import { poursSoFar } from "../../text/lab/footnotes.js";
import { seedNote, shareLines } from "../../text/seed.js";
import { DOT, dim, flow, heading, prose, spread } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { Gap, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { useOuting } from "../outing.js";
import { Picture } from "../scene/canvas.js";
import { scoreLines } from "./bench.js";
import { useMissedWay } from "./missed-way.js";
import type { ScreenProps } from "./screen-props.js";
import { useDescriber } from "./use-describer.js";

const MOST_REASONS = 3;
const SIDE = 30;
const RESEARCH_ROWS = 7;

interface EndingProps extends ScreenProps {
  progress: LabProgress;
  restart(seed?: string): void;
  leave(): void;
}

export function Ending({ state, send, keys, overlay, progress, restart, leave }: EndingProps): ReactElement {
  const { content, t, words } = useDescriber();
  const { columns, rows } = useSize();
  const { table } = state;
  const won = state.phase === "won";
  const width = columns - SIDE - PANEL_EDGES;
  const inner = SIDE - PANEL_EDGES;
  const room = rows - SCREEN_EDGES - RESEARCH_ROWS - 2;
  const { mainReaction } = resultOf(content, state);
  const bottle = content.art["lab.sauce"];

  const advice = adviceLines(words, state, width);
  const why = [
    ...scoreLines(words, table.score, table.target, width),
    ...(rows > 24 ? poursSoFar(words, state, width) : []),
    heading(t("lab.why"), width),
  ];
  for (const lines of won
    ? []
    : reasonsFor(content, state)
        .slice(0, MOST_REASONS)
        .map((reason) => explain(words, reason, width))) {
    if (why.length + lines.length + advice.length <= room) why.push(...lines);
  }
  const facts = [
    spread(dim(t("lab.best-pour")), words.score(state.bestPour), inner),
    spread(dim(t("lab.total")), words.score(state.total), inner),
    mainReaction && spread(dim(t("lab.main-reaction")), words.reaction(mainReaction), inner),
    ...flow(
      state.catalysts.map(({ id }) => words.catalyst(id)),
      DOT,
      inner,
    ),
  ];
  const outing = useOuting();
  const way = useMissedWay(state);
  if (way.playback) return way.playback;
  const shared =
    outing || !words.shows("lab.extras")
      ? []
      : shareLines(
          t,
          encodeShare("lab", sharedRun({ ...state, ...state.unlocks })),
          columns - PANEL_EDGES,
        ).slice(0, 3);
  // A later run's menu introduces research.
  const tellsResearch = words.shows("lab.points");
  const research = [
    ...(tellsResearch ? researchLines(words, state, progress, columns - PANEL_EDGES) : []).slice(
      0,
      RESEARCH_ROWS - 2 - shared.length,
    ),
    ...shared,
  ];
  const items = [
    ...(won ? [{ id: "endless", label: t("lab.endless"), run: () => send({ type: "endless" }) }] : []),
    { id: "again", label: t("lab.again"), run: () => restart() },
    { id: "same", label: t("lab.same-seed"), run: () => restart(state.seed) },
    { id: "leave", label: t("lab.leave"), run: leave },
  ];
  return (
    <Screen
      title={words.title(words.place(state))}
      status={dim(seedNote(t, state.seed))}
      help={t("lab.help.ending")}
      keys={[way.key, ...keys]}
      overlay={overlay}
    >
      <Row grow>
        <Panel
          title={t(won ? "lab.won" : state.won ? "lab.endless-over" : "lab.lost")}
          colour={won ? THEME.good : THEME.bad}
          width={columns - SIDE}
        >
          {won ? (
            <Row>
              <Box width={16} paddingTop={1}>
                {bottle && <Picture sprite={bottle} />}
              </Box>
              <Column width={width - 16}>
                <Lines
                  lines={[
                    "",
                    ...prose(t("lab.won.story"), width - 16),
                    "",
                    ...prose(
                      t("lab.won.stake", { stake: words.name(content.stakes, state.stake) }),
                      width - 16,
                      THEME.gold,
                    ),
                  ]}
                />
              </Column>
            </Row>
          ) : (
            <Lines lines={[...why, ...advice]} />
          )}
        </Panel>
        <Panel title={words.name(content.decks, state.deck)} width={SIDE}>
          <Lines lines={facts.slice(0, room - items.length - 1)} />
          <Gap />
          <Menu items={outing ? items.filter(({ id }) => id === "leave") : items} />
        </Panel>
      </Row>
      {research.length > 0 && (
        <Panel
          title={tellsResearch && t("lab.research")}
          note={tellsResearch && t("lab.points-gained", { points: state.earned })}
          height={RESEARCH_ROWS}
        >
          <Lines lines={research.slice(0, RESEARCH_ROWS - 2)} />
        </Panel>
      )}
    </Screen>
  );
}
