// What a long simulation holds on to. One heap stands for both threads: the bots' caches, and every result.
import { defaultStudy } from "../../src/cli/simulation/plan.js";
import { runPlayer } from "../../src/cli/simulation/run.js";
import { readCompiled } from "../../src/content/built-in.js";
import { report } from "./measure.js";

// These take a minute or two. `HEAP=lab:greedy,campaign:random` measures others, which take many minutes each.
const subjects = (process.env.HEAP ?? "lab:random,travel:random,night:random").split(",");
const equipment = { content: readCompiled().content, packs: [], modules: [] };

for (const subject of subjects) {
  const [mode, bot] = subject.split(":");
  const plan = {
    mode,
    bot,
    seed: "bench",
    runs: 1000,
    chosen: {},
    unlocked: false,
    study: defaultStudy(mode),
  };
  const play = await runPlayer(plan, equipment);
  const results = [];
  const megabytesAfter = (runs: number): number => {
    while (results.length < runs) {
      const played = play(results.length + 1);
      if ("thrown" in played) throw new Error(JSON.stringify(played.thrown));
      results.push(played);
    }
    gc();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  const [early, late] = [megabytesAfter(100), megabytesAfter(plan.runs)];
  report([
    {
      name: `${mode}, ${bot}: the heap after ${results.length} runs less that after 100`,
      value: late - early,
      unit: " MB",
      atMost: 10,
      note: `${late.toFixed(1)} MB − ${early.toFixed(1)} MB`,
    },
  ]);
}
