// Kills the real game in the middle of play, and holds what it saved against what it had recorded.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { modeEntry } from "../../src/app/modes/index.js";
import { hashOf } from "../../src/engine/json.js";
import { openStream, pick, randomInt } from "../../src/engine/random.js";
import { gallery } from "../../src/gallery/index.js";
import { parseRecording } from "../../src/storage/recording.js";
import { listSlots } from "../../src/storage/slot-list.js";
import { content } from "./content.js";
import { Pty } from "./pty.js";
import { reopen, saveIn } from "./slots.js";

// None of them leads to the title, from where play would go on unrecorded.
const KEYS = ["\r", "\r", " ", "1", "2", "e", "\x1b[C", "\x1b[D"];

const WAYS = {
  /** While it opens the slot: as soon as it has taken the lock, or a moment later. */
  async opening(args, stream, folder) {
    const game = spawn(process.execPath, [resolve("dist/cli.js"), "headless", ...args]);
    const closed = once(game, "close");
    while (game.exitCode === null && !readdirSync(folder).some((name) => name.includes(".lock")))
      await sleep(1);
    await sleep(randomInt(stream, 0, 150));
    game.kill("SIGKILL");
    assert.equal((await closed)[1], "SIGKILL");
  },
  /** Decisions as fast as it takes them, so that most of its time goes on saving. */
  async headless(args, stream) {
    const game = spawn(process.execPath, [resolve("dist/cli.js"), "headless", ...args]);
    const closed = once(game, "close");
    game.stdin.on("error", () => undefined);
    let replies = randomInt(stream, 2, 25);
    for await (const line of createInterface({ input: game.stdout })) {
      if (game.killed) break;
      game.stdin.write(`${JSON.stringify(pick(stream, JSON.parse(line).actions) ?? {})}\n`);
      if (--replies === 0) setTimeout(() => game.kill("SIGKILL"), randomInt(stream, 0, 30));
    }
    game.stdout.resume();
    assert.equal((await closed)[1], "SIGKILL");
  },
  async terminal(args, stream) {
    const game = await new Pty(["play", ...args, "--lang", "en"]).waitFor("? help");
    for (let keys = randomInt(stream, 3, 50); keys > 0; keys--) {
      game.send(pick(stream, KEYS));
      await sleep(randomInt(stream, 0, 80));
    }
    game.kill();
    assert.equal(await game.exited(), 137);
  },
};

/** The hash of each state that the recorded play should have saved, in order. */
function savePoints(game, record) {
  return (existsSync(record) ? parseRecording(record, readFileSync(record, "utf8")) : []).flatMap(
    ({ header, actions }) => {
      let { state } = header;
      const points = [hashOf(state)];
      for (const { action } of actions) {
        const taken = game.reduce(content, state, action);
        state = taken.state;
        if (game.isSavePoint?.(action, taken) ?? true) points.push(hashOf(state));
      }
      return points;
    },
  );
}

/**
 * One kill for each of `ways`, from moments all over the mode. It throws unless the slot opens with no
 * warning, at most one decision behind, and clear of litter. For each kill it gives what it found.
 */
export async function killTrial(saves, mode, ways) {
  const game = await modeEntry(mode).game();
  const stream = openStream(mode, "kills");
  const moments = (await gallery([mode])).filter((exhibit) => exhibit.game);
  const [record, folder] = [join(saves, "run.jsonl"), join(saves, "slots", mode)];
  const saved = () => hashOf(listSlots(saves, [mode])[0].save.state);
  const found = [];
  for (const [kill, way] of ways.entries()) {
    if (kill % 2 === 0) {
      rmSync(folder, { recursive: true, force: true });
      saveIn(saves, pick(stream, moments).game(content));
    }
    rmSync(record, { force: true });
    const before = saved();
    await WAYS[way]([mode, "--slot", "autosave", "--saves", saves, "--record", record], stream, folder);
    // The recording's first state is the save as it was opened, which is not written again.
    const points = [before, ...savePoints(game, record).slice(1)];
    const behind = points.toReversed().indexOf(saved());
    assert.ok(behind === 0 || behind === 1, `${mode}, kill ${kill} (${way}): ${behind} behind`);
    const midWrite = readdirSync(folder).some((name) => name.includes(".tmp-"));
    await reopen(saves, mode);
    assert.deepEqual(
      readdirSync(folder).filter((name) => !/\.[ab]\.json$/.test(name)),
      [],
    );
    found.push({ behind, midWrite, decisions: points.length - 1 });
  }
  return found;
}
