import { type ReactElement, useLayoutEffect, useState } from "react";
import type { Host, Notice } from "../../app/host.js";
import { byMode } from "../../app/modes/index.js";
import type { OpenGame } from "../../app/open-game.js";
import type { Profile } from "../../app/profile.js";
import type { Mode } from "../../engine/game.js";
import { THEME } from "../../text/theme.js";
import type { CollectionHub } from "../collection/hub.js";
import { useWidget } from "../display/hooks.js";
import { ALWAYS } from "../display/widget.js";
import { type ModeScreens, useT } from "../host.js";
import { Dialog, LAYERS } from "../kit/dialog.js";
import { Prose } from "../kit/line.js";
import { type GameWithScreen, screensOf, withScreen } from "../screens.js";
import { GameSound } from "../sound/game-sound.js";
import { KeepKey } from "./keep-key.js";
import { AppProvider } from "./provider.js";
import { Title } from "./title.js";

type Place =
  | { at: "title"; on?: "collection" }
  | ({ at: "game"; run: number } & GameWithScreen)
  | {
      at: "collection";
      Hub: typeof CollectionHub;
      profile: Profile;
      screens: Record<Mode, ModeScreens["Collection"]>;
    };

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
      colour={notice.isGood ? THEME.good : THEME.warn}
      keys={
        notice.offer
          ? [
              { keys: ["enter"], label: t(notice.offer.label), run: onAccept },
              { keys: ["escape"], label: t("key.back"), run: onClose },
            ]
          : [{ keys: ["enter", "escape"], label: t("key.continue"), run: onClose }]
      }
    >
      <Prose text={t.message(notice)} />
    </Dialog>
  );
}

/** Keys pressed while a game is opening must not open a second one, even from a dialog. */
function Waiting(): null {
  useWidget({ layer: ALWAYS, input: () => true });
  return null;
}

export function App({ host, opened }: { host: Host; opened?: GameWithScreen | undefined }): ReactElement {
  const [place, setPlace] = useState<Place>(opened ? { at: "game", ...opened, run: 0 } : { at: "title" });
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
    go(opening.then(async (game) => game && { at: "game", ...(await withScreen(game)), run: 0 }));
  const play = (mode: Mode, slot?: string): Promise<void> => enter(host.open(mode, slot));
  const [notice] = notices;
  const dismiss = (): void => setNotices((queue) => queue.slice(1));
  function accept(): void {
    dismiss();
    if (notice?.offer) void enter(notice.offer.accept());
  }
  async function collection(): Promise<Place> {
    const screens = await byMode(async (mode) => (await screensOf(mode)).Collection);
    const { CollectionHub: Hub } = await import("../collection/hub.js");
    return { at: "collection", Hub, profile: await host.progress(), screens };
  }

  function screen(): ReactElement {
    switch (place.at) {
      case "title":
        return <Title host={host} initial={place.on} onPlay={play} onCollection={() => go(collection())} />;
      case "collection":
        return (
          <place.Hub
            profile={place.profile}
            screens={place.screens}
            leave={() => setPlace({ at: "title", on: "collection" })}
          />
        );
      case "game": {
        const { game, Play, run } = place;
        return (
          <Play
            key={run}
            session={game.session}
            progress={() => game.progress()}
            changeProgress={(change) => game.changeProgress(change)}
            restart={(seed) => {
              game.restart(seed);
              setPlace({ ...place, run: run + 1 });
            }}
            leave={() => {
              game.leave();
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
      {place.at === "game" && <GameSound session={place.game.session} />}
      {place.at === "game" && !notice && <KeepKey host={host} game={place.game} />}
      {waiting && <Waiting />}
      {notice && <NoticeDialog notice={notice} onAccept={accept} onClose={dismiss} />}
    </AppProvider>
  );
}
