import type { ReactElement } from "react";
import type { CampaignContent, CampaignState } from "../../engine/campaign/types.js";
import type { Character } from "../../engine/shop/content.js";
import { STATS } from "../../engine/shop/vocabulary.js";
import { kitPhrases } from "../../text/campaign/describe-effects.js";
import { lockOn, trickLine } from "../../text/campaign/owners.js";
import { bar } from "../../text/meters.js";
import { bold, cell, DOT, dim, flow, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useT } from "../host.js";
import { Line, Lines, Prose, useWidth } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, Row } from "../kit/panel.js";
import { Picture } from "../scene/canvas.js";

const PORTRAIT_WIDTH = 16;
const OWNER_ROWS = 3;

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

export interface OwnerProps {
  content: CampaignContent;
  /** Before an owner is chosen. */
  state: CampaignState;
  onPick(choice: { character: string; difficulty: string; district?: string; short?: boolean }): void;
  leave(): void;
}

interface MenuProps extends Pick<OwnerProps, "content" | "state"> {
  verb: string;
  hasKit: boolean;
  onChoose(character: string): void;
  adjust?(by: number): void;
}

/** The owners, and the profile of the one that is chosen. */
export function OwnerMenu({ content, state, verb, hasKit, onChoose, adjust }: MenuProps): ReactElement {
  const t = useT();
  const items = content.characters.map((character) => ({
    id: character.id,
    label: t.text(character.name),
    refusal: lockOn(t, content, state, "characters", character),
    character,
    run: () => onChoose(character.id),
    ...(adjust && { adjust }),
  }));
  return (
    <Menu
      items={items}
      rows={OWNER_ROWS}
      paired={items.length <= OWNER_ROWS * 2}
      verb={verb}
      detail={({ character, refusal }) => (
        <Profile
          character={character}
          lock={refusal}
          kit={hasKit ? kitPhrases(t, content, character.kit) : undefined}
          most={content.shopRules.stats.max}
        />
      )}
    />
  );
}
