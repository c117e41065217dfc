// The manual's packs, commands and data. Its programs run from the installed package, in test/pty/package.

import { join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.js";
import { BUILT_IN } from "../../src/content/built-in.js";
import { translatorFor } from "../../src/content/languages.js";
import { loadOnTop } from "../../src/content/load.js";
import { readPo } from "../../src/content/po.js";
import { describeProblem } from "../../src/content/problem.js";
import { run, scratch } from "../support/command.js";
import { content, en } from "../support/content.js";
import { examples, programs } from "../support/examples.js";

/** Without the blocks that a translated page repeats. */
const distinct = (blocks) =>
  blocks.filter(({ code }, at) => blocks.findIndex((it) => it.code === code) === at);
const modules = Object.fromEntries(
  programs().flatMap(
    ({ code }) =>
      /^\/\/ (\S+)/
        .exec(code)
        ?.slice(1)
        .map((name) => [name, code]) ?? [],
  ),
);
const packOf = ({ code }) => scratch({ "example.yaml": code, ...modules });
const faultsOf = ({ problems }) =>
  problems
    .filter(({ code }) => !/^missing-(ko|en)$/.test(code))
    .map((it) => `${it.line}: ${describeProblem(it, en)}`);

test.each(distinct(examples("yaml")))("the pack at $at loads", (pack) => {
  expect(faultsOf(loadOnTop(content, BUILT_IN, [packOf(pack)]))).toEqual([]);
});

/** Each call of the command, as its arguments. Brackets around optional flags are dropped. */
function callsIn(code) {
  const commands = code.split("\n").flatMap((line) => line.replace(/ +#.*| > \S+|[[\]]/g, "").split(" && "));
  return commands.flatMap((command) =>
    command.startsWith("midnight-fryer") ? [command.trim().split(/ +/).slice(1)] : [],
  );
}

/** These finish in a moment with no terminal. */
const isQuick = ([command]) => ["new-pack", "validate", "translate"].includes(command);

test.each(distinct(examples("sh")).filter(({ code }) => callsIn(code).length > 0))(
  "the commands at $at work",
  async ({ code }) => {
    const cwd = scratch();
    for (const args of callsIn(code)) {
      const program = createProgram(translatorFor({ ...content, languages: { fr: {} } }, "en"), "0.0.0");
      program.hook("preAction", () => Promise.reject(new Error("parsed")));
      await expect(program.parseAsync(args, { from: "user" }), args.join(" ")).rejects.toThrow(/^parsed$/);
      if (!isQuick(args)) continue;
      const { status, stderr } = run(
        [...args.filter((word) => word !== "--watch"), "--saves", join(cwd, "saves")],
        { cwd },
      );
      expect([status, stderr], args.join(" ")).toEqual([0, ""]);
    }
  },
);

test.each(examples("po"))("the PO entry at $at is for a text as it stands", ({ code }) => {
  const { problems, translations } = readPo("", `msgid ""\nmsgstr "Language: fr\\n"\n\n${code}`, content);
  expect([problems, translations.size]).toEqual([[], 1]);
  const [key] = translations.keys();
  expect(code).toContain(`msgid ${JSON.stringify(content.messages[key.replace("messages/", "")].en)}`);
});

test.each(examples("json").filter(({ code }) => code.includes('"view"')))(
  "the reply at $at has headless's fields",
  ({ code }) => {
    const [reply] = run(["headless", "campaign"]).lines;
    expect(Object.keys(JSON.parse(code)).sort()).toEqual(Object.keys(reply).sort());
  },
);
