import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT_IN, readCompiled } from "../../src/content/built-in.js";
import { loadOnTop } from "../../src/content/load.js";
import { cpu, median, report } from "./measure.js";

const folder = mkdtempSync(join(tmpdir(), "fryer-"));

/** One long chain, in which each event sets a flag that the next reads. */
function packOf(count: number): string {
  const event = (_: unknown, at: number) => `  - id: e${at}
    kind: ${at === 0 ? "choice" : "chain"}
    when: { day: { min: 2 }, not: { flag: f${(at + count - 1) % count} } }
    title: { ko: 제목 ${at}, en: Title ${at} }
    text: { ko: "{regular}이(가) 왔다.", en: "{regular} has come." }
    choices:
      - label: { ko: 받는다, en: Accept }
        check: { stat: cook, chance: 50 }
        success: { effects: { cash: 1000, flag: f${at} }, next: { event: e${(at + 1) % count}, after: 2 } }
`;
  const file = join(folder, `${count}.yaml`);
  writeFileSync(file, `events:\n${Array.from({ length: count }, event).join("")}`);
  return file;
}

function validate(file: string): void {
  const { problems } = loadOnTop(readCompiled().content, BUILT_IN, [file], { verify: true });
  if (problems.length > 0) throw new Error(JSON.stringify(problems[0]));
}

const packs = [packOf(500), packOf(5000)];
const rounds = Array.from({ length: 3 }, () => packs.map((file) => cpu(() => validate(file))));
const [small, large] = [0, 1].map((size) => median(rounds.map((round) => round[size])));
rmSync(folder, { recursive: true });
report([
  {
    name: "validating 5,000 events ÷ 500",
    value: large / small,
    atMost: 12,
    note: `${large.toFixed(0)} ms ÷ ${small.toFixed(0)} ms`,
  },
]);
