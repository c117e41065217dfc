import type { ReactElement } from "react";
import { dollars } from "../../text/lab/describer.js";
import { poursSoFar } from "../../text/lab/footnotes.js";
import { payLines } from "../../text/lab/pay.js";
import { featLines } from "../../text/lab/tally.js";
import { bold, gold, good } from "../../text/spans.js";
import { Line, Lines } from "../kit/line.js";
import { Screen, useLookKey } from "../kit/screen.js";
import type { Surface } from "../scene/surface.js";
import { asideLines, Bench, scoreLines, useLayout, useResting } from "./bench.js";
import { paintFurniture } from "./markers.js";
import { useMissedWay } from "./missed-way.js";
import type { ScreenProps } from "./screen-props.js";
import { useDescriber } from "./use-describer.js";
import { useLabIdea } from "./use-new-idea.js";

/** The pay for a round, beside the beaker as it was left. */
export function Cleared(props: ScreenProps): ReactElement {
  const { state, send, keys, overlay } = props;
  const { content, t, words } = useDescriber();
  const layout = useLayout();
  const { width, rows, glass } = layout;
  const { table } = state;
  const contents = useResting(content, table.beaker);
  const way = useMissedWay(state);
  const lookKey = useLookKey();
  const note = useLabIdea(state).lines(width);
  if (way.playback) return way.playback;
  const goOn = (): void => void send({ type: "continue" });
  function paint(surface: Surface): void {
    glass.paint(surface, contents);
    paintFurniture({ surface, glass, words }, contents, table);
  }
  const lines = [
    ...scoreLines(words, table.score, table.target, width),
    ...(note.length > 0 ? note : [""]),
    ...payLines(words, props, width),
    ...featLines(words, props.events, width),
    ...(layout.aside === 0 ? poursSoFar(words, state, width) : []),
  ];
  return (
    <Screen
      title={words.title(words.place(state))}
      status={gold(dollars(state.money))}
      help={t("lab.help.cleared")}
      overlay={overlay}
      keys={[{ keys: ["enter", "space"], label: t("key.continue"), run: goOn }, way.key, ...keys, lookKey]}
    >
      <Bench layout={layout} paint={paint} onMouse={goOn} aside={asideLines(words, state, layout.aside)}>
        <Line text={bold(good(t("lab.cleared")))} centre />
        <Lines lines={lines.slice(0, rows - 1)} />
      </Bench>
    </Screen>
  );
}
