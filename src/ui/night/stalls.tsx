// The village's lists: traits, equipment, food, heroes and bosses to practise.

import type { ReactElement } from "react";
import { entry } from "../../engine/entries.js";
import { itemPrice, lairMet } from "../../engine/night/climb/actions.js";
import { bareWeapon, heroOf } from "../../engine/night/climb/build.js";
import { type Item, PARTS } from "../../engine/night/climb/content.js";
import { stepsOf } from "../../engine/night/climb/map.js";
import type { NightProgress } from "../../engine/night/progress.js";
import { MOST_BOUGHT, type NightAction, nightRefusal } from "../../engine/night/reduce.js";
import { appetiteOf } from "../../engine/recruits/index.js";
import { isSlower } from "../../storage/settings.js";
import type { MenuItem } from "../../text/menu-item.js";
import { boonLines, effectLines, pips } from "../../text/night/boons.js";
import { heroStatus } from "../../text/night/status.js";
import { supplyEffects } from "../../text/recruits/describe.js";
import { baitChoices } from "../../text/recruits/menus.js";
import { cell, dim, gold, good, plain, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { useLookKey } from "../kit/screen.js";
import { Browser, type Page } from "./browser.js";
import { useKeeper } from "./keeper.js";
import { HeroPicture, StagePicture } from "./scene/pictures.js";
import type { NightProps } from "./screens.js";

export interface StallProps extends NightProps {
  progress: NightProgress;
  onClose(): void;
}

/** What every stall's screen shares, and the way to make an entry of an action. */
export function useStall(
  name: "stages" | "traits" | "equipment" | "food" | "meals" | "heroes" | "practice",
  { state, send, onClose }: StallProps,
) {
  const { content, t } = useApp();
  const offer = (action: NightAction): Pick<MenuItem, "refusal" | "run"> => {
    const refusal = nightRefusal(content, state, action);
    return { refusal: refusal && t.refusal(refusal), run: () => send(action) };
  };
  const status = heroStatus(t, state.night);
  const title = `${t("mode.night")} · ${t("night.village.title")} · ${t(`night.village.${name}`)}`;
  return {
    content,
    t,
    offer,
    frame: { title, status, help: t(`night.village.${name}.about`), onClose },
  };
}

export function Traits(props: StallProps): ReactElement {
  const { content, t, offer, frame } = useStall("traits", props);
  const pages = content.traits.map((trait): Page => {
    const rank = props.state.night.kit.traits[trait.id] ?? 0;
    return {
      id: trait.id,
      label: t.text(trait.name),
      right: [gold(pips(rank, trait.costs.length)), cell(String(trait.costs[rank] ?? ""), 5, "right")],
      heading: t.text(trait.name),
      ...offer({ type: "learn", trait: trait.id }),
      body: (width) => (
        <Lines
          lines={[
            dim(t("night.trait.rank", { rank, most: trait.costs.length })),
            ...boonLines(content, t, trait, width),
          ]}
        />
      ),
    };
  });
  return <Browser {...frame} pages={pages} listWidth={42} verb={t("night.trait.learn")} />;
}

export function Equipment(props: StallProps): ReactElement {
  const { content, t, offer, frame } = useStall("equipment", props);
  const { kit, known } = props.state.night;
  const pageOf = (item: Item): Page => {
    const isWorn = kit.gear[item.part] === item.id;
    return {
      id: item.id,
      label: [cell(dim(t(`night.part.${item.part}`)), 7), t.text(item.name)],
      right: isWorn ? good(t("night.item.worn")) : String(itemPrice(content, item)),
      heading: t.text(item.name),
      ...(!isWorn && offer({ type: "forge", item: item.id })),
      body: (width) => (
        <>
          <HeroPicture columns={width} outfit={{ ...kit, gear: { ...kit.gear, [item.part]: item.id } }} />
          <Lines lines={[gold("★".repeat(item.tier)), ...boonLines(content, t, item, width)]} />
        </>
      ),
    };
  };
  const pages = PARTS.flatMap((part): Page[] => {
    const items = content.items.filter((item) => item.part === part && known.includes(item.id));
    if (items.length > 0) return items.map(pageOf);
    const bare =
      part === "weapon"
        ? t.text(entry(content.weapons, bareWeapon(content, kit)).name)
        : t("night.item.none");
    const label = [cell(dim(t(`night.part.${part}`)), 7), dim(bare)];
    return [
      {
        id: `no ${part}`,
        label,
        heading: bare,
        body: () => <Prose text={t("night.item.none.about")} colour={THEME.dim} />,
      },
    ];
  });
  return <Browser {...frame} pages={pages} listWidth={44} verb={t("night.item.forge")} />;
}

export function Food(props: StallProps): ReactElement {
  const keeper = useKeeper(props);
  const { content, t, offer, frame } = useStall(keeper.shows("stages.bait") ? "food" : "meals", props);
  const pages = content.supplies.map((supply): Page => {
    const held = props.state.roster.supplies[supply.id] ?? 0;
    return {
      id: supply.id,
      label: [t.text(supply.name), dim(` ×${held}`)],
      right: String(supply.price),
      heading: t.text(supply.name),
      ...offer({ type: "buy", supply: supply.id }),
      body: (width) => (
        <Lines
          lines={[
            ...prose(supplyEffects(t, supply), width, THEME.good),
            "",
            ...prose(t.text(supply.about), width, THEME.dim),
          ]}
        />
      ),
    };
  });
  const { roster } = props.state;
  const meal = content.supplies.find((supply) => supply.meal);
  const count = Math.min(MOST_BOUGHT, appetiteOf(content, roster.recruits));
  const day = meal && count > 1 && t("night.food.day", { name: t.text(meal.name), count });
  if (day) {
    pages.push({
      id: "a day",
      label: day,
      right: String(meal.price * count),
      heading: day,
      ...offer({ type: "buy", supply: meal.id, count }),
      body: () => <Prose text={t("recruits.eats", { appetite: count })} colour={THEME.dim} />,
    });
  }
  const { bait, condition } = content.recruitRules.capture;
  const baits = baitChoices(keeper).map(
    ({ about, label, ...choice }): Page => ({
      ...choice,
      label: [dim(`${t("recruits.bait")} `), label],
      heading: plain(label),
      body: (width) => (
        <Lines
          lines={[
            ...prose(about, width, THEME.good),
            "",
            ...prose(t("recruits.bait.about", { bait, condition }), width, THEME.dim),
          ]}
        />
      ),
    }),
  );
  return (
    <Browser
      {...frame}
      pages={keeper.shows("stages.bait") ? [...pages, ...baits] : pages}
      listWidth={53}
      verb={t("night.food.buy")}
    />
  );
}

export function Heroes(props: StallProps): ReactElement {
  const { content, t, offer, frame } = useStall("heroes", props);
  const { kit } = props.state.night;
  const chosen = heroOf(content, kit);
  // Until the party is known, what a hero is like is told in words alone.
  const hasFigures = useKeeper(props).shows("party");
  const pages = content.heroes.map((hero): Page => {
    const weapon = entry(content.weapons, bareWeapon(content, { ...kit, hero: hero.id }));
    return {
      id: hero.id,
      label: t.text(hero.name),
      right: hero === chosen && good(t("night.hero.chosen")),
      heading: t.text(hero.name),
      ...(hero !== chosen && offer({ type: "choose-hero", hero: hero.id })),
      body: (width) => (
        <>
          <HeroPicture columns={width} outfit={{ hero: hero.id, gear: {} }} />
          <Line text={t("night.hero.weapon", { name: t.text(weapon.name) })} />
          <Lines
            lines={[
              ...(hasFigures ? effectLines(content, t, hero, width) : []),
              ...prose(t.text(hero.about), width, THEME.dim),
            ]}
          />
        </>
      ),
    };
  });
  return (
    <Browser {...frame} pages={pages} initial={chosen?.id} listWidth={32} verb={t("night.hero.choose")} />
  );
}

export function Practice(props: StallProps): ReactElement {
  const { content, t, offer, frame } = useStall("practice", props);
  const { settings } = useApp();
  const pages = stepsOf(content)
    .flat()
    .map((stage): Page => {
      const boss = entry(content.bosses, stage.lair.boss);
      const isMet = lairMet(content, props.state.night, boss.id) !== undefined;
      const name = isMet ? t.text(boss.name) : "???";
      return {
        id: stage.id,
        label: name,
        heading: name,
        ...offer({ type: "practise", boss: boss.id, slower: isSlower(settings) }),
        body: (width) => (
          <>
            <StagePicture columns={width} rows={13} stage={stage} beaten={isMet} />
            {isMet && <Prose text={t.text(boss.tip)} colour={THEME.sky} />}
          </>
        ),
      };
    });
  return <Browser {...frame} pages={pages} listWidth={33} verb={t("key.start")} keys={[useLookKey()]} />;
}
