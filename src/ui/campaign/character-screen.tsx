import { type ReactElement, useState } from "react";
import { startingCash } from "../../engine/campaign/reduce.js";
import type { CampaignContent, CampaignState } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import { clamp } from "../../engine/numbers.js";
import type { Character } from "../../engine/shop/content.js";
import { STATS } from "../../engine/shop/vocabulary.js";
import { kitPhrases } from "../../text/campaign/describe-effects.js";
import { districtEntries, lockOn, trickLine } from "../../text/campaign/owners.js";
import { bar } from "../../text/meters.js";
import { bold, cell, DOT, dim, flow, gold, joined, padded, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useT } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Gap, Line, Lines, Prose, useWidth } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { Screen, useLookKey } from "../kit/screen.js";
import { Picture } from "../scene/canvas.js";
import { GoalScreen } from "./goal-screen.js";

const PORTRAIT_WIDTH = 16;
const [OWNER_ROWS, LEVEL_ROWS] = [3, 3];
const [DISTRICT_WIDTH, DISTRICT_ROWS] = [74, 9];

function Profile({
  character,
  lock,
  kit,
  most,
}: {
  character: Character;
  /** What would open it, if it is locked. */
  lock: string | undefined;
  /** With it come the owner's trick and what each stat is for. None of them means anything before a first game. */
  kit: Spans[] | undefined;
  most: number;
}): ReactElement {
  const t = useT();
  const width = useWidth();
  const { portrait, title, stats, story, knack } = character;
  return (
    <>
      <Line />
      <Row>
        <Column width={PORTRAIT_WIDTH}>
          <Picture sprite={portrait} colour={lock === undefined ? undefined : THEME.faint} />
        </Column>
        <Column width={width - PORTRAIT_WIDTH}>
          <Line text={bold(t.text(title))} />
          {STATS.map((stat) => (
            <Line
              key={stat}
              text={[
                cell(t(`stat.${stat}`), 11),
                bar(stats[stat] / most, 14, THEME.gold),
                ` ${stats[stat]}  `,
                kit && dim(t(`stat.${stat}.about`)),
              ]}
            />
          ))}
        </Column>
      </Row>
      <Prose text={lock ?? t.text(story)} colour={lock === undefined ? THEME.ink : THEME.warn} />
      <Prose text={t.text(knack)} colour={THEME.gold} />
      {kit && (
        <Lines lines={[...prose(trickLine(t, character), width, THEME.sky), ...flow(kit, DOT, width)]} />
      )}
    </>
  );
}

interface CharacterProps {
  content: CampaignContent;
  /** Before an owner is chosen. */
  state: CampaignState;
  /** The player has never run a shop, and so is asked one thing at a time. */
  isNew: boolean;
  onPick(choice: { character: string; difficulty: string; district?: string; short?: boolean }): void;
  leave(): void;
}

export function CharacterScreen({ content, state, isNew, onPick, leave }: CharacterProps): ReactElement {
  const t = useT();
  const { stats } = content.shopRules;
  const [short, setShort] = useState(state.short === true);
  const length = short !== (state.short === true) && { short };
  const year = short ? content.weekRules.short : content.shopRules.year;
  const { difficulties } = content;
  const { difficulty } = state;
  const [owner, setOwner] = useState<string>();
  const [level, setLevel] = useState(findEntry(difficulties, difficulty) ?? difficulties[0]);
  const id = level?.id ?? difficulty;
  const [hasGoal, setHasGoal] = useState(false);
  const lookKey = useLookKey();
  const districts = districtEntries(t, content, state, (district) =>
    onPick({ character: owner ?? "", difficulty: id, district, ...length }),
  );
  const isFirst = isNew && districts.length === 0;
  const adjust = (by: number): void =>
    setLevel(
      difficulties[clamp(difficulties.findIndex((each) => each.id === id) + by, 0, difficulties.length - 1)],
    );
  const levels = difficulties.map((each) => ({
    id: each.id,
    label: t.text(each.name),
    about: t.text(each.about),
    run: () => onPick({ character: owner ?? "", difficulty: each.id, ...length }),
  }));
  const items = content.characters.map((character) => ({
    id: character.id,
    label: t.text(character.name),
    refusal: lockOn(t, content, state, "characters", character),
    character,
    run: () =>
      isFirst || districts.length > 0
        ? setOwner(character.id)
        : onPick({ character: character.id, difficulty: id, ...length }),
    ...(!isFirst && { adjust }),
  }));
  const cashWon = startingCash(content, id);
  function setGoal(isShort: boolean): void {
    setShort(isShort);
    setHasGoal(true);
  }
  if (isFirst && !hasGoal)
    return <GoalScreen content={content} cashWon={cashWon} short={short} onPick={setGoal} leave={leave} />;
  return (
    <Screen
      title={t("character.title")}
      help={t("character.help")}
      overlay={
        owner !== undefined &&
        (isFirst ? (
          <Dialog
            title={t("character.difficulty")}
            width={DISTRICT_WIDTH}
            onClose={() => setOwner(undefined)}
          >
            <Menu
              items={levels}
              initial={id}
              verb={t("key.start")}
              detail={({ about }) => (
                <Lines
                  lines={padded(["", ...prose(about, DISTRICT_WIDTH - PANEL_EDGES, THEME.dim)], LEVEL_ROWS)}
                />
              )}
            />
          </Dialog>
        ) : (
          <Dialog title={t("character.district")} width={DISTRICT_WIDTH} onClose={() => setOwner(undefined)}>
            <Menu
              items={districts}
              rows={6}
              verb={t("key.start")}
              detail={({ refusal, lines }) => {
                const width = DISTRICT_WIDTH - PANEL_EDGES;
                return (
                  <Lines
                    lines={padded(
                      ["", ...prose(refusal ?? "", width, THEME.warn), ...lines(width)],
                      DISTRICT_ROWS,
                    )}
                  />
                );
              }}
            />
          </Dialog>
        ))
      }
      keys={[
        !isFirst && { keys: ["tab"], label: t("character.other-length"), run: () => setShort(!short) },
        { keys: ["escape"], label: t("key.back"), run: isFirst ? () => setHasGoal(false) : leave },
        lookKey,
      ]}
    >
      <Panel grow>
        {isFirst ? (
          <Line />
        ) : (
          <Prose
            text={t("character.intro", { cashWon, days: year.days, judged: year.judgedDays })}
            colour={THEME.spirit}
          />
        )}
        <Menu
          items={items}
          rows={OWNER_ROWS}
          paired={items.length <= OWNER_ROWS * 2}
          verb={t(isFirst ? "key.select" : "key.start")}
          detail={({ character, refusal }) => (
            <Profile
              character={character}
              lock={refusal}
              kit={isFirst ? undefined : kitPhrases(t, content, character.kit)}
              most={stats.max}
            />
          )}
        />
        <Gap />
        {!isFirst && (
          <>
            <Line
              text={[
                dim(`${t("character.difficulty")} ← `),
                joined(
                  difficulties.map((each) =>
                    each === level ? bold(gold(`[${t.text(each.name)}]`)) : dim(` ${t.text(each.name)} `),
                  ),
                  " ",
                ),
                dim(" →"),
              ]}
              right={[dim("Tab "), bold(gold(t("character.length", { length: short ? "short" : "year" })))]}
            />
            <Line text={dim(t.text(level?.about ?? {}))} />
          </>
        )}
      </Panel>
    </Screen>
  );
}
