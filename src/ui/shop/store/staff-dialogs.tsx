import { type ReactElement, useState } from "react";
import { shopAction } from "../../../engine/campaign/reduce.js";
import { home } from "../../../engine/shop/state.js";
import type { Worked } from "../../../text/shop/errands.js";
import { personItem } from "../../../text/shop/store.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { Confirm, Dialog } from "../../kit/dialog.js";
import { Dice } from "../../kit/dice.js";
import { Line, Prose } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";

/** `worked` is the interview that brought them. After a reload there is none to show. */
export function ApplicantsDialog({ worked }: { worked: Worked | undefined }): ReactElement {
  const context = useCampaign();
  const { campaign, t, words, send } = context;
  const { applicants } = campaign.shopState;
  const items = applicants.map((person, applicant) =>
    personItem(context, person, applicant, () => send(shopAction({ type: "employ", applicant }))),
  );
  const choice = (
    <>
      <Line />
      <Menu
        items={[
          ...items,
          { id: "none", label: t("campaign.hire-nobody"), run: () => send(shopAction({ type: "employ" })) },
        ]}
      />
      <Line />
      <Prose
        text={t("campaign.staff.about", { kitchen: campaign.content.shopRules.kitchen.perStaff })}
        colour={THEME.dim}
      />
    </>
  );
  return (
    <Dialog title={t("campaign.applicants")} width={66} height={applicants.length + (worked?.roll ? 10 : 7)}>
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

export function StaffDialog({ onClose }: { onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t, words, send } = context;
  const { staff } = home(campaign);
  const [leaving, setLeaving] = useState(-1);
  const person = staff[leaving];
  if (person) {
    const dismiss = (): void => {
      send(shopAction({ type: "dismiss", staff: leaving }));
      onClose();
    };
    const text = t("campaign.staff.dismiss", { name: words.person(person.name) });
    return (
      <Confirm
        title={t("desk.staff")}
        text={text}
        yes={t("campaign.key.dismiss")}
        onYes={dismiss}
        onNo={() => setLeaving(-1)}
      />
    );
  }
  return (
    <Dialog title={t("desk.staff")} width={66} onClose={onClose}>
      <Menu
        items={staff.map((each, index) => personItem(context, each, index, () => setLeaving(index)))}
        rows={12}
        verb={t("campaign.key.dismiss")}
      />
    </Dialog>
  );
}
