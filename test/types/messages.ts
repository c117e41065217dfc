// Checked by `npm run typecheck`, and never run. Each line after a `@ts-expect-error` must fail to compile.
import type { Finding } from "../../src/content/system.js";
import type { Translator } from "../../src/content/translator.js";
import { refuse } from "../../src/engine/game.js";
import { refuse as publicRefuse } from "../../src/engine/index.js";
import { Failure } from "../../src/storage/failure.js";

export function messages(t: Translator, season: "spring" | "monsoon"): void {
  t("refusal.no-hours", { hours: 2 });
  // @ts-expect-error: no such message
  t("app.nmae");
  // @ts-expect-error: one member of the union has no message
  t(`season.${season}`);
  // @ts-expect-error: no params
  t("refusal.no-hours");
  // @ts-expect-error: the wrong param
  t("refusal.no-hours", { days: 2 });
  // @ts-expect-error: a plural needs a number
  t("refusal.no-hours", { hours: "2" });
}

export const refusals = [
  refuse("no-hours", { hours: 2 }),
  publicRefuse("a-code-from-a-pack", { anything: 1 }),
  // @ts-expect-error: no such code
  refuse("a-code-from-a-pack"),
  // @ts-expect-error: no params
  refuse("no-hours"),
  // @ts-expect-error: the wrong param
  new Failure("saves.no-such-slot", { name: "x" }),
];

export const findings: Finding[] = [
  { section: "events", code: "missing-key", params: { word: "id" } },
  // @ts-expect-error: no such code
  { section: "events", code: "mising-key" },
  // @ts-expect-error: the fix needs `known`
  { section: "events", code: "unknown-key", params: { word: "id" } },
];
