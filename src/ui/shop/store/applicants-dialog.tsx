import type { ReactElement } from "react";
import { shopAction } from "../../../engine/campaign/reduce.js";
import { lookOf } from "../../../engine/shop/person.js";
import type { Worked } from "../../../text/shop/errands.js";
import { applicantLines, worthLine } from "../../../text/shop/premises/staff.js";
import { personItem } from "../../../text/shop/store.js";
import { prose } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { useIntroduction } from "../../campaign/introduction.js";
import { Dialog } from "../../kit/dialog.js";
import { Dice } from "../../kit/dice.js";
import { Line, Lines } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import { PANEL_EDGES } from "../../kit/panel.js";
import { Card } from "../premises/card.js";

const [WIDTH, LIST_ROWS, CARD_ROWS] = [76, 6, 9];

/** `worked` is the interview that brought them. After a reload there is none to show. */
export function ApplicantsDialog({ worked }: { worked: Worked | undefined }): ReactElement {
  const context = useCampaign();
  const { campaign, t, words, send } = context;
  const { applicants } = campaign.shopState;
  const introduction = useIntroduction("applicants", 0);
  const items = applicants.map((person, applicant) => ({
    ...personItem(context, person, applicant, () => send(shopAction({ type: "employ", applicant }))),
    look: lookOf(person.name),
    linesAt: (width: number) => [worthLine(context, person), ...applicantLines(context, person, width)],
  }));
  const note = introduction.lines(WIDTH - PANEL_EDGES);
  const nobody = {
    id: "none",
    label: t("campaign.hire-nobody"),
    run: () => send(shopAction({ type: "employ" })),
    look: undefined,
    linesAt: (width: number) =>
      prose(
        t("campaign.staff.about", { kitchen: campaign.content.shopRules.kitchen.perStaff }),
        width,
        THEME.dim,
      ),
  };
  const choice = (
    <Menu
      items={[...items, nobody]}
      rows={LIST_ROWS}
      detail={({ look, linesAt }) => (
        <>
          <Line />
          <Card look={look} rows={CARD_ROWS} linesAt={linesAt} />
          <Lines lines={note} />
        </>
      )}
    />
  );
  const height =
    Math.min(LIST_ROWS, applicants.length + 1) + CARD_ROWS + note.length + (worked?.roll ? 6 : 3);
  return (
    <Dialog title={t("campaign.applicants")} width={WIDTH} height={height} keys={introduction.keys}>
      {worked?.roll ? (
        <Dice roll={worked.roll} label={words.errand(worked.errand)}>
          {choice}
        </Dice>
      ) : (
        choice
      )}
    </Dialog>
  );
}
