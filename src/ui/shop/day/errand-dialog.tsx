import type { ReactElement } from "react";
import type { Work } from "../../../engine/shop/content.js";
import { errandsOf } from "../../../engine/shop/owner/errands.js";
import { describeErrand, type ErrandItem, errandItem, noOptions } from "../../../text/shop/errands.js";
import { cell, dim } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { Dialog } from "../../kit/dialog.js";
import { Line, Prose } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import { ErrandDetail } from "./errand-detail.js";

const NAME_WIDTH = 22;

/** For work that needs to be told which: a stat, a recipe or a district. */
export function ErrandDialog({ work, onClose }: { work: Work; onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t } = context;
  const items = errandsOf(campaign, work).map((errand): ErrandItem => {
    const [name, note, about] = describeErrand(context, work, errand);
    return { ...errandItem(context, work, errand, [cell(name, NAME_WIDTH), dim(note)]), about };
  });
  return (
    <Dialog title={t.text(work.name)} width={74} onClose={onClose}>
      {items.length === 0 && <Prose text={noOptions(context, work)} colour={THEME.warn} />}
      <Menu
        items={items}
        rows={10}
        detail={(item) => (
          <>
            <Line />
            <ErrandDetail item={item} rows={5} />
          </>
        )}
      />
    </Dialog>
  );
}
