import { expect, test } from "vitest";
import { run, scratch } from "../support/command.js";

test("--short starts a campaign of one season, and no other mode takes it", () => {
  const input = '{"type":"pickCharacter","character":"chef"}\n';
  const { stdout } = run(["headless", "campaign", "--short", "--slot", "s", "--saves", scratch()], { input });
  expect(JSON.parse(stdout.trim().split("\n").at(-1)).view.shop).toMatchObject({ short: true });
  const other = run(["headless", "lab", "--short", "--lang", "en", "--saves", scratch()], { input: "" });
  expect([other.status, other.stderr]).toEqual([2, expect.stringContaining("only with the campaign")]);
});
