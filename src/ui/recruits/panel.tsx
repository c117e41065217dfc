import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef, useState } from "react";
import type { Refusal } from "../../engine/game.js";
import { clamp } from "../../engine/numbers.js";
import {
  partyOf,
  type Recruit,
  type Roster,
  type RosterAction,
  rosterRefusal,
} from "../../engine/recruits/index.js";
import { captureReason, characterName, supplyEffects } from "../../text/recruits/describe.js";
import { bold, DOT, dim, joined, warn } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize, useWidget } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Confirm, Dialog } from "../kit/dialog.js";
import { Gap, Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Pager } from "../kit/pager.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { byInterest, useCaptureLines } from "./captures.js";
import { RecruitRow, ROW_HEIGHT, type Shifts } from "./row.js";

interface PanelProps {
  roster: Roster;
  send(action: RosterAction): { ok: true } | Refusal;
  onClose(): void;
  shifts?: Shifts;
}

/** The lines of the panel that are not recruits. */
const FRAME_ROWS = 7;
/** A click this near the right edge of a row's first line is on its button. */
const BUTTON = 22;

function Care({ roster, recruit, send, onClose }: PanelProps & { recruit: Recruit }): ReactElement {
  const { content, t } = useApp();
  const [releasing, setReleasing] = useState(false);
  const name = characterName(content, t, recruit.id);
  const finish = (action: RosterAction) => (): void => {
    send(action);
    onClose();
  };
  if (releasing) {
    const [title, text] = [t("recruits.release"), t("recruits.release.text", { name })];
    return (
      <Confirm
        title={title}
        text={text}
        yes={title}
        onYes={finish({ type: "release", recruit: recruit.id })}
        onNo={onClose}
      />
    );
  }
  const supplies = content.supplies.map((supply) => {
    const action = { type: "use-supply", recruit: recruit.id, supply: supply.id } as const;
    const refusal = rosterRefusal(content, roster, action);
    return {
      id: supply.id,
      label: `${t.text(supply.name)} ×${roster.supplies[supply.id] ?? 0}`,
      right: dim(supplyEffects(t, supply)),
      refusal: refusal && t.refusal(refusal),
      run: finish(action),
    };
  });
  return (
    <Dialog title={name} width={66} onClose={onClose}>
      <Menu
        items={[...supplies, { id: " release", label: t("recruits.release"), run: () => setReleasing(true) }]}
        rows={12}
      />
    </Dialog>
  );
}

/** The recruits screen. It knows only the roster, so any mode can open it. */
export function RecruitsPanel({ roster, send, onClose, shifts }: PanelProps): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const box = useRef<DOMElement>(null);
  const [wanted, setWanted] = useState(0);
  const [dialog, setDialog] = useState<"care" | "captures">();
  const [refused, setRefused] = useState<Refusal>();
  const captureLines = useCaptureLines(roster.captures);
  const { recruits, autoFeed } = roster;
  const at = clamp(wanted, 0, Math.max(0, recruits.length - 1));
  const selected = recruits[at];
  const perPage = Math.floor((rows - SCREEN_EDGES - FRAME_ROWS) / ROW_HEIGHT);
  const top = at - (at % perPage);
  const close = (): void => setDialog(undefined);

  function select(index: number): void {
    setWanted((index + recruits.length) % Math.max(1, recruits.length));
    setRefused(undefined);
  }
  function toggle(index: number): void {
    const recruit = recruits[index];
    if (!recruit) return;
    select(index);
    const outcome = send({
      type: recruit.inParty ? "remove-from-party" : "add-to-party",
      recruit: recruit.id,
    });
    if (!outcome.ok) setRefused(outcome);
  }
  useWidget({
    box,
    mouse({ button, x, y }) {
      const index = top + Math.floor(y / ROW_HEIGHT);
      if (button !== "left") select(at + (button === "wheelUp" ? -1 : 1));
      else if (y % ROW_HEIGHT === 0 && x >= columns - BUTTON) toggle(index);
      else if (recruits[index]) select(index);
    },
  });
  const keys = [
    recruits.length > 1 && {
      keys: ["down", "up"],
      shown: "↑↓",
      label: t("key.choose"),
      run: (key: string) => select(at + (key === "up" ? -1 : 1)),
    },
    selected && { keys: ["enter", "space"], label: t("recruits.key.party"), run: () => toggle(at) },
    selected &&
      shifts && {
        keys: ["recruits.shift"],
        label: t("recruits.key.shift"),
        run() {
          const outcome = shifts.toggle(selected.id);
          setRefused(outcome.ok ? undefined : outcome);
        },
      },
    selected && { keys: [..."123456789"], run: (key: string) => toggle(Number(key) - 1) },
    selected && {
      keys: ["recruits.care", "right"],
      label: t("recruits.key.care"),
      run: () => setDialog("care"),
    },
    { keys: ["escape"], label: t("key.back"), run: onClose },
    {
      keys: ["recruits.auto"],
      label: t("recruits.key.auto"),
      run: () => send({ type: "auto-feed", on: !autoFeed }),
    },
    captureLines.length > 0 && {
      keys: ["recruits.captures"],
      label: t("recruits.key.captures"),
      run: () => setDialog("captures"),
    },
    useLookKey(),
  ];
  const failures = byInterest(roster.captures)
    .filter(({ result }) => result !== "joined")
    .map((it) =>
      dim(
        t("recruits.failed", { name: characterName(content, t, it.character), reason: captureReason(t, it) }),
      ),
    );
  const stock = content.supplies.map(({ id, name }) => `${t.text(name)} ×${roster.supplies[id] ?? 0}`);
  const overlay =
    dialog === "captures" ? (
      <Dialog title={t("recruits.captures")} width={76} onClose={close}>
        <Pager lines={captureLines} rows={16} />
      </Dialog>
    ) : (
      dialog && selected && <Care roster={roster} recruit={selected} send={send} onClose={close} />
    );
  const { joinHp, partySize, hungryAfter, leavesAfter } = content.recruitRules;
  return (
    <Screen
      title={t("recruits.title")}
      status={
        recruits.length > perPage &&
        dim(`${top + 1}-${Math.min(recruits.length, top + perPage)}/${recruits.length}`)
      }
      help={t("recruits.help", { joinHp, partySize, hungryAfter, leavesAfter })}
      keys={keys}
      overlay={overlay}
    >
      <Line text={dim(` ${t("recruits.subtitle")}`)} />
      <Line />
      <Box ref={box} flexDirection="column" flexShrink={0}>
        {recruits.slice(top, top + perPage).map((recruit) => (
          <RecruitRow
            key={recruit.id}
            roster={roster}
            recruit={recruit}
            selected={recruit === selected}
            shifts={shifts}
          />
        ))}
      </Box>
      {recruits.length === 0 && (
        <>
          <Gap />
          <Line text={bold(t("recruits.empty"))} centre />
          <Line text={dim(t("recruits.empty.hint"))} centre />
        </>
      )}
      <Gap />
      {refused ? (
        <Prose text={` ${t.refusal(refused)}`} colour={THEME.warn} />
      ) : (
        <Lines
          lines={(shifts && selected ? [dim(shifts.about(selected.id))] : failures.slice(0, 2)).map(
            (line) => [" ", line],
          )}
        />
      )}
      <Line
        text={[" ", joined(stock.slice(0, 3), DOT)]}
        right={[(autoFeed ? dim : warn)(t(autoFeed ? "recruits.auto.on" : "recruits.auto.off")), " "]}
      />
      <Line
        text={bold(` ${t("recruits.footer", { captured: recruits.length, party: partyOf(roster).length })}`)}
        right={
          shifts && bold(`${t("recruits.shifts", { working: shifts.working.length, most: shifts.most })} `)
        }
      />
    </Screen>
  );
}
