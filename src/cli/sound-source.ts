import { join } from "node:path";
import { type Context, savesFolder } from "../app/context.js";
import { ROOT } from "../content/built-in.js";
import { SharedStore } from "../storage/shared-store.js";
import { realClock } from "../terminal/clock.js";
import type { SoundSource } from "../ui/sound/context.js";

export const PLAYER_SCRIPT: string = join(ROOT, "dist", "sound.js");

/** The real speaker. None of sound's code is loaded until it is opened. */
export function speakerSource({ options }: Context): SoundSource {
  let isOffered = false;
  return {
    isForbidden: options.mute === true,
    open(onOpen, onFault) {
      let close: (() => void) | undefined;
      let isClosed = false;
      void Promise.all([import("../sound/speaker.js"), import("../sound/soundtrack.js")]).then(
        ([{ openSpeaker }, { Soundtrack }]) => {
          if (isClosed) return;
          const speaker = openSpeaker(PLAYER_SCRIPT, onFault);
          close = speaker.close;
          onOpen(new Soundtrack(speaker, realClock));
        },
        () => onFault("died"),
      );
      return () => {
        isClosed = true;
        close?.();
      };
    },
    takeOffer() {
      // A folder that cannot be written is no news worth a notice here: the offer is just made again next time.
      const store = new SharedStore(savesFolder(options), "settings", () => undefined);
      if (isOffered || store.values.soundOffered === true || "sound" in store.values) return false;
      isOffered = true;
      // After the first frame, which must not wait for the disk.
      realClock.after(50, () => store.update((values) => ({ ...values, soundOffered: true })));
      return true;
    },
  };
}
