import type { ReactElement } from "react";
import type { LabState } from "../../engine/lab/state.js";
import { buildLines } from "../../text/lab/build.js";
import { seedNote } from "../../text/seed.js";
import { useSize } from "../display/hooks.js";
import { Dialog } from "../kit/dialog.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { useDescriber } from "./use-describer.js";

const WIDTH = 78;
export function BuildDialog({ state, onClose }: { state: LabState; onClose(): void }): ReactElement {
  const { t, words } = useDescriber();
  const { rows } = useSize();
  const width = WIDTH - PANEL_EDGES;
  const lines = buildLines(words, state, width);
  return (
    <Dialog
      title={t("lab.build")}
      note={seedNote(t, state.seed)}
      width={WIDTH}
      onClose={onClose}
      keys={[{ keys: ["lab.build", "enter"], run: onClose }]}
    >
      <Pager lines={lines} rows={rows - 4} />
    </Dialog>
  );
}
