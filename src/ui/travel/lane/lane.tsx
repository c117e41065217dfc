import { type ReactElement, useLayoutEffect, useState } from "react";
import { entry } from "../../../engine/entries.js";
import type { Session } from "../../../engine/session.js";
import { surveyOf } from "../../../engine/travel/course.js";
import { stageOf } from "../../../engine/travel/itinerary.js";
import { isRiding } from "../../../engine/travel/pace.js";
import { ghostOf } from "../../../engine/travel/progress.js";
import type { InRun, Press, TravelParts } from "../../../engine/travel/state.js";
import { isSlower } from "../../../storage/settings.js";
import { widthOf } from "../../../terminal/text.js";
import { dim } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { whereabouts } from "../../../text/travel/names.js";
import { useBookAndSettings } from "../../app/book-and-settings.js";
import { useCovered, useDisplay, useRawInput, useSize } from "../../display/hooks.js";
import { useApp, useBell } from "../../host.js";
import { Dialog } from "../../kit/dialog.js";
import { Menu } from "../../kit/menu.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../../kit/screen.js";
import { useOuting } from "../../outing.js";
import { SceneCanvas } from "../../scene/canvas.js";
import { useLoop } from "../../scene/loop.js";
import { useRealTime } from "../../scene/real-time.js";
import type { Scene } from "../../scene/scene.js";
import { paintBanner } from "../../scene/words.js";
import { LANE_SIZE } from "../backdrop.js";
import type { TripProps } from "../props.js";
import { waysBack } from "../ways-back.js";
import { pressOf } from "./controls.js";
import { paintHud } from "./hud.js";
import { clothesOf } from "./runner.js";
import { paintLane } from "./scene.js";
import { ShownRun } from "./shown-run.js";

/** After the end, the lane stays up until pressing has stopped for `quiet` ticks, so that no press lands on the menu. */
const PARTING = { quiet: 45, most: 600 };

interface LaneProps extends TripProps<InRun> {
  session: Session<TravelParts>;
  onEnd(): void;
}

/** One run. Its ticks go straight to the session and are painted, with no render in between. */
export function Lane({ state, session, send, leave, onOuting, onEnd }: LaneProps): ReactElement {
  const { content, t, settings } = useApp();
  const { columns, rows } = useSize();
  const display = useDisplay();
  const [covered, bell, look] = [useCovered(), useBell(), useLookKey()];
  const asides = useBookAndSettings("travel");
  const [ended, setEnded] = useState(false);
  const [city, setCity] = useState(state.stage);
  const [ghost] = useState(ghostOf(state));
  const [shown] = useState(() => new ShownRun(state.run));
  const owner = useOuting()?.owner;
  const [clothes] = useState(() => owner && clothesOf(owner.portrait));

  function play(ticks: number, press?: Press): void {
    const slower = isSlower(settings) && ticks > 0;
    const outcome = session.send({ type: "run", ticks, ...(press && { press }), ...(slower && { slower }) });
    const run = outcome.ok && outcome.state.run;
    if (!outcome.ok || !run) return;
    const rides = isRiding(stageOf(content, run), surveyOf(content, run.course), run.body.x);
    shown.follow(run, outcome.events, ticks, display.congested, rides);
    if (outcome.events.some(({ type }) => type === "leg")) setCity(run.stage);
    if (run.ending) setEnded(true);
    if (run.ending || outcome.events.some(({ type }) => type === "hit")) bell();
  }

  const time = useRealTime(!ended, play);
  const resting = covered || time.phase === "paused";
  useLayoutEffect(() => {
    if (resting) session.send({ type: "pause" });
  }, [resting, session]);
  useLoop({
    running: ended,
    onTicks(ticks) {
      shown.afterwards += ticks;
      if (shown.afterwards >= Math.min(shown.pressedAt + PARTING.quiet, PARTING.most)) onEnd();
    },
  });

  const pauseButton = `[${t("key.pause")}]`;
  useRawInput((input) => {
    // Anywhere else a click is a jump, wherever the last menu left the pointer.
    const onButton = input.type === "mouse" && input.y === 0 && input.x >= columns - widthOf(pauseButton) - 1;
    const press = pressOf(input, display);
    if (ended && press) shown.pressedAt = shown.afterwards;
    else if (onButton && press === "jump") time.pause();
    else if (press && press !== "nothing" && (time.phase === "running" || press !== "jump")) play(0, press);
    return press !== undefined;
  });

  function paint(scene: Scene): void {
    const { surface } = scene;
    const { run, happenings, scroll, afterwards, plain } = shown;
    shown.drawn++;
    const picture = {
      content,
      run,
      world: session.state.world,
      ghost,
      clothes,
      happenings,
      // With reduced motion only the course moves.
      scroll: settings.reducedMotion ? 0 : scroll,
      plain,
      calm: settings.reducedMotion,
      afterwards,
    };
    paintHud(t, paintLane(scene, picture));
    if (time.phase === "counting" && !ended) paintBanner(surface, 5, String(time.count), THEME.gold);
  }

  // On a holiday it costs a day, so it is left to the pause menu.
  const retry = !onOuting && {
    keys: ["travel.retry"],
    label: t("travel.key.retry"),
    run: () => send({ type: "retry" }),
  };
  const pauseDialog = time.phase === "paused" && (
    <Dialog
      title={t("travel.paused")}
      width={48}
      onClose={time.resume}
      keys={[retry, look, { keys: ["pause"], run: time.resume }]}
    >
      <Menu
        items={[
          { id: "resume", label: t("travel.resume"), run: time.resume },
          ...waysBack(content, t, { state: session.state, send, leave, onOuting }),
          ...asides.items,
        ]}
      />
    </Dialog>
  );
  const { appointment } = entry(content.travelStages, city);
  const errand = state.road === "trip" ? t.text(appointment) : t(`travel.${state.road}`);
  return (
    <Screen
      title={[whereabouts(content, t, city), dim(`  ${errand}`)]}
      status={dim(pauseButton)}
      help={t("travel.help.lane")}
      keys={[
        // The lane takes these two as raw input. They are here to be listed.
        {
          keys: ["travel.jump"],
          shown: t("travel.key.jump-keys"),
          label: t("travel.key.jump"),
          run: () => undefined,
        },
        {
          keys: ["travel.slide"],
          shown: t("travel.key.slide-keys"),
          label: t("travel.key.slide"),
          run: () => undefined,
        },
        { keys: ["escape", "pause"], label: t("key.pause"), run: time.pause },
        retry,
        look,
      ]}
      overlay={asides.dialog ?? pauseDialog}
    >
      <SceneCanvas columns={columns} rows={rows - SCREEN_EDGES} least={LANE_SIZE} paint={paint} />
    </Screen>
  );
}
