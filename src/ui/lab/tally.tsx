import type { ReactElement } from "react";
import type { Tally } from "../../engine/lab/state.js";
import { sumOf, workingLines } from "../../text/lab/tally.js";
import { bold, gold, spread } from "../../text/spans.js";
import { useSize } from "../display/hooks.js";
import { Dialog } from "../kit/dialog.js";
import { Lines } from "../kit/line.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { useDescriber } from "./use-describer.js";

const WIDTH = 76;
/** The last pour's sum, with the working that there is no room for beside the beaker. */
export function TallyDialog({ tally, onClose }: { tally: Tally; onClose(): void }): ReactElement {
  const { t, words } = useDescriber();
  const { rows } = useSize();
  const width = WIDTH - PANEL_EDGES;
  const lines = workingLines(words, tally, width);
  return (
    <Dialog
      title={t("lab.tally.title")}
      note={words.maker(tally)}
      width={WIDTH}
      onClose={onClose}
      keys={[{ keys: ["lab.tally", "enter"], run: onClose }]}
    >
      <Pager lines={lines} rows={rows - 7} />
      <Lines
        lines={["", spread(sumOf(words, tally.lines), bold(gold(`= ${words.score(tally.score)}`)), width)]}
      />
    </Dialog>
  );
}
