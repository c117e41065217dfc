import { type ComponentType, type ReactElement, useState, useSyncExternalStore } from "react";
import { formatProblem, type Problem } from "../../content/problem.js";
import type { Content } from "../../content/systems/index.js";
import type { Session } from "../../engine/session.js";
import type { Settings } from "../../storage/settings.js";
import { prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { AppProvider } from "../app/provider.js";
import { useWidget } from "../display/hooks.js";
import { ALWAYS } from "../display/widget.js";
import { useScript } from "../gallery/use-script.js";
import { type PlayProps, useT } from "../host.js";
import { Dialog, LAYERS } from "../kit/dialog.js";
import { Pager } from "../kit/pager.js";
import { GameSound } from "../sound/game-sound.js";
import { type Controls, ControlsDialog } from "./controls.js";

/** One showing of the content. Each reload makes a new one. */
export interface Showing {
  number: number;
  content: Content;
  session: Session;
  /** The keys that open the screen which shows the entry. */
  script: string;
  /** What is wrong with the files as they are now. The last good content stays on screen behind them. */
  problems: Problem[];
}

export interface PreviewSource {
  Play: ComponentType<PlayProps>;
  watch(onChange: () => void): () => void;
  showing(): Showing;
  controls(): Controls;
}

const WIDTH = 80;
const ignore = (): void => undefined;

function Problems({ problems }: { problems: Problem[] }): ReactElement {
  const t = useT();
  const lines = problems.flatMap((problem) => {
    const [head = "", ...rest] = formatProblem(
      { ...problem, file: problem.file.replace(/.*[\\/]/, "") },
      t,
    ).split("\n");
    return [...prose(head, WIDTH - 4, THEME.bad), ...rest];
  });
  return (
    <Dialog
      title={t("preview.mistake")}
      width={WIDTH}
      layer={LAYERS.notice}
      colour={THEME.bad}
      floats="bottom"
    >
      <Pager lines={lines} rows={12} />
    </Dialog>
  );
}

function Previewed({
  source,
  showing: { number, session, script, problems },
}: {
  source: PreviewSource;
  showing: Showing;
}): ReactElement {
  const t = useT();
  const [open, setOpen] = useState(false);
  const controls = source.controls();
  useWidget({
    layer: ALWAYS,
    bindings: [{ keys: ["/"], label: t("preview.key"), run: () => setOpen(!open) }],
  });
  useScript(script, number);
  const progress = (): unknown => session.game.freshProgress(session.content);
  return (
    <>
      <source.Play
        key={number}
        session={session}
        progress={progress}
        changeProgress={ignore}
        restart={controls.startOver}
        leave={controls.quit}
      />
      <GameSound session={session} />
      {open && <ControlsDialog {...controls} onClose={() => setOpen(false)} />}
      {!open && problems.length > 0 && <Problems problems={problems} />}
    </>
  );
}

/** The real screen of one piece of content, with the writer's controls a key away. */
export function Preview({ source, settings }: { source: PreviewSource; settings: Settings }): ReactElement {
  const showing = useSyncExternalStore(source.watch, source.showing);
  return (
    <AppProvider content={showing.content} initial={{ ...settings, showAll: true }} onChange={ignore}>
      <Previewed source={source} showing={showing} />
    </AppProvider>
  );
}
