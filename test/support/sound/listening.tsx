import { Host } from "../../../src/app/host.js";
import { Soundtrack } from "../../../src/sound/soundtrack.js";
import { App } from "../../../src/ui/app/app.js";
import { Mounted } from "../../../src/ui/display/mounted.js";
import { withScreen } from "../../../src/ui/screens.js";
import { SoundSourceContext } from "../../../src/ui/sound/context.js";
import { scratch } from "../command.js";
import { content, en } from "../content.js";
import { saveIn } from "../slots.js";

/** The whole app with its sound going to `tape`: from the title, or in `game`, which is anything that `saveIn` takes. */
export async function listening(game = undefined, settings = {}, saves = scratch()) {
  const host = new Host(
    { options: { saves, content: [], ascii: true }, t: en, version: "0.0.0" },
    content,
    () => {},
  );
  host.saveSettings({ sound: true, ...settings });
  if (game) saveIn(saves, game);
  const opened = game && (await withScreen(await host.open(game.game.mode)));
  const tape = [];
  let screen: Mounted | undefined;
  const clock = { now: () => screen?.clock.now() ?? 0, after: (wait, run) => screen.clock.after(wait, run) };
  const speaker = { isOpen: false, fail: undefined };
  const source = {
    isForbidden: false,
    takeOffer: () => true,
    open(onOpen, onFault) {
      Object.assign(speaker, { isOpen: true, fail: onFault });
      onOpen(new Soundtrack({ send: (command) => tape.push({ at: clock.now(), command }) }, clock));
      return () => Object.assign(speaker, { isOpen: false });
    },
  };
  screen = new Mounted(
    <SoundSourceContext value={source}>
      <App host={host} opened={opened} />
    </SoundSourceContext>,
    {},
  );
  const sent = (type) => tape.map(({ command }) => command).filter((command) => command.type === type);
  return {
    screen,
    host,
    saves,
    tape,
    speaker,
    sent,
    cues: () => sent("cue").map(({ id }) => id),
    tune: () => sent("tune").at(-1)?.id,
    close() {
      screen.unmount();
      host.current?.close();
    },
  };
}
