// The real player process, on a stand-in for the sound device.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { SharedStore } from "../../src/storage/shared-store.js";
import { CLI, run, scratch } from "../support/command.js";
import { Pty } from "../support/pty.js";
import { fakeDevice } from "../support/sound/fake-device.js";

const OFFER = "This game has music and sound";

function savesWith(settings) {
  const saves = scratch();
  new SharedStore(saves, "settings", () => {}).update(() => settings);
  return saves;
}

async function title(saves, device, flags = []) {
  const pty = new Pty(["--saves", saves, "--lang", "en", ...flags], { env: device.env });
  onTestFinished(() => pty.kill());
  return pty.waitFor("Collection");
}

async function sounding(device = fakeDevice()) {
  const pty = await title(savesWith({ sound: true }), device);
  await pty.waitFor(device.isSounding);
  return { pty, device };
}

const SOUND_SETTING = "7\x1b[F\x1b[A\x1b[A";

test("sound is offered once, and none of it is loaded or started until it is accepted", async () => {
  const [saves, device] = [scratch(), fakeDevice()];
  const loaded = join(saves, "loaded");
  const spy = scratch({
    "hooks.mjs": `import { appendFileSync } from "node:fs";
      export async function load(url, context, next) {
        const module = await next(url, context);
        appendFileSync(${JSON.stringify(loaded)}, String(module.source ?? ""));
        return module;
      }`,
    "spy.mjs": `import { register } from "node:module"; register("./hooks.mjs", import.meta.url);`,
  });
  const env = { NODE_OPTIONS: `${device.env.NODE_OPTIONS} --import ${join(spy, "spy.mjs")}` };
  const soundCode = () =>
    ["windowsHide", "night.warn."].filter((mark) => readFileSync(loaded, "utf8").includes(mark));
  const first = await title(saves, { env });
  await first.waitFor(OFFER);
  await first.waitFor(() => new SharedStore(saves, "settings", () => {}).values.soundOffered);
  expect([device.pid(), soundCode()]).toEqual([0, []]);
  const second = await title(saves, device);
  expect(second.text()).not.toContain(OFFER);

  writeFileSync(loaded, "");
  await first.send("v").waitFor(device.isSounding);
  expect(soundCode()).toHaveLength(2);
  await first.send("v").waitFor(() => !device.isRunning());
  await first.waitFor("v unmute");
});

test("--mute starts no player, whatever the settings say", async () => {
  const device = fakeDevice();
  const pty = await title(savesWith({ sound: true }), device, ["--mute"]);
  await pty.send(`v${SOUND_SETTING}`).waitFor("because of --mute");
  expect(device.pid()).toBe(0);
});

test.each([
  ["no device", "No sound device was found"],
  ["no package", "@audio/speaker is missing"],
  ["old glibc", "glibc 2.34"],
  ["crashes", "The sound player has stopped"],
])("%s: the game plays on, and only Settings says so", async (kind, words) => {
  const device = fakeDevice(kind);
  const pty = await title(savesWith({ sound: true }), device);
  await pty.waitFor(() => device.pid() > 0 && !device.isRunning());
  expect(pty.text()).not.toContain(words);
  await pty.send(SOUND_SETTING).waitFor(words);
  await pty.send("\x1b").waitFor((text) => !text.includes(words));
  expect(await pty.send("q").exited()).toBe(0);
  expect(pty.raw).not.toMatch(/ALSA|Segmentation|Error/);
});

describe("no player is left", () => {
  test.each([
    ["Quit", (pty) => pty.send("q")],
    ["Ctrl+C", (pty) => pty.send("\x03")],
    ["a closed window", (pty) => pty.hangUp()],
    ["SIGTERM", (pty) => pty.kill("SIGTERM")],
  ])("after %s", async (_way, leave) => {
    const { pty, device } = await sounding();
    expect(device.isRunning()).toBe(true);
    leave(pty);
    await pty.exited();
    await pty.waitFor(() => !device.isRunning());
  });

  // Under a shell, so that the terminal stays open and no hang-up ends the player in the game's place.
  test("after SIGKILL, even while suspended; and suspending silences", async () => {
    const device = fakeDevice();
    const pty = new Pty(["--norc", "--noprofile", "-i"], { command: ["bash"], env: device.env });
    onTestFinished(() => pty.kill());
    pty.command(`${process.execPath} ${CLI} --lang en --saves ${savesWith({ sound: true })}`);
    await pty.waitFor(device.isSounding);
    await pty.send("\x1a").waitFor("Stopped");
    await pty.waitFor(() => !device.isSounding());
    await pty.command("fg").waitFor(device.isSounding);
    await pty.send("\x1a").waitFor(() => !device.isSounding());
    const game = Number(/PPid:\s*(\d+)/.exec(readFileSync(`/proc/${device.pid()}/status`, "utf8"))[1]);
    expect(device.isRunning()).toBe(true);
    process.kill(game, "SIGKILL");
    await pty.waitFor(() => !device.isRunning());
  });
});

test("preview plays a pack's cue, and says why when it cannot", () => {
  const pack = scratch({ "pack.yaml": "cues: [{ id: lab.worked, play: { blip: c5 e5 } }]" });
  const device = fakeDevice();
  const played = run(["preview", "lab.worked", "--content", pack], { env: device.env });
  expect([played.status, played.stdout, device.hasSounded()]).toEqual([
    0,
    "Playing lab.worked (0.1 s)\n",
    true,
  ]);
  const failed = run(["preview", "tunes/lab"], { env: fakeDevice("no device").env });
  expect([failed.status, failed.stderr]).toEqual([1, "midnight-fryer: No sound device was found.\n"]);
});
