import type { ReactElement } from "react";
import { type ErrandItem, errandFacts } from "../../../text/shop/errands.js";
import { padded, prose } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { Lines, useWidth } from "../../kit/line.js";

/** `rows` keeps the height steady as the selection moves. What is least needed is cut first. */
export function ErrandDetail({ item, rows }: { item: ErrandItem; rows: number }): ReactElement {
  const context = useCampaign();
  const width = useWidth();
  const facts = errandFacts(context, item, width);
  const told = prose(item.about, width, THEME.dim);
  const lines = [...(told.length + facts.length <= rows ? told : []), ...facts];
  return <Lines lines={padded(lines, rows)} />;
}
