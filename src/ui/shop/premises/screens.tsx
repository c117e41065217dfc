import type { ReactElement } from "react";
import { home } from "../../../engine/shop/state.js";
import { marketLists, marketTitle } from "../../../text/campaign/mountain-market.js";
import { fitOutLists, nextPlace, standingOf } from "../../../text/shop/premises/fit-out.js";
import { peopleLists } from "../../../text/shop/premises/people.js";
import { styled } from "../../../text/spans.js";
import { useCampaign } from "../../campaign/context.js";
import { useIntroduction } from "../../campaign/introduction.js";
import { useApp } from "../../host.js";
import { ListsScreen } from "./lists-screen.js";

export function FitOutScreen({ onClose }: { onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t } = context;
  const { dealer, places } = campaign.content.premisesRules;
  // Each purchase makes room for another idea.
  const introduction = useIntroduction("fit", campaign.shopState.cash);
  return (
    <ListsScreen
      title={[standingOf(context), nextPlace(context).map((next) => styled(` · ${next}`, { bold: false }))]}
      help={t("fit.help", {
        every: dealer.every,
        resale: dealer.resale,
        win: places.win,
        entry: places.entry,
      })}
      lists={fitOutLists(context)}
      introduction={introduction}
      onClose={onClose}
    />
  );
}

export function PeopleScreen({ first, onClose }: { first?: string; onClose(): void }): ReactElement {
  const context = useCampaign();
  const { t } = context;
  const { campaign } = context;
  const hasOnlyRegulars =
    home(campaign).staff.length === 0 && campaign.shopState.premises.familiars.length > 0;
  const introduction = useIntroduction("people", 0);
  return (
    <ListsScreen
      title={t("desk.people")}
      help={t("people.help")}
      lists={peopleLists(context)}
      first={first === "people" && hasOnlyRegulars ? "regulars" : first}
      introduction={introduction}
      onClose={onClose}
    />
  );
}

export function MarketScreen({ onClose }: { onClose(): void }): ReactElement {
  const context = useCampaign();
  const { content, t } = useApp();
  const introduction = useIntroduction("market", marketTitle(context));
  return (
    <ListsScreen
      title={marketTitle(context)}
      help={t("market.help")}
      lists={marketLists(content, context)}
      introduction={introduction}
      onClose={onClose}
    />
  );
}
