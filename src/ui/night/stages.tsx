// The village's list of stages, where a climb is planned and begun.

import { type ReactElement, useState } from "react";
import type { NightStage } from "../../engine/night/climb/content.js";
import { guidedLevel } from "../../engine/night/climb/guide.js";
import { stepsOf } from "../../engine/night/climb/map.js";
import { omensAt } from "../../engine/night/climb/omens.js";
import { isSlower } from "../../storage/settings.js";
import type { MenuItem } from "../../text/menu-item.js";
import { waitingAtStages } from "../../text/night/introductions.js";
import { suitsOf } from "../../text/night/roads.js";
import { recordText } from "../../text/night/status.js";
import { barrierLine } from "../../text/recruits/barriers.js";
import { localsText, quarryText } from "../../text/recruits/describe.js";
import { SOUL } from "../../text/recruits/hunt.js";
import { baitsFor, outlook } from "../../text/recruits/menus.js";
import { strangersOn, strangersText } from "../../text/recruits/wild.js";
import { bad, clipSpans, dim, gold, good, joined } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { useNewIdea } from "../kit/new-idea.js";
import { useLookKey } from "../kit/screen.js";
import { RecruitsPanel } from "../recruits/panel.js";
import { Browser, type Page } from "./browser.js";
import { GuideDialog } from "./guide.js";
import { useKeeper } from "./keeper.js";
import { StagePicture } from "./scene/pictures.js";
import { RouteMap } from "./scene/route-map.js";
import { type StallProps, useStall } from "./stalls.js";

export function Stages(props: StallProps): ReactElement {
  const { content, t, offer, frame } = useStall("stages", props);
  const keeper = useKeeper(props);
  const { shows } = keeper;
  const introduction = useNewIdea({
    ...keeper,
    waiting: waitingAtStages(keeper, props.state),
    beat: 0,
    hasKey: false,
  });
  const { settings } = useApp();
  const { night } = props.state;
  const [omen, setOmen] = useState(0);
  const [planned, setPlanned] = useState<{ stage: NightStage; isOpen: boolean }>();
  const [asked, setAsked] = useState<NightStage>();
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
  const setOut = (stage: NightStage, guided = false): Pick<MenuItem, "refusal" | "run"> =>
    offer({ type: "enter", stage: stage.id, omen, slower: isSlower(settings), ...(guided && { guided }) });
  const wanted = asked && guidedLevel(content, asked, night.level);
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
    const strangers = shows("stages.strangers") ? strangersOn(content, keeper.roster, stage.id) : [];
    const barriers = isOpen && barrierLine(keeper, stage.id);
    const locals = shows("stages.locals") && localsText(content, t, props.state.roster, stage.id);
    const { toughness, wisps } = content.nightRules.omen;
    const level = isOpen && guidedLevel(content, stage, night.level);
    const fit = level
      ? gold(t("night.guide.hint", { level }))
      : night.level + 3 < from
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
          label: shows("stages.bait") && t("recruits.key.bait-here"),
          run: () => keeper.send({ type: "bait", dish }),
        },
      ],
      ...(level ? { run: () => setAsked(stage) } : setOut(stage)),
      ...(night.omens > 0 && { adjust: (by) => setOmen((omen + by + night.omens + 1) % (night.omens + 1)) }),
      body: (width) => (
        <>
          {isTall && <StagePicture columns={width} rows={13} stage={stage} beaten={beaten} />}
          <Lines lines={introduction.lines(width)} />
          {(isTall || (!stage.lie && !introduction.idea)) && (
            <Prose text={t.text(stage.about)} colour={THEME.dim} />
          )}
          {stage.lie && !introduction.idea && (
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
          {baits.length > 0 && shows("stages.bait") && (
            <Prose
              text={
                isUseless
                  ? t("recruits.bait.useless", { outlook: outlook(keeper) })
                  : [outlook(keeper), quarry].filter(Boolean).join(" → ")
              }
              colour={THEME.spirit}
            />
          )}
          {strangers.length > 0 && !quarry && !rule && (
            <Line text={{ text: strangersText(t, strangers, width) ?? "", colour: SOUL }} />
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
      overlay={
        wanted !== undefined &&
        asked && (
          <GuideDialog
            stage={asked}
            guided={wanted}
            level={night.level}
            setOut={(guided) => setOut(asked, guided)}
            onClose={() => setAsked(undefined)}
          />
        )
      }
    />
  );
}
