import { type ReactElement, useState } from "react";
import type { Refusal } from "../../engine/game.js";
import { clamp } from "../../engine/numbers.js";
import { appetiteOf, nextTalk, partyOf, portraitOf, type Recruit } from "../../engine/recruits/index.js";
import { barriersAhead } from "../../text/recruits/barriers.js";
import { captureReason, characterName } from "../../text/recruits/describe.js";
import { waitingOnRecruits } from "../../text/recruits/introductions.js";
import type { Keeper } from "../../text/recruits/keeper.js";
import { outlook } from "../../text/recruits/menus.js";
import { partySummary, recruitName, sheetLines, vitalLines } from "../../text/recruits/sheet.js";
import { strangersOf } from "../../text/recruits/wild.js";
import { bold, clipSpans, DOT, dim, joined, warn } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { Dialog } from "../kit/dialog.js";
import { Gap, Line, Lines } from "../kit/line.js";
import { useNewIdea } from "../kit/new-idea.js";
import { Pager } from "../kit/pager.js";
import { PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { byInterest, useCaptureLines } from "./captures.js";
import { BaitDialog, TOPICS, type Topic } from "./dialogs.js";
import { inListOrder, RecruitList } from "./list.js";
import { PORTRAIT_SIZE, Portrayed } from "./portrait.js";
import { WildDialog } from "./wild.js";

/** The lines over and under the two panels, and a panel's own borders. */
const [SUMMARY, FOOTER, BORDERS] = [1, 2, 2];

interface SheetProps {
  keeper: Keeper;
  recruit: Recruit;
  width: number;
  rows: number;
}

function Sheet({ keeper, recruit, width, rows }: SheetProps): ReactElement {
  return (
    <Panel title={recruitName(keeper, recruit)} width={width}>
      <Portrayed
        sprite={portraitOf(keeper.content, recruit)}
        colour={recruit.hp === 0 ? THEME.faint : undefined}
      >
        <Lines lines={vitalLines(keeper, recruit)} />
      </Portrayed>
      <Pager
        key={recruit.id}
        lines={sheetLines(keeper, recruit, width - PANEL_EDGES)}
        rows={rows - PORTRAIT_SIZE.rows}
        keys="pages"
      />
    </Panel>
  );
}

function Nobody({ keeper: { content, t, roster } }: { keeper: Keeper }): ReactElement {
  const failures = byInterest(roster.captures).map((it) =>
    t("recruits.failed", { name: characterName(content, t, it.character), reason: captureReason(t, it) }),
  );
  return (
    <>
      <Line text={dim(` ${t("recruits.subtitle")}`)} />
      <Gap />
      <Line text={bold(t("recruits.empty"))} centre />
      <Line text={dim(t("recruits.empty.hint"))} centre />
      <Line text={dim(t("recruits.empty.bait"))} centre />
      <Gap />
      <Lines lines={failures.slice(0, 2).map((line) => dim(` ${line}`))} />
    </>
  );
}

/** The recruits screen. Any mode that keeps a roster can open it. */
export function RecruitsPanel({ keeper, onClose }: { keeper: Keeper; onClose(): void }): ReactElement {
  const { content, t, roster, shifts, send, shows } = keeper;
  const { columns, rows } = useSize();
  const [wanted, setWanted] = useState(0);
  const [dialog, setDialog] = useState<Topic | "captures" | "bait" | "wild">();
  const [refused, setRefused] = useState<Refusal>();
  const captureLines = useCaptureLines(roster.captures);
  const { autoFeed } = roster;
  const recruits = inListOrder(content, roster.recruits);
  const ahead = barriersAhead(keeper);
  const introduction = useNewIdea({
    ...keeper,
    waiting: waitingOnRecruits(keeper),
    // Each change of duty makes room for another idea.
    beat: `${partyOf(roster).length} ${shifts?.working.length}`,
    isCovered: dialog !== undefined,
  });
  const note = introduction.footer(columns);
  const barriers = shows("barriers") && ahead.length > 0 && joined(ahead, DOT);
  const wild = strangersOf(content, roster).length;
  const at = clamp(wanted, 0, Math.max(0, recruits.length - 1));
  const selected = recruits[at];
  const close = (): void => setDialog(undefined);
  const report = (outcome: { ok: true } | Refusal): void => setRefused(outcome.ok ? undefined : outcome);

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
    if (!outcome.ok && outcome.code === "recruits-party-full") setDialog("swap");
    else report(outcome);
  }
  const opens = (topic: "care" | "talk" | "errand" | "bait" | "captures" | "wild", isNamed = true) => ({
    keys: [`recruits.${topic}`],
    label: isNamed && t(`recruits.key.${topic}`),
    run: () => setDialog(topic),
  });
  const keys = [
    recruits.length > 1 && {
      keys: ["down", "up"],
      run: (key: string) => select(at + (key === "up" ? -1 : 1)),
    },
    selected && { keys: ["enter", "space"], label: t("recruits.key.party"), run: () => toggle(at) },
    selected && nextTalk(content, selected) && opens("talk", shows("bond")),
    selected &&
      shifts && {
        keys: ["recruits.shift"],
        label: shows("shifts") && t("recruits.key.shift"),
        run: () => report(shifts.toggle(selected.id)),
      },
    selected && { keys: [..."123456789"], run: (key: string) => toggle(Number(key) - 1) },
    selected && opens("care", shows("meals")),
    selected && opens("errand", shows("errands")),
    wild > 0 && opens("wild", !selected || shows("seeking")),
    opens("bait", !selected || shows("seeking")),
    { keys: ["escape"], label: t("key.back"), run: onClose },
    {
      keys: ["recruits.auto"],
      label: shows("meals") && t("recruits.key.auto"),
      run: () => send({ type: "auto-feed", on: !autoFeed }),
    },
    captureLines.length > 0 && opens("captures"),
    useLookKey(),
    ...introduction.keys,
  ];

  function overlay(): ReactElement | undefined {
    if (dialog === "bait") return <BaitDialog keeper={keeper} onClose={close} />;
    if (dialog === "wild") return <WildDialog keeper={keeper} onClose={close} />;
    if (dialog === "captures") {
      return (
        <Dialog title={t("recruits.captures")} width={76} onClose={close}>
          <Pager lines={captureLines} rows={16} />
        </Dialog>
      );
    }
    const Topic = dialog && TOPICS[dialog];
    return Topic && selected && <Topic keeper={keeper} recruit={selected} open={setDialog} onClose={close} />;
  }
  const { joinHp, partySize, hungryAfter, leavesAfter, capture, bond } = content.recruitRules;
  const { bait, condition, knots } = capture;
  const room = rows - SCREEN_EDGES - SUMMARY - (barriers ? 1 : 0) - FOOTER - BORDERS - note.length;
  const listWidth = clamp(Math.round(columns * 0.32), 39, 54);
  const stock = content.supplies
    .filter(({ id, meal }) => meal || roster.supplies[id])
    .map(({ id, name }) => `${t.text(name)} ×${roster.supplies[id] ?? 0}`);
  const counts = [
    t("recruits.footer", { captured: recruits.length, party: partyOf(roster).length }),
    shifts && shows("shifts") && t("recruits.shifts", { working: shifts.working.length, most: shifts.most }),
  ];
  return (
    <Screen
      title={t("recruits.title")}
      status={(!selected || shows("seeking")) && dim(outlook(keeper))}
      help={t("recruits.help", {
        joinHp,
        partySize,
        hungryAfter,
        leavesAfter,
        bait,
        condition,
        knots,
        ...bond.points,
      })}
      keys={keys}
      overlay={overlay()}
    >
      {selected && <Line text={[" ", clipSpans(partySummary(keeper), columns - 2)]} />}
      {selected && barriers && <Line text={[" ", clipSpans(barriers, columns - 2)]} />}
      {selected ? (
        <Row grow>
          <Panel width={listWidth} note={`${at + 1}/${recruits.length}`}>
            <RecruitList
              keeper={keeper}
              recruits={recruits}
              at={at}
              rows={room}
              select={select}
              toggle={toggle}
            />
          </Panel>
          <Sheet keeper={keeper} recruit={selected} width={columns - listWidth} rows={room} />
        </Row>
      ) : (
        <Nobody keeper={keeper} />
      )}
      {refused ? (
        <Line text={warn(` ${t.refusal(refused)}`)} />
      ) : selected && !shows("meals") ? (
        <Line />
      ) : (
        <Line
          text={[" ", joined(stock.slice(0, 3), DOT)]}
          right={[(autoFeed ? dim : warn)(t(autoFeed ? "recruits.auto.on" : "recruits.auto.off")), " "]}
        />
      )}
      <Line
        text={bold([" ", joined(counts, DOT)])}
        right={
          selected &&
          shows("meals") &&
          dim(`${t("recruits.eats", { appetite: appetiteOf(content, recruits) })} `)
        }
      />
      <Lines lines={note} />
    </Screen>
  );
}
