import type { ReactElement } from "react";
import { partyOf, type Recruit } from "../../engine/recruits/index.js";
import { barriersAhead } from "../../text/recruits/barriers.js";
import type { Keeper } from "../../text/recruits/keeper.js";
import { kindredSummary, moveText, natureText, recruitName } from "../../text/recruits/sheet.js";
import { DOT, dim, flow, padded, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES } from "../kit/panel.js";

const WIDTH = 76;
const INSIDE = WIDTH - PANEL_EDGES;

/** Whose place a fourth takes: the two moves side by side, and the kindred and barriers that it would leave. */
export function Swap({
  keeper,
  recruit,
  onClose,
}: {
  keeper: Keeper;
  recruit: Recruit;
  onClose(): void;
}): ReactElement {
  const { t, roster, send } = keeper;
  const party = partyOf(roster);
  const move = (label: string, of: Recruit, colour: number): Spans[] =>
    padded(prose(`${label}: ${moveText(keeper, of)}`, INSIDE, colour), 3);
  const items = party.map((member) => {
    const then = [...party.filter((it) => it !== member), recruit];
    return {
      id: member.id,
      label: recruitName(keeper, member),
      right: dim(natureText(keeper, member)),
      lines: [
        ...move(t("recruits.swap.out"), member, THEME.dim),
        `${t("recruits.swap.then")}: ${kindredSummary(keeper, then)}`,
        ...flow(barriersAhead(keeper, then), DOT, INSIDE),
      ],
      run() {
        send({ type: "remove-from-party", recruit: member.id });
        if (!send({ type: "add-to-party", recruit: recruit.id }).ok)
          send({ type: "add-to-party", recruit: member.id });
        onClose();
      },
    };
  });
  return (
    <Dialog
      title={t("recruits.swap", { name: recruitName(keeper, recruit) })}
      width={WIDTH}
      onClose={onClose}
    >
      <Line text={dim(t("recruits.swap.now", { size: party.length }))} right={natureText(keeper, recruit)} />
      <Lines lines={move(t("recruits.swap.in"), recruit, THEME.gold)} />
      <Menu items={items} detail={({ lines }) => <Lines lines={["", ...lines]} />} />
    </Dialog>
  );
}
