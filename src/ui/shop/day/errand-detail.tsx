import type { ReactElement } from "react";
import type { CampaignContext } from "../../../text/campaign/context.js";
import { type ErrandItem, errandFacts } from "../../../text/shop/errands.js";
import { padded, prose, type Spans } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { Lines, useWidth } from "../../kit/line.js";

/** What is least needed is cut first. */
export function errandLines(
  context: CampaignContext,
  item: ErrandItem,
  width: number,
  rows: number,
): Spans[] {
  const facts = errandFacts(context, item, width);
  const told = prose(item.about, width, THEME.dim);
  return [...(told.length + facts.length <= rows ? told : []), ...facts];
}

/** `rows` keeps the height steady as the selection moves. */
export function ErrandDetail({ item, rows }: { item: ErrandItem; rows: number }): ReactElement {
  return <Lines lines={padded(errandLines(useCampaign(), item, useWidth(), rows), rows)} />;
}
