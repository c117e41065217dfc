import { type ReactElement, useContext, useRef, useState } from "react";
import { entry } from "../../engine/entries.js";
import type { Controls } from "../../engine/night/fight/field.js";
import { spriteOf } from "../../engine/night/fight/fight.js";
import type { NightParts } from "../../engine/night/game.js";
import { firstAid } from "../../engine/night/reduce.js";
import type { Capture } from "../../engine/recruits/index.js";
import type { Session } from "../../engine/session.js";
import { Remarks } from "../../text/night/remarks.js";
import { COMMANDING } from "../../text/recruits/remarks.js";
import { dim } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useDevice, useDisplay, useSize } from "../display/hooks.js";
import type { Binding } from "../display/widget.js";
import { useApp, useBell } from "../host.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { SceneCanvas } from "../scene/canvas.js";
import { useRealTime } from "../scene/real-time.js";
import { ReplayContext } from "../scene/replay-hooks.js";
import type { Scene } from "../scene/scene.js";
import { paintBanner } from "../scene/words.js";
import { BoundRoll } from "./bound-roll.js";
import { ChoiceDialog } from "./choices.js";
import { Crossroads } from "./crossroads.js";
import { useKeeper } from "./keeper.js";
import { Pause } from "./pause.js";
import { Rest } from "./rest.js";
import { sceneryOf } from "./scene/backdrop.js";
import { paintBarrier } from "./scene/barrier.js";
import { Commentary } from "./scene/commentary.js";
import { paintField } from "./scene/field.js";
import { Finale, paintFinale } from "./scene/finale.js";
import { paintDecree, paintHud, paintRemark, paintStreak } from "./scene/hud.js";
import { paintHuntLine, paintQuarry } from "./scene/hunt.js";
import { paintRack } from "./scene/rack.js";
import { FIGHT_SIZE, fightView } from "./scene/view.js";
import type { HaltProps } from "./screens.js";

interface FightProps extends HaltProps {
  session: Session<NightParts>;
  /** The enemies that need no introduction. */
  met: Set<string>;
  /** Time has stopped, for a choice or an ending. */
  onHalt(): void;
}

/** Ticks for which a stage's lie is told, on setting foot in it. */
const ARRIVING = 200;
const DASH = ["night.dash", "night.dash-too"];

/** One segment. Ticks go straight to the session and are painted; React hears only when time stops. */
export function Fight({ session, met, onHalt, ...props }: FightProps): ReactElement {
  const { content, t, settings } = useApp();
  const { columns, rows } = useSize();
  const { needsAscii } = useDevice();
  const [display, bell, look] = [useDisplay(), useBell(), useLookKey()];
  const { phase, choice } = props.state.night;
  const { climb } = props;
  const { shows, meet } = useKeeper(props);
  const place = entry(content.nightStages, climb.stage);
  const lit = sceneryOf(content, place, climb.summit);
  const boss = entry(content.bosses, place.lair.boss);
  const pressed = useRef<Controls>({});
  const finale = useRef(() => 0);
  const [isFalling, setFalling] = useState(false);
  const [commentary] = useState(() => new Commentary());
  const [remarks] = useState(() => new Remarks(content, t, met, !shows("oil")));
  const isReplay = useContext(ReplayContext) !== undefined;
  const [roll, setRoll] = useState<Capture>();

  const time = useRealTime(phase === "fight" && !choice && !roll, (ticks) => {
    const outcome = session.send({ type: "advance", ticks, ...pressed.current });
    pressed.current = {};
    if (!outcome.ok) return;
    const { night } = outcome.state;
    if (night.field) commentary.hear(outcome.events, night.field);
    if (night.field) remarks.follow(outcome.events, night.field);
    if (!shows("oil") && outcome.events.some(({ type }) => type === "oil-hot")) meet("oil");
    const isBound = outcome.events.some(({ type }) => type === "character-bound");
    // A replay has nobody to close the dialog.
    if (isBound && !isReplay) setRoll(outcome.events.find((event) => event.type === "capture")?.capture);
    if (night.phase === "fight" && !night.choice && !isBound) return;
    if (night.phase === "dead" || night.phase === "crossroads") bell();
    setFalling(night.phase === "crossroads");
    onHalt();
  });

  // During the count a direction is kept for the start, but a jump or a dash would come as a surprise.
  const press = (controls: Controls) => (): void => {
    if (time.phase === "running" || "walk" in controls) Object.assign(pressed.current, controls);
  };
  function supply(): void {
    const { field } = session.state.night;
    if (time.phase !== "running" || !field) return;
    const action = firstAid(content, session.state);
    const outcome = action && session.send(action);
    remarks.follow(outcome?.ok ? outcome.events : [], field);
    if (!action) remarks.tell(t("night.say.no-aid"), field);
  }
  const { hunt, lesson, allies = [] } = session.state.night.field ?? {};
  const hasParty = allies.length > 0;
  // A newcomer's key bar lists a key only after a remark or a note has told of it.
  const knowsCommand = (): boolean => shows("signatures") || met.has(COMMANDING);
  const keys: Binding[] = [
    {
      keys: ["night.right"],
      shown: ["night.left", "night.right"],
      label: t("night.key.walk"),
      run: press({ walk: 1 }),
    },
    { keys: ["night.left"], run: press({ walk: -1 }) },
    { keys: ["night.stop"], label: t("night.key.stop"), run: press({ walk: 0 }) },
    { keys: ["night.jump"], label: t("night.key.jump"), run: press({ jump: true }) },
    { keys: DASH, shown: DASH, label: t("night.key.dash"), run: press({ dash: true }) },
    {
      keys: ["night.boil"],
      label: !lesson && shows("oil") && t("night.key.boil"),
      run: press({ boil: true }),
    },
    ...(hasParty
      ? [
          {
            keys: ["night.command"],
            label: knowsCommand() && t("night.key.command"),
            run: press({ command: 0 }),
          },
          { keys: [..."123"], run: (key: string) => press({ command: Number(key) })() },
          { keys: ["night.supply"], label: shows("meals") && t("night.key.supply"), run: supply },
        ]
      : []),
    // After the party's keys, since a narrow key bar drops the last and a soul asks for this one itself.
    ...(hunt?.wanted.length
      ? [{ keys: ["night.bind"], label: !lesson && t("night.key.bind"), run: press({ bind: true }) }]
      : []),
    { keys: ["escape", "pause", "q"], label: t("key.pause"), run: time.pause },
    look,
  ];

  function paint(scene: Scene): void {
    const { surface } = scene;
    const { night } = session.state;
    if (!night.field || !night.climb) return;
    // Whoever is being rolled for must not be seen in the party before the dice have landed.
    const field = roll
      ? { ...night.field, allies: night.field.allies.filter(({ id }) => id !== roll.character) }
      : night.field;
    const calm = settings.reducedMotion || display.congested;
    const isLive = !calm && night.phase === "fight" && !night.choice;
    const view = fightView(scene, field.camera + (isLive ? commentary.shakeAt(field.tick) : 0));
    const { puffs, glows, loot } = commentary;
    paintField(view, content, lit, field, {
      calm,
      unlit: settings.reducedMotion,
      kit: night.kit,
      lure: place.lure?.look,
      twistOf: (elite) => t.text(entry(content.elites, elite).name),
      bare: needsAscii || display.congested,
      ...(calm || phase !== "fight" ? { puffs: [] } : { puffs, glows, loot }),
    });
    paintBarrier(view, content, t, field);
    paintQuarry(view, content, t, field, calm);
    const walk = pressed.current.walk ?? field.hero.walk;
    paintHud(
      surface,
      content,
      t,
      night,
      night.climb,
      { ...field, hero: { ...field.hero, walk } },
      { oil: shows("oil"), commands: knowsCommand() },
    );
    const fell = isFalling && !roll && commentary.puffs.findLast(({ kind }) => kind === boss.id);
    if (fell) paintFinale(view, spriteOf(content, boss.id), fell, fell.x > field.hero.x, finale.current());
    const top = 1 + paintRack(view, content, t, night, { calm, highContrast: settings.highContrast });
    if (night.phase !== "fight" || night.choice || roll) return;
    // A boss's rule is read during the count, before there is anything to dodge.
    const isBriefing = !segment && time.phase === "counting";
    const isArriving = climb.segment === 0 && field.tick < ARRIVING;
    const briefing = isBriefing ? boss.tip : isArriving && place.lie?.about;
    const remark = briefing ? { text: t.text(briefing), colour: THEME.ink } : remarks.current(field);
    // Along the ground, where it can hide nothing that flies or falls.
    if (!paintHuntLine(view, content, t, field) && remark)
      paintRemark(surface, scene.rowOf(view.floor) - 1, remark);
    if (field.decree) paintDecree(surface, top, t, field.decree);
    else if (field.ambush) paintStreak(surface, top, t, commentary);
    if (time.phase === "counting") paintBanner(surface, top + 1, String(time.count), THEME.gold);
  }

  function overlay(): ReactElement | false {
    if (roll) return <BoundRoll {...props} capture={roll} onDone={() => setRoll(undefined)} />;
    if (isFalling) return <Finale clock={finale} onDone={() => setFalling(false)} />;
    if (choice) return <ChoiceDialog {...props} choice={choice} />;
    if (phase === "rest") return <Rest {...props} />;
    if (phase === "crossroads") return <Crossroads {...props} />;
    return time.phase === "paused" && <Pause {...props} resume={time.resume} />;
  }
  const fork = props.state.night.field?.fork ?? "path";
  const segment = place.segments[climb.segment];
  return (
    <Screen
      title={`${t("mode.night")} · ${t.text(place.name)} · ${segment ? t.text(segment.name) : t.text(boss.name)}`}
      status={dim([
        climb.omen > 0 && `${t("night.omen", { omen: climb.omen })}  `,
        fork !== "path" && `${t(`night.fork.${fork}`)}  `,
        climb.practice ? t("night.practice.title") : `${climb.segment + 1}/${place.segments.length + 1}`,
      ])}
      help={t("night.help.fight")}
      keys={keys}
      overlay={overlay()}
    >
      <SceneCanvas columns={columns} rows={rows - SCREEN_EDGES} least={FIGHT_SIZE} paint={paint} />
    </Screen>
  );
}
