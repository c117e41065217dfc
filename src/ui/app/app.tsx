import { type ReactElement, useLayoutEffect, useState } from "react";
import type { Mode } from "../../engine/game.js";
import { THEME } from "../../text/theme.js";
import { CollectionHub } from "../collection/hub.js";
import { type Host, type Notice, type OpenGame, useT } from "../host.js";
import { Dialog, LAYERS } from "../kit/dialog.js";
import { Prose } from "../kit/line.js";
import { useRawInput } from "../stage/hooks.js";
import { AppProvider } from "./provider.js";
import { Title } from "./title.js";

type Place =
  | { at: "title"; on?: string }
  | { at: "game"; game: OpenGame; run: number }
  | ({ at: "collection" } & Awaited<ReturnType<Host["collection"]>>);

function NoticeDialog({
  notice,
  onAccept,
  onClose,
}: {
  notice: Notice;
  onAccept(): void;
  onClose(): void;
}): ReactElement {
  const t = useT();
  return (
    <Dialog
      title={t("app.notice")}
      width={70}
      layer={LAYERS.notice}
      colour={THEME.warn}
      keys={
        notice.accept
          ? [
              { keys: ["enter"], label: t("key.open-copy"), run: onAccept },
              { keys: ["escape"], label: t("key.back"), run: onClose },
            ]
          : [{ keys: ["enter", "escape"], label: t("key.continue"), run: onClose }]
      }
    >
      <Prose text={t(notice.key, notice.params)} />
    </Dialog>
  );
}

/** Keys pressed while a game is opening must not open a second one. */
function Waiting(): null {
  useRawInput(() => true);
  return null;
}

export function App({ host, opened }: { host: Host; opened?: OpenGame | undefined }): ReactElement {
  const [place, setPlace] = useState<Place>(opened ? { at: "game", game: opened, run: 0 } : { at: "title" });
  const [notices, setNotices] = useState<Notice[]>([]);
  const [waiting, setWaiting] = useState(false);
  useLayoutEffect(() => host.onNotice((told) => setNotices((queue) => [...queue, told])), [host]);

  async function go(next: Promise<Place | undefined>): Promise<void> {
    setWaiting(true);
    const arrived = await next;
    setWaiting(false);
    if (arrived) setPlace(arrived);
  }
  const enter = (opening: Promise<OpenGame | undefined>): Promise<void> =>
    go(opening.then((game) => game && { at: "game", game, run: 0 }));
  const play = (mode: Mode, slot?: string): Promise<void> => enter(host.open(mode, slot));
  const [notice] = notices;
  const dismiss = (): void => setNotices((queue) => queue.slice(1));
  function accept(): void {
    dismiss();
    if (notice?.accept) void enter(notice.accept());
  }
  const browse = (): Promise<void> => go(host.collection().then((found) => ({ at: "collection", ...found })));

  function screen(): ReactElement {
    switch (place.at) {
      case "title":
        return <Title host={host} initial={place.on} onPlay={play} onCollection={browse} />;
      case "collection":
        return (
          <CollectionHub
            profile={place.profile}
            screens={place.screens}
            leave={() => setPlace({ at: "title", on: "collection" })}
          />
        );
      case "game": {
        const { game, run } = place;
        return (
          <game.Play
            key={run}
            {...game.props}
            restart={(seed) => setPlace({ at: "game", game: game.restart(seed), run: run + 1 })}
            leave={() => {
              game.close();
              setPlace({ at: "title" });
            }}
          />
        );
      }
    }
  }
  return (
    <AppProvider
      content={place.at === "game" ? place.game.content : host.content}
      initial={host.settings}
      onChange={host.saveSettings}
    >
      {screen()}
      {waiting && <Waiting />}
      {notice && <NoticeDialog notice={notice} onAccept={accept} onClose={dismiss} />}
    </AppProvider>
  );
}
