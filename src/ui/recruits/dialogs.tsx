import { type ReactElement, useState } from "react";
import { findEntry } from "../../engine/entries.js";
import {
  formOf,
  LONGEST_NICKNAME,
  nameOf,
  nextTalk,
  portraitOf,
  type Recruit,
  storyOf,
} from "../../engine/recruits/index.js";
import type { Keeper } from "../../text/recruits/keeper.js";
import {
  baitChoices,
  type Choice,
  errandChoices,
  mealChoices,
  outlook,
  talkChoices,
} from "../../text/recruits/menus.js";
import { perksText } from "../../text/recruits/moves.js";
import { HEART, hearts, recruitName } from "../../text/recruits/sheet.js";
import { padded, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { Confirm, continueKey, Dialog } from "../kit/dialog.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { TextField } from "../kit/text-field.js";
import { Portrayed } from "./portrait.js";
import { Swap } from "./swap.js";

export type Topic = "care" | "talk" | "errand" | "release" | "swap" | "rename";

interface DialogProps {
  keeper: Keeper;
  onClose(): void;
}

interface RecruitProps extends DialogProps {
  recruit: Recruit;
  open(topic: Topic): void;
}

const WIDTH = 76;

const thenRun = <Item extends Choice>(choices: Item[], then: (choice: Item) => void): Item[] =>
  choices.map((choice) => ({
    ...choice,
    run() {
      choice.run();
      then(choice);
    },
  }));

function detail({ about, refusal }: Choice): ReactElement {
  const lines = [
    ...prose(refusal ?? "", WIDTH - PANEL_EDGES, THEME.warn),
    ...prose(about, WIDTH - PANEL_EDGES, THEME.dim),
  ];
  return <Lines lines={["", ...padded(lines.slice(refusal ? 0 : -3), 3)]} />;
}

function Care({ keeper, recruit, open, onClose }: RecruitProps): ReactElement {
  const { content, t } = keeper;
  const more = (topic: Topic, label: string) => ({ id: topic, label, run: () => open(topic) });
  const items = [
    ...thenRun(mealChoices(keeper, recruit), onClose),
    ...(nextTalk(content, recruit) ? [more("talk", t("recruits.talk"))] : []),
    more("errand", t("recruits.errand")),
    more("release", t("recruits.release")),
    more("rename", t("recruits.rename")),
  ];
  return (
    <Dialog title={recruitName(keeper, recruit)} width={WIDTH} onClose={onClose}>
      <Menu items={items} rows={12} />
    </Dialog>
  );
}

function Rename({ keeper, recruit, onClose }: RecruitProps): ReactElement {
  const { content, t, send } = keeper;
  const [name, setName] = useState(recruit.nickname ?? "");
  const action = { type: "rename", recruit: recruit.id, name } as const;
  const refusal = keeper.refusalOf(action);
  const keep = { keys: ["enter"], label: t("key.select"), run: () => send(action).ok && onClose() };
  return (
    <Dialog title={t("recruits.rename")} onClose={onClose} keys={[keep]}>
      <Portrayed sprite={portraitOf(content, recruit)}>
        <Prose
          text={refusal ? t.refusal(refusal) : t("recruits.rename.about")}
          colour={refusal ? THEME.warn : THEME.dim}
        />
        <Line />
        <TextField
          value={name}
          placeholder={t.text(nameOf(content, recruit))}
          longest={LONGEST_NICKNAME}
          onChange={setName}
        />
      </Portrayed>
    </Dialog>
  );
}

function Errands({ keeper, recruit, onClose }: RecruitProps): ReactElement {
  const { t } = keeper;
  return (
    <Dialog title={t("recruits.errand")} note={recruitName(keeper, recruit)} width={WIDTH} onClose={onClose}>
      <Prose text={t("recruits.errand.about")} colour={THEME.dim} />
      <Line />
      <Menu items={thenRun(errandChoices(keeper, recruit), onClose)} rows={9} detail={detail} />
    </Dialog>
  );
}

/** The recruit speaks, the player answers, and it replies. After the last, it may change its form. */
function Conversation({ keeper, recruit, onClose }: RecruitProps): ReactElement {
  const { content, t } = keeper;
  const [before] = useState(recruit);
  const [reply, setReply] = useState<Choice>();
  const [isChanged, setChanged] = useState(false);
  const changes = formOf(content, recruit) !== formOf(content, before);
  const shadow = formOf(content, recruit) ? undefined : findEntry(content.recruitForms, recruit.id);
  const shown = isChanged ? recruit : before;
  const goOn = continueKey(t, changes && !isChanged ? () => setChanged(true) : onClose);
  const text = isChanged
    ? t("recruits.transformed", { old: recruitName(keeper, before), name: recruitName(keeper, recruit) })
    : (reply?.about ?? t.text(nextTalk(content, before)?.text ?? {}));
  return (
    <Dialog
      title={recruitName(keeper, shown)}
      note={hearts(keeper, recruit)}
      width={WIDTH}
      colour={HEART}
      {...(reply ? { keys: [goOn] } : { onClose })}
    >
      <Portrayed sprite={portraitOf(content, shown)}>
        <Prose text={text} />
      </Portrayed>
      <Line />
      {!reply && (
        <Menu
          items={thenRun(talkChoices(keeper, before), setReply)}
          detail={({ facts }) => (
            <Lines lines={facts.flatMap((fact) => prose(fact, WIDTH - PANEL_EDGES, THEME.gold))} />
          )}
        />
      )}
      {reply && <Line text={isChanged ? perksText(t, content.recruitRules.bond.form) : reply.right} />}
      {reply && shadow && (
        <Portrayed sprite={shadow.sprite} colour={THEME.faint}>
          <Line />
          <Prose text={t("recruits.form.shadow")} colour={THEME.spirit} />
        </Portrayed>
      )}
    </Dialog>
  );
}

function Farewell({ keeper, recruit, onClose }: RecruitProps): ReactElement {
  const { content, t } = keeper;
  const [isSure, setSure] = useState(false);
  const [title, name] = [t("recruits.release"), recruitName(keeper, recruit)];
  if (!isSure) {
    const text = t("recruits.release.text", { name });
    return <Confirm title={title} text={text} yes={title} onYes={() => setSure(true)} onNo={onClose} />;
  }
  const finish = (action: () => unknown) => (): void => {
    action();
    onClose();
  };
  const farewell = storyOf(content, recruit.id)?.farewell;
  const release = finish(() => keeper.send({ type: "release", recruit: recruit.id }));
  return (
    <Dialog title={name} width={WIDTH} colour={THEME.spirit} onClose={onClose}>
      <Portrayed sprite={portraitOf(content, recruit)}>
        <Prose text={farewell ? t.text(farewell) : t("recruits.farewell", { name })} />
      </Portrayed>
      <Line />
      <Menu
        items={[
          { id: "wave", label: t("recruits.farewell.wave"), run: release },
          { id: "stay", label: t("recruits.farewell.stay"), run: onClose },
        ]}
      />
    </Dialog>
  );
}

export const TOPICS: Record<Topic, (props: RecruitProps) => ReactElement> = {
  care: Care,
  talk: Conversation,
  errand: Errands,
  release: Farewell,
  swap: Swap,
  rename: Rename,
};

export function BaitDialog({ keeper, onClose }: DialogProps): ReactElement {
  const { content, t, roster } = keeper;
  const { bait, condition } = content.recruitRules.capture;
  return (
    <Dialog title={t("recruits.bait")} note={outlook(keeper)} width={WIDTH} onClose={onClose}>
      <Prose text={t("recruits.bait.about", { bait, condition })} colour={THEME.dim} />
      <Menu
        items={thenRun(baitChoices(keeper), onClose)}
        initial={`bait ${roster.bait}`}
        rows={12}
        detail={detail}
      />
    </Dialog>
  );
}
