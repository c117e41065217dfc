import { type ReactElement, useState } from "react";
import { entry } from "../../engine/entries.js";
import type { Deck, Stake } from "../../engine/lab/content.js";
import { isStakeOpen, lockOn } from "../../engine/lab/progress.js";
import { beginRefusal } from "../../engine/lab/run.js";
import type { Idea } from "../../text/guide.js";
import type { Choice } from "../../text/lab/choice.js";
import { drawnShape } from "../../text/lab/shape.js";
import { said } from "../../text/lab/shop-items.js";
import { progressLine } from "../../text/lab/unlocks.js";
import { seedNote } from "../../text/seed.js";
import { dim, flow, gold, good, prose, type Spans, warn } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { Confirm } from "../kit/dialog.js";
import { Gap, Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { useOuting } from "../outing.js";
import { Picture } from "../scene/canvas.js";
import { About } from "./chooser.js";
import type { ScreenProps } from "./screen-props.js";
import { useDescriber } from "./use-describer.js";
import { useLabIdea } from "./use-new-idea.js";

const LEFT = 38;
const ARCADE_ONLY = ["all", "puzzles", "history"];
const IDEA_OF: Record<string, Idea> = {
  deck: "lab.decks",
  stake: "lab.stakes",
  codex: "lab.extras",
  sandbox: "lab.sandbox",
  history: "lab.extras",
};

interface SetupProps extends ScreenProps {
  onOpen(extra: "codex" | "puzzles" | "sandbox" | "history"): void;
  onUnlockAll(everything: boolean): void;
  leave(): void;
}

export function Setup({ state, send, onOpen, onUnlockAll, leave }: SetupProps): ReactElement {
  const { content, t, words } = useDescriber();
  const { columns, rows } = useSize();
  const { decks, stakes } = content;
  const { unlocks } = state;
  const outing = useOuting();
  const [chosen, setChosen] = useState({
    deck: Math.max(
      0,
      decks.findIndex(({ id }) => id === unlocks.chosen?.deck),
    ),
    stake: Math.max(
      0,
      stakes.findIndex(({ id }) => id === unlocks.chosen?.stake),
    ),
  });
  const note = useLabIdea(state).footer(columns);
  const [asking, setAsking] = useState(false);
  const [deck, stake] = [decks[chosen.deck] as Deck, stakes[chosen.stake] as Stake];
  const refusal = beginRefusal(content, unlocks, deck.id, stake.id);
  const width = columns - LEFT - PANEL_EDGES;
  const turn = (part: "deck" | "stake", count: number) => (by: number) =>
    setChosen({ ...chosen, [part]: (chosen[part] + by + count) % count });
  const shelf = content.art["lab.shelf"];

  const start: Choice = {
    id: "start",
    label: t("lab.start"),
    refusal: refusal && t.refusal(refusal),
    about: said(words, "lab.about.start"),
    run: () => send({ type: "begin", deck: deck.id, stake: stake.id }),
  };
  const guided: Choice = {
    id: "guided",
    label: t("lab.guided"),
    about: said(words, "lab.about.guided"),
    run: () => send({ type: "tutorial" }),
  };
  const items: Choice[] = [
    ...(unlocks.taught ? [start] : [guided, start]),
    {
      id: "deck",
      label: t("lab.deck"),
      right: `← ${t.text(deck.name)} →`,
      adjust: turn("deck", decks.length),
      about: said(words, "lab.about.deck"),
    },
    {
      id: "stake",
      label: t("lab.stake"),
      right: `← ${t.text(stake.name)} →`,
      adjust: turn("stake", stakes.length),
      about: said(words, "lab.about.stake"),
    },
    ...(["codex", "puzzles", "sandbox", "history"] as const).map(
      (id): Choice => ({
        id,
        label: t(`lab.${id}`),
        right: id === "puzzles" && dim(`${unlocks.puzzles.length}/${content.puzzles.length}`),
        about: said(words, `lab.about.${id}`),
        run: () => onOpen(id),
      }),
    ),
    {
      id: "all",
      label: t("lab.unlock-all"),
      right: t(unlocks.everything ? "common.on" : "common.off"),
      about: said(words, "lab.about.unlock-all"),
      run: () => (unlocks.everything ? onUnlockAll(false) : setAsking(true)),
    },
    ...(unlocks.taught ? [guided] : []),
  ];

  const lock = lockOn(content, unlocks, "decks", deck.id);
  const ladder = stakes
    .slice(1, chosen.stake + 1)
    .map(({ changes }) => words.changes(changes))
    .reverse();
  const rungs = stakes.map(({ id }, rank): Spans => {
    const mark = unlocks.stakes.includes(id) ? good("✓") : isStakeOpen(content, unlocks, id) ? "○" : dim("·");
    return rank === chosen.stake ? [gold("["), mark, gold("]")] : [" ", mark, " "];
  });
  const deckLines = [
    ...prose(t.text(deck.about), width, THEME.dim),
    ...flow(words.cards(deck.vials.map((vial) => ({ vial }))), "  ", width),
    ...prose(words.power(deck), width).slice(0, deck.changes ? undefined : 0),
    ...drawnShape(entry(content.beakers, deck.beaker)),
  ];
  const isBare = !words.shows("lab.decks");
  const isListed = ({ id }: Choice): boolean => {
    const idea = IDEA_OF[id];
    return (!outing || !ARCADE_ONLY.includes(id)) && (!idea || words.shows(idea));
  };
  const stakeRows = rows - SCREEN_EDGES - 1 - deckLines.length - 5 - note.length;
  const stakeLines =
    ladder.length === 0
      ? [dim(t("lab.no-stake-rules"))]
      : ladder.flatMap((rules, at) =>
          rules.flatMap((rule) => prose(rule, width, at === 0 ? THEME.ink : THEME.dim)),
        );
  return (
    <Screen
      title={t("mode.lab")}
      status={dim(seedNote(t, state.seed))}
      help={t("lab.help.setup")}
      keys={[{ keys: ["escape"], label: t("key.back"), run: leave }, useLookKey()]}
      overlay={
        asking && (
          <Confirm
            title={t("lab.unlock-all")}
            text={t("lab.unlock-all.sure")}
            yes={t("lab.unlock-all")}
            onYes={() => onUnlockAll(true)}
            onNo={() => setAsking(false)}
          />
        )
      }
    >
      <Row grow>
        <Panel title={t("lab.back-room")} width={LEFT}>
          {shelf && <Picture sprite={shelf} />}
          <Gap />
          <Menu items={items.filter(isListed)} detail={(item) => <About item={item} rows={5} />} />
        </Panel>
        {isBare ? (
          <Panel width={columns - LEFT}>
            <Lines lines={prose(t("lab.welcome"), width)} />
          </Panel>
        ) : (
          <Column width={columns - LEFT}>
            <Panel
              title={t.text(deck.name)}
              note={
                lock
                  ? warn(t("lab.locked-until", { points: lock.points }))
                  : `${chosen.deck + 1}/${decks.length}`
              }
              grow={!words.shows("lab.stakes")}
            >
              <Lines lines={deckLines} />
            </Panel>
            {words.shows("lab.stakes") && (
              <Panel
                title={t.text(stake.name)}
                note={
                  isStakeOpen(content, unlocks, stake.id)
                    ? `${chosen.stake + 1}/${stakes.length}`
                    : warn(t("lab.locked"))
                }
                grow
              >
                <Line text={rungs} />
                <Lines
                  lines={
                    stakeLines.length > stakeRows
                      ? [...stakeLines.slice(0, stakeRows - 1), dim(t("lab.and-the-rest"))]
                      : stakeLines
                  }
                />
              </Panel>
            )}
          </Column>
        )}
      </Row>
      <Lines
        lines={[
          words.shows("lab.points") && [" ", gold(t("lab.research")), " ", progressLine(words, unlocks)],
          ...note,
        ]}
      />
    </Screen>
  );
}
