import { type ReactElement, useState } from "react";
import { startingCash } from "../../engine/campaign/reduce.js";
import type { CampaignContent } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import { clamp } from "../../engine/numbers.js";
import type { Character } from "../../engine/shop/content.js";
import { STATS } from "../../engine/shop/vocabulary.js";
import { kitPhrases } from "../../text/campaign/describe-effects.js";
import { bar } from "../../text/meters.js";
import { bold, cell, DOT, dim, flow, gold, joined, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useT } from "../host.js";
import { Gap, Line, Lines, Prose, useWidth } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, Panel, Row } from "../kit/panel.js";
import { Screen, useLookKey } from "../kit/screen.js";
import { Picture } from "../scene/canvas.js";

const PORTRAIT_WIDTH = 16;

function Profile({
  character: { portrait, stats, story, knack },
  kit,
  most,
}: {
  character: Character;
  kit: Spans[];
  most: number;
}): ReactElement {
  const t = useT();
  const width = useWidth();
  return (
    <>
      <Line />
      <Row>
        <Column width={PORTRAIT_WIDTH}>
          <Picture sprite={portrait} />
        </Column>
        <Column width={width - PORTRAIT_WIDTH}>
          {STATS.map((stat) => (
            <Line
              key={stat}
              text={[
                cell(t(`stat.${stat}`), 11),
                bar(stats[stat] / most, 14, THEME.gold),
                ` ${stats[stat]}  `,
                dim(t(`stat.${stat}.about`)),
              ]}
            />
          ))}
        </Column>
      </Row>
      <Line />
      <Prose text={t.text(story)} />
      <Prose text={t.text(knack)} colour={THEME.gold} />
      <Lines lines={flow(kit, DOT, width)} />
    </>
  );
}

interface CharacterProps {
  content: CampaignContent;
  /** The one to start on. */
  difficulty: string;
  isShort: boolean;
  onPick(character: string, difficulty: string): void;
  leave(): void;
}

export function CharacterScreen({
  content,
  difficulty,
  isShort,
  onPick,
  leave,
}: CharacterProps): ReactElement {
  const t = useT();
  const { stats } = content.shopRules;
  const year = isShort ? content.weekRules.short : content.shopRules.year;
  const { difficulties } = content;
  const [level, setLevel] = useState(findEntry(difficulties, difficulty) ?? difficulties[0]);
  const id = level?.id ?? difficulty;
  const items = content.characters.map((character) => ({
    id: character.id,
    label: [cell(t.text(character.name), 18), dim(t.text(character.title))],
    character,
    run: () => onPick(character.id, id),
    adjust: (by: number) =>
      setLevel(
        difficulties[
          clamp(difficulties.findIndex((each) => each.id === id) + by, 0, difficulties.length - 1)
        ],
      ),
  }));
  return (
    <Screen
      title={t("character.title")}
      help={t("character.help")}
      keys={[{ keys: ["escape"], label: t("key.back"), run: leave }, useLookKey()]}
    >
      <Panel grow>
        <Prose
          text={t("character.intro", {
            cashWon: startingCash(content, id),
            days: year.days,
            judged: year.judgedDays,
          })}
          colour={THEME.spirit}
        />
        <Line />
        <Menu
          items={items}
          rows={4}
          verb={t("key.start")}
          detail={({ character }) => (
            <Profile character={character} kit={kitPhrases(t, content, character.kit)} most={stats.max} />
          )}
        />
        <Gap />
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
        />
        <Line text={dim(t.text(level?.about ?? {}))} />
      </Panel>
    </Screen>
  );
}
