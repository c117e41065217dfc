// The village's lists: stages, traits, equipment, food, heroes and bosses to practise.

import { type ReactElement, useState } from "react";
import { entry } from "../../engine/entries.js";
import { itemPrice, lairMet } from "../../engine/night/climb/actions.js";
import { bareWeapon, heroOf } from "../../engine/night/climb/build.js";
import type { NightStage } from "../../engine/night/climb/content.js";
import { type Item, PARTS } from "../../engine/night/climb/content.js";
import { stepsOf } from "../../engine/night/climb/map.js";
import { omensAt } from "../../engine/night/climb/omens.js";
import type { NightProgress } from "../../engine/night/progress.js";
import { MOST_BOUGHT, type NightAction, nightRefusal } from "../../engine/night/reduce.js";
import { appetiteOf } from "../../engine/recruits/index.js";
import { isSlower } from "../../storage/settings.js";
import type { MenuItem } from "../../text/menu-item.js";
import { boonLines, effectLines, pips } from "../../text/night/boons.js";
import { suitsOf } from "../../text/night/roads.js";
import { heroStatus, recordText } from "../../text/night/status.js";
import { barrierLine } from "../../text/recruits/barriers.js";
import { localsText, quarryText, supplyEffects } from "../../text/recruits/describe.js";
import { SOUL } from "../../text/recruits/hunt.js";
import { baitChoices, baitsFor, outlook } from "../../text/recruits/menus.js";
import { strangersOn, strangersText } from "../../text/recruits/wild.js";
import { bad, cell, clipSpans, dim, gold, good, joined, plain, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { useLookKey } from "../kit/screen.js";
import { RecruitsPanel } from "../recruits/panel.js";
import { Browser, type Page } from "./browser.js";
import { useKeeper } from "./keeper.js";
import { HeroPicture, StagePicture } from "./scene/pictures.js";
import { RouteMap } from "./scene/route-map.js";
import type { NightProps } from "./screens.js";

export interface StallProps extends NightProps {
  progress: NightProgress;
  onClose(): void;
}

/** What every stall's screen shares, and the way to make an entry of an action. */
function useStall(
  name: "stages" | "traits" | "equipment" | "food" | "heroes" | "practice",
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

export function Stages(props: StallProps): ReactElement {
  const { content, t, offer, frame } = useStall("stages", props);
  const keeper = useKeeper(props);
  const { settings } = useApp();
  const { night } = props.state;
  const [omen, setOmen] = useState(0);
  const [planned, setPlanned] = useState<{ stage: NightStage; isOpen: boolean }>();
  const { columns, rows } = useSize();
  const look = useLookKey();
  if (planned?.isOpen) {
    const onClose = (): void => setPlanned({ ...planned, isOpen: false });
    return <RecruitsPanel keeper={{ ...keeper, ahead: [planned.stage] }} onClose={onClose} />;
  }
  const isTall = rows >= 46;
  const mapRows = isTall ? 20 : 11;
  const rule = omensAt(content, omen).at(-1);
  const stages = stepsOf(content).flat();
  const pages = stages.map((stage): Page => {
    const [from, to] = [stage.segments[0]?.level ?? 1, stage.lair.level];
    const record = props.progress.records[stage.id];
    const beaten = night.cleared.includes(stage.id);
    const { bait } = keeper.roster;
    const baits = baitsFor(keeper, stage.id);
    const dish = baits[(baits.indexOf(bait ?? "") + 1) % baits.length];
    const quarry = quarryText(content, t, keeper.roster, stage.id);
    const isOpen = !offer({ type: "enter", stage: stage.id }).refusal;
    const canPack = isOpen && dish !== undefined && !keeper.refusalOf({ type: "bait", dish });
    const isUseless = bait !== null && !baits.includes(bait);
    const strangers = strangersText(t, strangersOn(content, keeper.roster, stage.id));
    const barriers = isOpen && barrierLine(keeper, stage.id);
    const locals = localsText(content, t, props.state.roster, stage.id);
    const { toughness, wisps } = content.nightRules.omen;
    const fit =
      night.level + 3 < from
        ? bad(t("night.stage.hard"))
        : night.level > to + 3 && dim(t("night.stage.easy"));
    return {
      id: stage.id,
      label: [dim(stage.beside ? "└ " : ""), t.text(stage.name)],
      right: beaten && good("✓"),
      heading: t.text(stage.name),
      keys: [
        isOpen &&
          keeper.roster.recruits.length > 0 && {
            keys: ["recruits.party"],
            label: t("recruits.key.party"),
            run: () => setPlanned({ stage, isOpen: true }),
          },
        canPack && {
          keys: ["recruits.bait"],
          label: t("recruits.key.bait-here"),
          run: () => keeper.send({ type: "bait", dish }),
        },
      ],
      ...offer({ type: "enter", stage: stage.id, omen, slower: isSlower(settings) }),
      ...(night.omens > 0 && { adjust: (by) => setOmen((omen + by + night.omens + 1) % (night.omens + 1)) }),
      body: (width) => (
        <>
          {isTall && <StagePicture columns={width} rows={13} stage={stage} beaten={beaten} />}
          {(isTall || !stage.lie) && <Prose text={t.text(stage.about)} colour={THEME.dim} />}
          {stage.lie && (
            <Line
              text={joined(
                suitsOf(content, t, stage).map((it) => (it.good ? good : bad)(it.text)),
                ", ",
              )}
            />
          )}
          <Line text={t("night.stage.levels", { from, to, count: stage.segments.length + 1 })} />
          {barriers && <Line text={barriers} />}
          {fit && <Line text={fit} />}
          {record && <Line text={gold(recordText(t, record))} />}
          {baits.length > 0 && (
            <Prose
              text={
                isUseless
                  ? t("recruits.bait.useless", { outlook: outlook(keeper) })
                  : [outlook(keeper), quarry].filter(Boolean).join(" → ")
              }
              colour={THEME.spirit}
            />
          )}
          {strangers && !quarry && !rule && (
            <Line text={clipSpans({ text: strangers, colour: SOUL }, width)} />
          )}
          {locals && (isTall || !rule) && <Line text={clipSpans(good(locals), width)} />}
          {night.omens > 0 && (
            <Line
              text={{
                text: t("night.stage.omen", { omen, toughness: toughness * omen, wisps: wisps * omen }),
                colour: THEME.spirit,
              }}
            />
          )}
          {rule && (
            <Prose
              text={`${t.text(rule.name)}: ${t.text(rule.about)}${omen > 1 ? ` ${t("night.stage.omens-before")}` : ""}`}
              colour={THEME.spirit}
            />
          )}
        </>
      ),
    };
  });
  const suited = stages.findLast(
    ({ segments, beside }, index) =>
      !beside && !pages[index]?.refusal && (segments[0]?.level ?? 1) <= night.level + 3,
  );
  return (
    <Browser
      {...frame}
      pages={pages}
      listWidth={29}
      header={{
        rows: mapRows,
        draw: (selected) => (
          <RouteMap
            columns={columns}
            rows={mapRows}
            steps={stepsOf(content)}
            path={[]}
            cleared={night.cleared}
            selected={selected}
          />
        ),
      }}
      initial={(planned?.stage ?? suited)?.id}
      verb={t("key.start")}
      keys={[look]}
    />
  );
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
  const { content, t, offer, frame } = useStall("food", props);
  const keeper = useKeeper(props);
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
  return <Browser {...frame} pages={[...pages, ...baits]} listWidth={53} verb={t("night.food.buy")} />;
}

export function Heroes(props: StallProps): ReactElement {
  const { content, t, offer, frame } = useStall("heroes", props);
  const { kit } = props.state.night;
  const chosen = heroOf(content, kit);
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
            lines={[...effectLines(content, t, hero, width), ...prose(t.text(hero.about), width, THEME.dim)]}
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
