import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadGame } from "../../src/app/load-game.js";
import { nightGame } from "../../src/engine/night/game.js";
import { withSlot } from "../../src/storage/slots.js";
import { CLI, run, scratch } from "../support/command.js";
import { content } from "../support/content.js";

const EXAMPLE = "examples/moon-market";

describe("new-pack", () => {
  test("makes a pack that passes --strict, wired to the schema, and never writes over one", () => {
    const pack = join(scratch(), "내 팩");
    expect(run(["new-pack", pack]).stdout).toContain("preview my-first-event");
    expect(run(["validate", pack, "--strict"]).status).toBe(0);
    expect(readFileSync(join(pack, "events.yaml"), "utf8")).toMatch(
      /^# yaml-language-server: \$schema=\.\/content\.schema\.json\n/,
    );
    expect(JSON.parse(readFileSync(join(pack, "content.schema.json"))).properties).toHaveProperty(
      "catalysts",
    );
    expect(run(["new-pack", pack])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("already has files"),
    });
  });

  test.each(["fryer-breakdown", "copy-again", "recipes/mala"])(
    "--from %s is a copy that changes nothing until it is edited",
    (id) => {
      const pack = scratch();
      expect(run(["new-pack", pack, "--from", id]).status).toBe(0);
      expect(run(["prose", pack, "--json"])).toMatchObject({ status: 0, lines: [{ texts: [] }] });
    },
  );

  test("--from with a slip suggests the id", () => {
    expect(run(["new-pack", scratch(), "--from", "fryer-brakedown"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Did you mean `fryer-breakdown`?"),
    });
  });
});

test("validate --watch checks again on each save", async () => {
  const file = join(scratch({ "a.yaml": "events: []" }), "a.yaml");
  const watcher = spawn(process.execPath, [CLI, "validate", file, "--watch", "--json"]);
  onTestFinished(() => watcher.kill());
  let output = "";
  watcher.stdout.on("data", (chunk) => {
    output += chunk;
  });
  const sees = (text) => vi.waitFor(() => expect(output).toContain(text), { timeout: 60_000 });
  await sees('"ok":true');
  writeFileSync(file, "evnts: []");
  await sees('"code":"unknown-key"');
});

test("explain gives each condition with its value, and what the schedule wants", () => {
  const saves = scratch();
  run(["headless", "campaign", "--slot", "s", "--saves", saves], {
    input: [{ type: "pickCharacter", character: "chef" }],
  });
  const explain = (id) => run(["explain", id, "--slot", "s", "--saves", saves, "--content", EXAMPLE]).stdout;
  expect(explain("moon-market")).toBe(`\`moon-market\` cannot happen now in 's' (day 1).
  ✗ day: {min: 5}  (now 1)
  ✓ not:
    ✗ flag: [moon-jar]
  ✓ it has not happened yet, so it has no cooldown
  ✓ its chance is 15% a day
  ✓ choices.0.when:
    ✓ cash: {min: 200000}  (now 5000000)
`);
  expect(explain("moon-jar-opens")).toContain(
    "✗ it is a chain event that is not scheduled; it follows moon-market",
  );
  expect(explain("rapport")).toMatch(/is 0 in 's'.*changed by .*rabbit-haggles.*read by .*rabbit-leaves/s);
  expect(explain("gone-to-the-moon")).toContain("✗ it is told only by an `end` effect, in rabbit-leaves");
});

test("coverage counts events and choices, names a seed that reaches each, and says which never came", () => {
  const simulate = (...flags) =>
    run([
      "simulate",
      "campaign",
      "--bot",
      "all-rest",
      "--runs",
      "2",
      "--coverage",
      "--content",
      EXAMPLE,
      ...flags,
    ]);
  const { coverage } = simulate("--json").lines[0];
  const { count, seed, choices } = coverage.find(({ id }) => id === "moon-market");
  expect([count > 0, seed, choices[0].count + choices[1].count]).toEqual([true, "simulate-1", count]);
  const never = coverage.filter((event) => event.count === 0);
  expect(never.every((event) => event.seed === null)).toBe(true);
  expect(simulate("--jobs", "1").stdout).toContain(`${never.length} never came up: ${never[0].id}`);
});

test("coverage can be limited to a pack, and reaches its turns, counters and endings", () => {
  const { stdout } = run(["simulate", "campaign", "--runs", "1", "--coverage", "--only", EXAMPLE]);
  for (const part of ["curious", "rabbit-haggles", "talk", "rapport", "gone-to-the-moon"])
    expect(stdout).toContain(part);
  expect(stdout).not.toContain("fryer-breakdown");
});

test("graph and prose show what a pack adds", () => {
  expect(run(["graph", EXAMPLE]).stdout).toBe(`flowchart LR
  n0["moon-market"]
  n1["moon-jar-opens"]
  n2{{"moon-jar"}}
  n3["rabbit-haggles"]
  n4("rabbit-haggles talk")
  n5("rabbit-haggles then.0")
  n6["rabbit-leaves"]
  n7[("rapport")]
  n8[["gone-to-the-moon"]]
  n0 -- "+4" --> n1
  n0 -.-> n2
  n2 -.-x n0
  n3 == "1" ==> n4
  n4 == "1" ==> n4
  n4 == "2" ==> n5
  n4 == "3" ==> n5
  n4 == "4" ==> n5
  n4 -- "+2..4" --> n6
  n4 -- "+1" --> n6
  n3 -.-> n7
  n7 -.-> n3
  n7 -.-> n6
  n6 --> n8
`);
  const { stdout } = run(["prose", EXAMPLE]);
  expect(stdout).toContain("- `moon-market.choices.0.label`\n  - ko: 항아리를 산다\n  - en: Buy the jar\n");
  expect(stdout).not.toContain("fryer-breakdown");
});

describe("a pack's code", () => {
  const [STAGE] = content.nightStages;
  const OUTING = [{ type: "enter", stage: STAGE.id }, { type: "advance", ticks: 60 }, { type: "abandon" }];
  // Behaviours run by the hour, and hours follow the time played.
  const SHORT_HOURS = { "hours.yaml": "nightRules: { hourLasts: 100 }" };

  /** A slot of Night with one recruit at home. */
  function savesWithRecruit() {
    const saves = scratch();
    const { state } = nightGame.start(content, {
      seed: "s",
      options: {},
      unlocks: nightGame.freshProgress(content),
    });
    state.roster.recruits.push({
      id: content.recruitable[0].id,
      hp: 10,
      level: 1,
      exp: 0,
      actions: [],
      inParty: false,
      behaviours: {},
    });
    withSlot(saves, "night", "s", (slot) =>
      slot.write({ packs: [], summary: nightGame.summary(state), crashed: false, state }),
    );
    return saves;
  }
  const night = (saves, ...flags) =>
    run(["headless", "night", "--slot", "s", "--saves", saves, "--content", scratch(SHORT_HOURS), ...flags], {
      input: OUTING,
    });

  test("the example pack is valid, and adds to every system", async () => {
    expect(run(["validate", EXAMPLE, "--strict"]).status).toBe(0);
    const { content: more } = await loadGame("night", [EXAMPLE], true, expect.unreachable);
    expect(
      ["events", "catalysts", "patterns"].map((list) => more[list].length - content[list].length),
    ).toEqual([4, 1, 1]);
  });

  test("runs only with --allow-code", () => {
    const without = night(savesWithRecruit(), "--content", EXAMPLE);
    expect([without.status, without.stdout.includes("moonlight"), without.stderr]).toEqual([
      0,
      false,
      expect.stringContaining("--allow-code"),
    ]);
    expect(
      night(savesWithRecruit(), "--content", EXAMPLE, "--allow-code").lines.at(-1).events,
    ).toContainEqual(expect.objectContaining({ code: "moonlight" }));
  });

  test.each([
    [
      'export default { behaviours: [{ id: "bad", setUp: () => 0, tick() { throw new Error("boom"); } }] };',
      "mod.mjs failed in bad.tick: boom",
    ],
    ['throw new Error("early");', "mod.mjs failed in import: early"],
    ["export const behaviours = [{}];", "mod.mjs, each of"],
  ])("that fails is named, and the save still opens: %s", (code, message) => {
    const saves = savesWithRecruit();
    const { status, stderr } = night(
      saves,
      "--content",
      scratch({ "pack.yaml": "pack: { code: mod.mjs }", "mod.mjs": code }),
      "--allow-code",
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/\n +at /);
    expect(run(["headless", "night", "--slot", "s", "--saves", saves]).stdout).toContain(
      content.recruitable[0].id,
    );
  });
});
