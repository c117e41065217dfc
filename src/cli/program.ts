import { Command, Option } from "commander";
import type { Context, Options } from "../app/context.js";
import type { PlayOptions } from "../app/host.js";
import { modeNamed } from "../app/modes/index.js";
import type { Translator } from "../content/translator.js";
import { MODES, type Mode } from "../engine/game.js";
import type { KeysUnder } from "../engine/messages.js";
import { Failure } from "../storage/failure.js";
import { type CommandName, nameParser } from "./arguments.js";
import { addBotsCommands } from "./bots-program.js";
import type { SavesOptions } from "./commands/saves.js";
import { addWritersCommands } from "./writers-program.js";

/** The commands and their flags. Each command's code is imported only when it is called. */
export function createProgram(t: Translator, version: string): Command {
  const name = nameParser(t);
  const modes = t("cli.argument.mode", { known: MODES.join(", ") });

  const program = new Command("midnight-fryer")
    .description(t("cli.about"))
    .version(version, "-V, --version", t("cli.option.version"))
    .helpOption("-h, --help", t("cli.option.help"))
    .helpCommand("help [command]", t("cli.option.help"))
    .addOption(new Option("--lang <language>", t("cli.option.lang")).choices(t.installed))
    .option("--saves <dir>", t("cli.option.saves"))
    .option("--content <path>", t("cli.option.content"), (path, paths: string[] = []) => [...paths, path])
    .option("--ascii", t("cli.option.ascii"))
    .option("--plain", t("cli.option.plain"))
    .option("--mute", t("cli.option.mute"))
    .option("--allow-code", t("cli.option.allow-code"))
    .option("--take-over", t("cli.option.take-over"))
    .option("--json", t("cli.option.json"))
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
  const context = (): Context => ({
    options: { content: [], ...program.opts<Partial<Options>>() },
    t,
    version,
  });
  const command = (word: CommandName): Command => program.command(word).description(t(`cli.command.${word}`));
  async function play(mode?: Mode, options?: PlayOptions): Promise<void> {
    const way = await (context().options.plain
      ? import("./commands/plain.js")
      : import("./commands/play.js"));
    await way.play(context(), mode, options);
  }
  const playing = (word: CommandName): Command =>
    command(word)
      .argument("<mode>", modes)
      .option("--seed <seed>", t("cli.option.seed"), name)
      .addOption(new Option("--code <code>", t("cli.option.code")).conflicts(["seed", "daily"]))
      .option("--slot <name>", t("cli.option.slot"), name)
      .option("--record <file>", t("cli.option.record"))
      .option("--short", t("cli.option.short"));

  playing("play")
    .addOption(new Option("--daily", t("cli.option.daily")).conflicts(["seed", "slot", "short"]))
    .action(async (mode: string, options: PlayOptions) => play(modeNamed(mode), options));
  playing("headless").action(async (mode: string, options: PlayOptions) =>
    (await import("./commands/headless.js")).headless(context(), modeNamed(mode), options),
  );
  addBotsCommands(command, context, t);
  addWritersCommands(command, context, t);
  command("gallery")
    .argument("[screen]", t("cli.argument.gallery"))
    .option("--print", t("cli.option.print"))
    .action(async (screen: string | undefined, { print = false }: { print?: boolean }) =>
      (await import("./commands/gallery.js")).gallery(context(), screen, print),
    );

  const saves = command("saves");
  const onSlots = (word: KeysUnder<"cli.command.saves-">): Command =>
    saves.command(word).description(t(`cli.command.saves-${word}`));
  const slots = () => import("./commands/saves.js");
  onSlots("list").action(async () => (await slots()).listSaves(context()));
  onSlots("export")
    .argument("<slot>", t("cli.option.slot"), name)
    .argument("[file]", t("cli.argument.export"))
    .option("--mode <mode>", modes)
    .option("-y, --yes", t("cli.option.yes"))
    .action(async (slot: string, file: string | undefined, options: SavesOptions) =>
      (await slots()).exportSave(context(), slot, file, options),
    );
  onSlots("code")
    .argument("<slot>", t("cli.option.slot"), name)
    .option("--mode <mode>", modes)
    .action(async (slot: string, options: SavesOptions) =>
      (await slots()).printCode(context(), slot, options),
    );
  onSlots("import")
    .argument("<file>", t("cli.argument.import"))
    .option("--slot <name>", t("cli.option.slot"), name)
    .option("-y, --yes", t("cli.option.yes"))
    .action(async (file: string, options: SavesOptions) =>
      (await slots()).importSave(context(), file, options),
    );
  onSlots("delete")
    .argument("<slot>", t("cli.option.slot"), name)
    .option("--mode <mode>", modes)
    .option("-y, --yes", t("cli.option.yes"))
    .action(async (slot: string, options: SavesOptions) =>
      (await slots()).deleteSave(context(), slot, options),
    );

  // Set last, so that the commands above do not inherit it.
  return program.allowExcessArguments().action(async () => {
    const [word] = program.args;
    const known = program.commands.map((each) => each.name()).join(", ");
    if (word !== undefined) throw new Failure("cli.no-such-command", { word, known }, 2);
    await play();
  });
}
