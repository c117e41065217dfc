import { type ReactElement, type RefObject, useState } from "react";
import { FACE } from "../../../content/event-box.js";
import { strongestRival } from "../../../engine/shop/market/backing.js";
import { homeMarket, rivalsIn, type Store } from "../../../engine/shop/state.js";
import { faceNamed } from "../../../text/campaign/people.js";
import { boardLegend, boardLines } from "../../../text/shop/week/board.js";
import { boardItems, type OpenDesk } from "../../../text/shop/week/choices.js";
import { diceFaces, diceItems } from "../../../text/shop/week/dice.js";
import { headerRow, trafficRows } from "../../../text/shop/week/grid.js";
import type { OpenPicker } from "../../../text/shop/week/items.js";
import { rivalFacts, rivalIntentions, rivalryItems, rivalWords } from "../../../text/shop/week/rivals.js";
import { standingsLines } from "../../../text/shop/week/standings.js";
import { refitHint } from "../../../text/shop/week/summary.js";
import { clipSpans, heading, padded, prose } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { Line, Lines, useWidth } from "../../kit/line.js";
import { Pager } from "../../kit/pager.js";
import { Column, Row } from "../../kit/panel.js";
import { Picture } from "../../scene/canvas.js";
import { Choices } from "./choices.js";

export interface PageProps {
  rows: number;
  isActive: boolean;
  pick: OpenPicker;
  open: OpenDesk;
  /** The ids of the board's rows, in the order in which they appeared today. */
  order: RefObject<string[]>;
}

const DETAIL_ROWS = 3;
/** Under a face: its words, and then its next moves. */
const [WORD_ROWS, MOVE_ROWS] = [2, 4];

export function BoardPage({ rows, isActive, pick, open, order }: PageProps): ReactElement {
  const context = useCampaign();
  const { t } = context;
  const width = useWidth();
  const note = refitHint(context) || boardLegend(context);
  const lines = [...boardLines(context), heading(t("week.decide"), width, note)];
  const listed = boardItems(context, pick, open);
  // A row that appears while the board is open goes last, so that no digit changes its meaning.
  order.current = [...new Set([...order.current, ...listed.map(({ id }) => id)])];
  const items = listed.toSorted((a, b) => order.current.indexOf(a.id) - order.current.indexOf(b.id));
  const menuRows = Math.max(1, Math.min(items.length, rows - lines.length - DETAIL_ROWS));
  return (
    <>
      <Lines lines={lines} />
      <Choices
        items={items}
        rows={menuRows}
        detailRows={Math.max(0, rows - lines.length - menuRows)}
        isActive={isActive}
      />
    </>
  );
}

export function DicePage({ rows, isActive, pick }: PageProps): ReactElement {
  const context = useCampaign();
  const width = useWidth();
  if (context.campaign.shopState.week.dice.length === 0)
    return <Lines lines={prose(context.t("week.dice.none"), width, THEME.dim)} />;
  const items = diceItems(context, pick);
  const lines = [
    ...diceFaces(context),
    headerRow(context, ""),
    ...trafficRows(context),
    heading(context.t("week.dice.place"), width, refitHint(context)),
  ];
  return (
    <>
      <Lines lines={lines} />
      <Choices
        items={items}
        rows={rows - lines.length - DETAIL_ROWS}
        detailRows={DETAIL_ROWS}
        isActive={isActive}
      />
    </>
  );
}

function RivalCard({ store, width }: { store: Store; width: number }): ReactElement {
  const context = useCampaign();
  const face = faceNamed(context.words, "rival", { rival: store.owner });
  const beside = face ? FACE.columns + 1 : 0;
  return (
    <Column width={width}>
      <Row>
        <Column width={beside}>{face && <Picture sprite={face.portrait} />}</Column>
        <Column width={width - beside}>
          <Lines lines={rivalFacts(context, store).map((line) => clipSpans(line, width - beside - 1))} />
        </Column>
      </Row>
      <Lines lines={padded(prose(rivalWords(context, store), width - 2, THEME.spirit), WORD_ROWS)} />
      <Lines
        lines={padded(rivalIntentions(context, store), MOVE_ROWS).map((line) => clipSpans(line, width - 1))}
      />
    </Column>
  );
}

export function RivalsPage({ rows, isActive, pick }: PageProps): ReactElement {
  const context = useCampaign();
  const { campaign, t } = context;
  const width = useWidth();
  const rivals = rivalsIn(homeMarket(campaign));
  const [wanted, setWanted] = useState(() =>
    Math.max(
      0,
      rivals.findIndex(({ owner }) => owner === strongestRival(campaign)?.owner),
    ),
  );
  const at = Math.min(wanted, rivals.length - 1);
  const adjust = (by: number): void => setWanted((at + by + rivals.length) % rivals.length);
  const items = rivalryItems(context, rivals[at]?.owner, pick).map((item) => ({
    ...item,
    ...(rivals.length > 1 && { adjust }),
  }));
  const first = at - (at % 2);
  return (
    <>
      <Row>
        {rivals.slice(first, first + 2).map((store) => (
          <RivalCard key={store.owner} store={store} width={width >> 1} />
        ))}
      </Row>
      {items.length > 0 && <Line text={heading(t("week.rival.moves"), width)} />}
      <Choices
        items={items}
        rows={rows - FACE.rows - WORD_ROWS - MOVE_ROWS - 1 - DETAIL_ROWS}
        detailRows={DETAIL_ROWS}
        isActive={isActive}
      />
    </>
  );
}

export function StandingsPage({ rows, isActive }: PageProps): ReactElement {
  const lines = standingsLines(useCampaign(), useWidth());
  return isActive ? <Pager lines={lines} rows={rows} /> : <Lines lines={lines.slice(0, rows)} />;
}
