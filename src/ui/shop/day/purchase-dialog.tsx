import type { ReactElement } from "react";
import { shopAction } from "../../../engine/campaign/reduce.js";
import type { Work } from "../../../engine/shop/content.js";
import { useCampaign } from "../../campaign/context.js";
import { Confirm } from "../../kit/dialog.js";

interface PurchaseProps {
  work: Work;
  question: string;
  onClose(): void;
}

export function PurchaseDialog({ work, question, onClose }: PurchaseProps): ReactElement {
  const { t, send } = useCampaign();
  const buy = (): void => send(shopAction({ type: "work", work: work.id }));
  return (
    <Confirm title={t.text(work.name)} text={question} yes={t("fit.buy-it")} onYes={buy} onNo={onClose} />
  );
}
