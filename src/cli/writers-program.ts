import { type Command, InvalidArgumentError } from "commander";
import type { Context } from "../app/context.js";
import type { Translator } from "../content/translator.js";
import { STATS } from "../engine/shop/vocabulary.js";
import { type CommandName, type Parser, wholeParser } from "./arguments.js";
import type { PreviewOptions } from "./commands/preview.js";
import type { ValidateOptions } from "./commands/validate.js";

/** The commands for people who write content. */
export function addWritersCommands(
  command: (word: CommandName) => Command,
  context: () => Context,
  t: Translator,
): void {
  const whole = (min: number, max: number): Parser<number> => wholeParser(t, min, max);
  const stat = (typed: string, earlier: object = {}): object => {
    const [name, value = ""] = typed.toLowerCase().split("=");
    if (!STATS.some((known) => known === name))
      throw new InvalidArgumentError(t("cli.needs-stat", { known: STATS.join(", ") }));
    return { ...earlier, [String(name)]: whole(1, 100)(value) };
  };
  const counter = (typed: string, earlier: object = {}): object => {
    const [name = "", value] = typed.normalize("NFC").split("=");
    if (value === undefined) throw new InvalidArgumentError(t("cli.needs-counter"));
    return { ...earlier, [name]: whole(-1e9, 1e9)(value) };
  };
  const withPaths = (word: CommandName): Command =>
    command(word).argument("[paths...]", t("cli.argument.paths"));

  withPaths("validate")
    .option("--strict", t("cli.option.strict"))
    .option("--watch", t("cli.option.watch"))
    .action(async (paths: string[], options: ValidateOptions) =>
      (await import("./commands/validate.js")).validate(context(), paths, options),
    );
  command("catalog").action(async () => (await import("./commands/catalog.js")).catalog(context()));
  command("new-pack")
    .argument("<dir>", t("cli.argument.new-pack"))
    .option("--from <id>", t("cli.option.from"))
    .action(async (folder: string, { from }: { from?: string }) =>
      (await import("./commands/new-pack.js")).newPack(context(), folder, from),
    );
  command("preview")
    .argument("<id>", t("cli.argument.preview"))
    .option("--seed <seed>", t("cli.option.seed"), "preview")
    .option("--roll <n>", t("preview.roll"), whole(1, 100))
    .option("--day <n>", t("preview.day"), whole(2, 1e6))
    .option("--cash <won>", t("books.cash"), whole(-1e12, 1e12))
    .option("--stat <name=n>", t("cli.option.stat"), stat)
    .option("--flag <name>", t("cli.option.flag"), (flag, flags: string[] = []) => [...flags, flag])
    .option("--counter <name=n>", t("cli.option.counter"), counter)
    .option("--times <n>", t("preview.times"), whole(0, 1e6))
    .option("--turn <id>", t("preview.turn"))
    .option("--wav <file>", t("cli.option.wav"))
    .action(async (id: string, options: PreviewOptions) =>
      (await import("./commands/preview.js")).preview(context(), id.normalize("NFC"), options),
    );
  command("explain")
    .argument("<id>", t("cli.argument.event"))
    .option("--slot <name>", t("cli.option.explain-slot"))
    .action(async (id: string, { slot }: { slot?: string }) =>
      (await import("./commands/explain.js")).explain(context(), id.normalize("NFC"), slot?.normalize("NFC")),
    );
  const translate = command("translate");
  const languages = () => import("./commands/translate.js");
  translate
    .command("export")
    .description(t("cli.command.translate-export"))
    .argument("<lang>", t("cli.argument.language"))
    .option("--out <file>", t("cli.option.export-out"))
    .action(async (tag: string, { out }: { out?: string }) =>
      (await languages()).exportLanguage(context(), tag, out),
    );
  translate
    .command("import")
    .description(t("cli.command.translate-import"))
    .argument("<file>", t("cli.argument.po"))
    .option("--out <path>", t("cli.option.import-out"))
    .action(async (file: string, { out }: { out?: string }) =>
      (await languages()).importLanguage(context(), file, out),
    );
  withPaths("graph").action(async (paths: string[]) =>
    (await import("./commands/graph.js")).graph(context(), paths),
  );
  withPaths("prose").action(async (paths: string[]) =>
    (await import("./commands/prose.js")).prose(context(), paths),
  );
}
