import { type ReactElement, useState } from "react";
import { findEntry } from "../../engine/entries.js";
import { nextTalk, partyOf, type Recruit } from "../../engine/recruits/index.js";
import type { MenuItem } from "../../text/menu-item.js";
import { kindredName, missingBreaker } from "../../text/recruits/barriers.js";
import type { Keeper } from "../../text/recruits/keeper.js";
import { HEART, recruitName } from "../../text/recruits/sheet.js";
import { styled } from "../../text/spans.js";
import { TOPICS, type Topic } from "./dialogs.js";

interface Business {
  /** For the menu of a halt on the way. */
  items: MenuItem[];
  /** For its foot: what may be declined at every halt, and so must not be under the cursor. */
  offers: MenuItem[];
  /** In place of that menu, while one of them is being seen to. */
  dialog: ReactElement | undefined;
}

/** What the party wants between two fights: a word with the player, or a place for the newest catch or one who is needed. */
export function usePartyBusiness(keeper: Keeper, onClose: () => void): Business {
  const { content, t, roster, send } = keeper;
  const [open, setOpen] = useState<{ topic: Topic; id: string }>();
  const talker = partyOf(roster).find((it) => nextTalk(content, it));
  const newcomer = roster.captures
    .flatMap(({ result, character }) => (result === "joined" && findEntry(roster.recruits, character)) || [])
    .find(({ inParty }) => !inParty);
  const needed = missingBreaker(keeper);
  const breaker = needed === newcomer ? undefined : needed;
  function bring({ id }: Recruit): void {
    if (!send({ type: "add-to-party", recruit: id }).ok) setOpen({ topic: "swap", id });
  }
  const items = [
    talker && {
      id: "talk",
      label: styled(t("recruits.talk-with", { name: recruitName(keeper, talker) }), { colour: HEART }),
      run: () => setOpen({ topic: "talk", id: talker.id }),
    },
    newcomer && {
      id: newcomer.id,
      label: t("night.rest.bring", { name: recruitName(keeper, newcomer) }),
      run: () => bring(newcomer),
    },
  ].flatMap((item) => item ?? []);
  const offers = [
    breaker && {
      id: breaker.id,
      label: t("recruits.barrier.bring", {
        name: recruitName(keeper, breaker),
        kindred: kindredName(keeper, breaker.id),
      }),
      run: () => bring(breaker),
    },
  ].flatMap((item) => item ?? []);
  const recruit = open && findEntry(roster.recruits, open.id);
  if (!open || !recruit) return { items, offers, dialog: undefined };
  const Dialog = TOPICS[open.topic];
  function close(): void {
    setOpen(undefined);
    onClose();
  }
  return { items, offers, dialog: <Dialog keeper={keeper} recruit={recruit} open={close} onClose={close} /> };
}
