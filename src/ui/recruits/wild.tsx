import type { ReactElement } from "react";
import type { Keeper } from "../../text/recruits/keeper.js";
import { outlook } from "../../text/recruits/menus.js";
import { wildChoices, wildLines } from "../../text/recruits/wild.js";
import { clipSpans, padded, warn } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { PORTRAIT_SIZE, Portrayed } from "./portrait.js";

const WIDTH = 76;
const INSIDE = WIDTH - PANEL_EDGES;
const [LISTED, DETAIL] = [10, 7];

/** The kinds that have not joined, each as a shadow and a riddle. */
export function WildDialog({ keeper, onClose }: { keeper: Keeper; onClose(): void }): ReactElement {
  const { t } = keeper;
  const items = wildChoices(keeper);
  return (
    <Dialog
      title={t("recruits.wild", { count: items.length })}
      note={outlook(keeper)}
      width={WIDTH}
      onClose={onClose}
    >
      <Menu
        items={items}
        rows={LISTED}
        verb={t("recruits.wild.pack")}
        detail={({ kind, about }) => (
          <>
            <Line />
            <Portrayed sprite={kind.portrait} colour={THEME.faint}>
              <Lines lines={padded(wildLines(keeper, kind, INSIDE - PORTRAIT_SIZE.columns - 1), DETAIL)} />
            </Portrayed>
            <Line text={clipSpans(warn(about), INSIDE)} />
          </>
        )}
      />
    </Dialog>
  );
}
