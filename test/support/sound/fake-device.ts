import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch } from "../command.js";

/** A device that opens holds a socket, as one does to a sound server. This one is in the test's own folder. */
const opening = (log) => `
  import { createServer } from "node:net";
  const open = (write) => createServer().listen(${JSON.stringify(log)} + process.pid) && write;`;

const PACKAGES = {
  works: (log) => `
    import { appendFileSync } from "node:fs";
    ${opening(log)}
    export default () => open((pcm, wanted) => {
      appendFileSync(${JSON.stringify(log)}, pcm);
      setTimeout(wanted, 8);
    });`,
  // As ALSA does with no sound card.
  "no device": () => `
    export default () => { console.error("ALSA lib confmisc.c: cannot find card"); return () => {}; };`,
  "old glibc": () => `export default () => { throw new Error("Last error: miniaudio addon not found"); };`,
  "no package": () => `throw new Error("Cannot find package");`,
  crashes: (log) => `
    ${opening(log)}
    export default () => open(() => { console.error("Segmentation fault"); process.kill(process.pid, "SIGKILL"); });`,
};

/** Puts a stand-in in the place of the speaker package, for a command that is run with `env`. No real device is opened. */
export function fakeDevice(kind = "works") {
  const out = scratch();
  const [log, pidFile] = [join(out, "pcm"), join(out, "pid")];
  const folder = scratch({
    "speaker.mjs": PACKAGES[kind](log),
    "hooks.mjs": `export const resolve = (name, context, next) =>
      next(name === "@audio/speaker" ? new URL("speaker.mjs", import.meta.url).href : name, context);`,
    "register.mjs": `
      import { writeFileSync } from "node:fs";
      import { register } from "node:module";
      if (process.argv[1].endsWith("sound.js")) {
        writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));
        register("./hooks.mjs", import.meta.url);
      }`,
  });
  const pid = () => (existsSync(pidFile) ? Number(readFileSync(pidFile, "utf8")) : 0);
  const pcm = () => (existsSync(log) ? readFileSync(log) : Buffer.alloc(0));
  return {
    env: { NODE_OPTIONS: `--import ${pathToFileURL(join(folder, "register.mjs"))}` },
    pid,
    /** A player that has ended but that nobody has waited for counts as gone. */
    isRunning() {
      try {
        return !/\) Z /.test(readFileSync(`/proc/${pid()}/stat`, "utf8"));
      } catch {
        return false;
      }
    },
    hasSounded: () => pcm().some((byte) => byte !== 0),
    /** Over the last fifth of a second. */
    isSounding: () =>
      pcm()
        .subarray(-17_640)
        .some((byte) => byte !== 0),
  };
}
