import { Box } from "ink";
import { type ReactElement, useReducer, useState } from "react";
import type { Translator } from "../../content/translator.js";
import { Failure } from "../../storage/failure.js";
import type { Settings } from "../../storage/settings.js";
import type { Input } from "../../terminal/input.js";
import { cell, gold, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { AppProvider } from "../app/provider.js";
import { useDisplay, useSize, useWidget } from "../display/hooks.js";
import { ALWAYS, type Binding } from "../display/widget.js";
import { useT } from "../host.js";
import { Dialog, LAYERS } from "../kit/dialog.js";
import { keyName } from "../kit/key-bar.js";
import { Lines, Prose } from "../kit/line.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { useLookKey } from "../kit/screen.js";
import { Canvas } from "../scene/canvas.js";
import { useLoop } from "../scene/loop.js";
import { ReplayContext } from "../scene/replay-hooks.js";
import { useSoundCondition } from "../sound/context.js";
import { useMuteKey } from "../sound/provider.js";
import { type Hint, paintBar } from "./bar.js";
import { ReplayPlayer } from "./player.js";
import { type Fault, type ReplayRun, Timeline } from "./timeline.js";
import { useReplaySound } from "./use-replay-sound.js";

const DIALOG_WIDTH = 70;
const LONGEST_ERROR = 400;
/** The share of the timeline that `[` and `]` skip. */
const SKIP = 1 / 20;
const ignore = (): void => undefined;

function describeFault(fault: Fault, t: Translator): string {
  const { line } = fault;
  if ("refusal" in fault) return t("replay.refused", { line, why: t.refusal(fault.refusal) });
  const { thrown } = fault;
  const why = thrown instanceof Failure ? t.message(thrown) : String(thrown);
  return t("replay.threw", { line, why: why.slice(0, LONGEST_ERROR) });
}

function Help({ hints }: { hints: readonly Hint[] }): ReactElement {
  const t = useT();
  const lines = hints.map(([key, label]) => [cell(gold(key), 10), label]);
  return (
    <Dialog title={t("replay.title")} width={DIALOG_WIDTH} layer={LAYERS.notice} colour={THEME.sky}>
      <Lines lines={[...prose(t("replay.help"), DIALOG_WIDTH - PANEL_EDGES), "", ...lines]} />
    </Dialog>
  );
}

/** Mounted before the game's screens, so that it gets each input first. It passes none on. */
function InputCatcher({ input }: { input(input: Input): void }): null {
  useWidget({
    layer: ALWAYS,
    input(given) {
      input(given);
      return true;
    },
  });
  return null;
}

/** The game's own screens, at the player's step. */
export function ReplayedScreens({ player }: { player: ReplayPlayer }): ReactElement {
  const { Play } = player.frame.run;
  useReplaySound(player);
  return (
    <ReplayContext value={player}>
      <Play
        key={player.mounts}
        session={player.session}
        progress={() => player.frame.progress}
        changeProgress={ignore}
        restart={ignore}
        leave={ignore}
      />
    </ReplayContext>
  );
}

interface ReplayScreenProps {
  player: ReplayPlayer;
  /** Renders again if the player has moved on to another screen. */
  refresh(): void;
  quit(): void;
}

function ReplayScreen({ player, refresh, quit }: ReplayScreenProps): ReactElement {
  const t = useT();
  const display = useDisplay();
  const { columns, rows } = useSize();
  const [helping, setHelping] = useState(false);
  const { timeline, ended, paused } = player;
  const stride = Math.max(1, Math.round(timeline.end * SKIP));
  const keys: Binding[] = [
    {
      keys: ["space", "pause", "enter"],
      label: t(ended ? "replay.again" : paused ? "replay.play" : "key.pause"),
      run: () => player.togglePause(),
    },
    {
      keys: ["left", "right"],
      shown: "←→",
      label: t("replay.step"),
      run: (key) => (key === "left" ? player.stepBack() : player.stepOn()),
    },
    {
      keys: ["up", "down", "+", "=", "-"],
      shown: "↑↓",
      label: t("replay.speed"),
      run: (key) => player.changeSpeed(key === "down" || key === "-" ? -1 : 1),
    },
    { keys: ["q", "escape"], label: t("replay.quit"), run: quit },
    {
      keys: ["[", "]", "pageup", "pagedown"],
      shown: "[ ]",
      label: t("replay.skip"),
      run: (key) => player.skip(key === "[" || key === "pageup" ? -stride : stride),
    },
    {
      keys: ["home", "end"],
      shown: "Home/End",
      label: t("replay.ends"),
      run: (key) => player.seek(key === "home" ? 0 : timeline.end),
    },
    useLookKey(),
    ...useMuteKey(),
    { keys: ["help"], label: t("key.help"), run: () => setHelping(true) },
  ];

  const hints = keys.map((binding): Hint => [keyName(display.settings.keys, binding), binding.label || ""]);
  const names = keys.flatMap((binding) => binding.keys);

  function onInput(input: Input): void {
    if (input.type !== "key" && input.type !== "mouse") return;
    if (input.phase === "release" || (input.type === "key" && (input.ctrl || input.alt))) return;
    if (helping) setHelping(input.phase !== "press");
    else if (input.type === "key") {
      const name = display.input.meaningOf(input, names) ?? "";
      keys.find((binding) => binding.keys.includes(name))?.run(name);
    } else if (input.button === "wheelUp") player.stepBack();
    else if (input.button === "wheelDown") player.stepOn();
    else if (input.button === "left" && input.y === rows - 1)
      player.seek((input.x / (columns - 1)) * timeline.end);
    else if (input.button === "left" && input.phase === "press") player.togglePause();
    refresh();
  }

  useSoundCondition("pause", paused || helping || player.target !== undefined);
  useLoop({
    running: player.running && !helping,
    speed: player.target === undefined ? player.speed : 1,
    onTicks(ticks) {
      const { mounts } = player;
      player.advance(ticks);
      if (player.mounts !== mounts || !player.running) refresh();
    },
  });

  return (
    <>
      <InputCatcher input={onInput} />
      <ReplayedScreens player={player} />
      <Box position="absolute" marginTop={rows - 1}>
        <Canvas
          key={player.mounts}
          columns={columns}
          rows={1}
          paint={(surface) => paintBar(surface, t, player, hints)}
        />
      </Box>
      {helping && <Help hints={hints.slice(0, -1)} />}
      {!helping && ended && timeline.fault && (
        <Dialog
          title={t("replay.snag")}
          width={DIALOG_WIDTH}
          layer={LAYERS.notice}
          colour={THEME.bad}
          floats="bottom"
        >
          <Prose text={describeFault(timeline.fault, t)} />
        </Dialog>
      )}
    </>
  );
}

interface ReplayProps {
  /** At least one. */
  runs: readonly ReplayRun[];
  settings: Settings;
  quit(): void;
}

/** A recording on the game's real screens, with the bottom line given to its controls. */
export function Replay({ runs, settings, quit }: ReplayProps): ReactElement {
  const display = useDisplay();
  const [player] = useState(
    () => new ReplayPlayer(new Timeline(runs), () => display.topLayer() === LAYERS.dialog),
  );
  const [, refresh] = useReducer((renders: number) => renders + 1, 0);
  return (
    <AppProvider content={player.content} initial={{ ...settings, showAll: true }} onChange={ignore}>
      <ReplayScreen player={player} refresh={refresh} quit={quit} />
    </AppProvider>
  );
}
