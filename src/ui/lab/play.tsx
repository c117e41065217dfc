import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import type { Aim } from "../../engine/lab/aim.js";
import { labGame } from "../../engine/lab/game.js";
import { WIDTH } from "../../engine/lab/physics/grid.js";
import { withEverything } from "../../engine/lab/progress.js";
import type { LabParts } from "../../engine/lab/state.js";
import { labGuide } from "../../text/lab/introductions.js";
import { useBookAndSettings } from "../app/book-and-settings.js";
import { type PlayProps, useApp, useSend } from "../host.js";
import { Confirm, Dialog } from "../kit/dialog.js";
import { Menu } from "../kit/menu.js";
import { useOuting } from "../outing.js";
import { useSoundCondition } from "../sound/context.js";
import { BuildDialog } from "./build.js";
import { Cleared } from "./cleared.js";
import { Codex } from "./codex.js";
import { Ending } from "./ending.js";
import { History, PuzzleEnd, Puzzles } from "./extras/lists.js";
import { Sandbox } from "./extras/sandbox.js";
import { LabGuide } from "./guide.js";
import { Playback, type Watched } from "./playback.js";
import { Round } from "./round.js";
import type { ScreenProps } from "./screen-props.js";
import { Setup } from "./setup.js";
import { Shop } from "./shop/shop.js";
import { TallyDialog } from "./tally.js";
import { Visitor } from "./visitor.js";

function lastPour({ events, before, state }: PlayProps<LabParts>["session"]): Watched | undefined {
  const event = events.find((each) => each.type === "poured" || each.type === "worked");
  return event && { event, events, before, after: state };
}

export function Play({
  session,
  progress,
  changeProgress,
  restart,
  leave,
}: PlayProps<LabParts>): ReactElement {
  const app = useApp();
  const { t } = app;
  const outing = useOuting();
  const sendAndRender = useSend(session);
  const [watched, setWatched] = useState(() => lastPour(session));
  const [aim, setAim] = useState<Aim>({ x: WIDTH / 2, angle: 0 });
  const [open, setOpen] = useState<
    "tally" | "build" | "codex" | "menu" | "giveUp" | "puzzles" | "sandbox" | "history"
  >();
  const asides = useBookAndSettings("lab");
  useSoundCondition("pause", open === "menu");
  const { state, events } = session;
  const guide = useMemo(() => labGuide(app, app.content, state), [app, state]);
  const close = (): void => setOpen(undefined);
  const tally = state.table.tallies.at(-1);

  const send: ScreenProps["send"] = (action) => {
    const outcome = sendAndRender(action);
    if (!outcome.ok) return outcome;
    setWatched(lastPour(session));
    // Leaving a puzzle goes back to their list.
    setOpen(state.puzzle !== null && outcome.state.puzzle === null ? "puzzles" : undefined);
    return outcome;
  };

  function overlay(): ReactNode {
    if (asides.dialog) return asides.dialog;
    if (open === "tally") return tally && <TallyDialog tally={tally} onClose={close} />;
    if (open === "build") return <BuildDialog state={state} onClose={close} />;
    if (open === "giveUp") {
      return (
        <Confirm
          title={t("lab.give-up")}
          text={t("lab.give-up.sure")}
          yes={t("lab.give-up")}
          onYes={() => send({ type: "giveUp" })}
          onNo={close}
        />
      );
    }
    // It may ask first, and the menu would cover the question.
    function goHome(): void {
      close();
      outing?.goHome();
    }
    const items = [
      { id: "back", label: t("lab.resume"), run: close },
      ...(outing ? [{ id: "home", label: t("outing.go-home"), run: goHome }] : []),
      { id: "leave", label: t("lab.save-and-leave"), run: leave },
      ...(state.puzzle !== null
        ? [{ id: "list", label: t("lab.leave-puzzle"), run: () => send({ type: "giveUp" }) }]
        : []),
      ...(state.puzzle === null && !labGame.isOver(state)
        ? [{ id: "giveUp", label: t("lab.give-up"), run: () => setOpen("giveUp") }]
        : []),
    ];
    return (
      open === "menu" && (
        <Dialog title={t("mode.lab")} width={44} onClose={close}>
          <Menu items={[...items, ...asides.items]} />
        </Dialog>
      )
    );
  }

  const props: ScreenProps = {
    state,
    events,
    send,
    overlay: overlay(),
    keys: [
      state.puzzle === null && {
        keys: ["lab.build"],
        label: guide.shows("lab.catalysts") && t("lab.key.build"),
        run: () => setOpen("build"),
      },
      !!tally &&
        state.puzzle === null && {
          keys: ["lab.tally"],
          label: guide.shows("lab.chains") && t("lab.key.tally"),
          run: () => setOpen("tally"),
        },
      {
        keys: ["lab.codex"],
        label: guide.shows("lab.inspect") && t("lab.key.codex"),
        run: () => setOpen("codex"),
      },
      { keys: ["escape"], label: t("lab.key.menu"), run: () => setOpen("menu") },
    ],
  };
  function unlockAll(everything: boolean): void {
    changeProgress((sofar) => withEverything(sofar, everything));
    restart(state.seed);
  }

  function screen(): ReactElement {
    if (watched) return <Playback {...watched} onDone={() => setWatched(undefined)} />;
    if (open === "codex") return <Codex progress={progress()} leave={close} />;
    if (open === "sandbox") return <Sandbox progress={progress()} leave={close} />;
    if (open === "history") return <History progress={progress()} restart={restart} leave={close} />;
    if (open === "puzzles") return <Puzzles {...props} leave={close} />;
    switch (state.phase) {
      case "setup":
        return <Setup {...props} onOpen={setOpen} onUnlockAll={unlockAll} leave={outing?.goHome ?? leave} />;
      case "round":
        return <Round {...props} aim={aim} onAim={setAim} />;
      case "cleared":
        return <Cleared {...props} />;
      case "solved":
      case "unsolved":
        return <PuzzleEnd {...props} />;
      case "won":
      case "lost":
        return <Ending {...props} progress={progress()} restart={restart} leave={outing?.goHome ?? leave} />;
      default:
        return state.visit ? <Visitor {...props} visit={state.visit} /> : <Shop {...props} />;
    }
  }
  return <LabGuide value={guide}>{screen()}</LabGuide>;
}
