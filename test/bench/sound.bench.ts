// The built game and its real player, through a PulseAudio server of the benchmark's own with a null sink.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Mixer } from "../../src/sound/mixer.js";
import { RATE } from "../../src/sound/voice.js";
import { SharedStore } from "../../src/storage/shared-store.js";
import { content } from "../support/content.js";
import { Pty } from "../support/pty.js";
import { runFor, saveUnhurtable } from "../support/travel/terminal.js";
import { Trip } from "../support/travel/trips.js";
import { cpu, median, report } from "./measure.js";

const [TRIGGERS, STRETCHES] = [30, 8];
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

if (["pulseaudio", "parec"].some((program) => spawnSync(program, ["--version"]).status !== 0)) {
  console.log("skipped: it needs pulseaudio and parec");
  process.exit();
}

const folder = mkdtempSync(join(tmpdir(), "fryer-pulse-"));
const socket = join(folder, "socket");
writeFileSync(join(folder, "alsa.conf"), "");
// Nothing here can reach the user's own sound server or card.
const env = {
  HOME: folder,
  XDG_RUNTIME_DIR: folder,
  XDG_CONFIG_HOME: folder,
  PULSE_SERVER: `unix:${socket}`,
  DBUS_SESSION_BUS_ADDRESS: `unix:path=${folder}/no-bus`,
  DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${folder}/no-bus`,
  ALSA_CONFIG_PATH: join(folder, "alsa.conf"),
  JACK_DEFAULT_SERVER: `fryer-${process.pid}`,
  JACK_NO_START_SERVER: "1",
};
const started = [];
function start(program, args) {
  started.push(
    spawn(program, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"] }),
  );
  return started.at(-1);
}
process.on("exit", () => {
  for (const child of started) child.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const server = start("pulseaudio", [
  ...["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--high-priority=no"],
  ...["-L", `module-native-protocol-unix socket=${socket} auth-anonymous=1`],
  ...["-L", `module-null-sink sink_name=fryer rate=${RATE} channels=1 norewinds=1`],
]);
while (!existsSync(socket)) {
  if (server.exitCode !== null) throw new Error("PulseAudio did not start");
  await sleep(20);
}

/** What has come out of the sink: when it was last not silent, and the samples of silence in the middle of sound. */
const heard = { at: 0, samples: 0, lost: 0, zeros: 0 };
/** Music is never exactly zero for this many samples. */
const DROPOUT = 32;
const monitor = [
  "-d",
  "fryer.monitor",
  "--format=s16le",
  `--rate=${RATE}`,
  "--channels=1",
  "--latency-msec=5",
];
start("parec", monitor).stdout.on("data", (pcm) => {
  const now = performance.now();
  for (let at = 0; at + 1 < pcm.length; at += 2, heard.samples++) {
    if (pcm.readInt16LE(at) === 0) heard.zeros++;
    else
      Object.assign(heard, {
        at: now,
        zeros: 0,
        lost: heard.lost + (heard.zeros >= DROPOUT ? heard.zeros : 0),
      });
  }
});

function game(settings, args = (saves) => ["--saves", saves]) {
  const saves = mkdtempSync(join(folder, "saves-"));
  new SharedStore(saves, "settings", () => {}).update(() => settings);
  const pty = new Pty([...args(saves), "--lang", "en"], { env });
  started.push(pty);
  return pty;
}

/** Milliseconds from a key going into the terminal to its sound coming out of the sink's monitor. */
async function latencies() {
  const pty = await game({ sound: true, music: 0 }).waitFor("Collection");
  await sleep(5000);
  const delays = [];
  while (delays.length < TRIGGERS) {
    await sleep(250 + ((delays.length * 37) % 100));
    const at = performance.now();
    pty.send("\x1b[B");
    while (heard.at < at) {
      if (performance.now() - at > 5000) throw new Error(`No sound came:\n${pty.text()}`);
      await sleep(1);
    }
    delays.push(heard.at - at);
  }
  pty.kill();
  return delays;
}

/** Three seconds of New York, or nothing if the machine stalled the game into a pause. */
async function stretch(pty) {
  await runFor(pty, 0.5);
  const [from, began, { lost, samples }] = [pty.raw.length, performance.now(), heard];
  await sleep(3000);
  const frames = ((pty.raw.slice(from).split("\x1b[?2026l").length - 1) * 1000) / (performance.now() - began);
  return pty.text().includes("Paused")
    ? []
    : [{ frames, lost: (heard.lost - lost) / (heard.samples - samples) }];
}

/** One run, muted and unmuted by turns, so that both meet the same load. */
async function travel() {
  const trip = new Trip().start("new-york");
  const pty = game({ sound: true }, (saves) => saveUnhurtable(saves, trip));
  const [on, off] = [[], []];
  await runFor(pty, 2);
  for (let turn = 0; turn < STRETCHES; turn++) {
    (turn % 2 === 0 ? on : off).push(...(await stretch(pty)));
    pty.send("v");
    await sleep(1000);
  }
  pty.kill();
  return { on, off };
}

/** Whether the game goes on, and Settings says so, when the server is killed and when there is none. */
async function survivals() {
  const toSound = "7\x1b[F\x1b[A\x1b[A";
  const playing = await game({ sound: true }).waitFor("Collection");
  const since = performance.now();
  await playing.waitFor(() => heard.at > since);
  server.kill("SIGKILL");
  await playing.send(toSound).waitFor("The sound player has stopped");
  const deviceless = await game({ sound: true }).waitFor("Collection");
  await deviceless.send(toSound).waitFor("No sound device was found");
  return [playing, deviceless].filter(({ raw }) => !/ALSA|pulse/i.test(raw)).length;
}

const delays = await latencies();
const { on, off } = await travel();
const survived = await survivals();
const mixer = new Mixer();
mixer.obey({ type: "load", content });
mixer.obey({ type: "tune", id: "night.boss" });
const mixing = cpu(() => mixer.render(30 * RATE));

const framesOf = (stretches) => median(stretches.map(({ frames }) => frames));
report([
  {
    name: "key to sound, median",
    value: median(delays),
    unit: " ms",
    atMost: 100,
    note: `${Math.round(Math.min(...delays))} to ${Math.round(Math.max(...delays))} ms, in ${TRIGGERS} keys`,
  },
  {
    name: "Travel's frames with sound ÷ without",
    value: framesOf(on) / framesOf(off),
    atLeast: 0.99,
    note: `${framesOf(on).toFixed(1)} against ${framesOf(off).toFixed(1)} a second, in ${on.length} and ${off.length} stretches`,
  },
  { name: "sound lost to dropouts in Travel", value: 100 * median(on.map(({ lost }) => lost)), unit: "%" },
  { name: "a killed server and no server, met in silence", value: survived, atLeast: 2 },
  { name: "CPU to mix the bosses' tune ÷ its length", value: mixing / 30_000 },
]);
process.exit();
