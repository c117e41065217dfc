import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseDocument, stringify } from "yaml";
import { type Context, savesFolder } from "../../app/context.js";
import { BadContent, packPaths, playableContent } from "../../app/packs.js";
import { type Languages, languageTag, translatedTexts } from "../../content/languages.js";
import { readPo, writePo } from "../../content/po.js";
import { formatProblem } from "../../content/problem.js";
import { isRecord } from "../../engine/json.js";
import { Failure, onDisk } from "../../storage/failure.js";
import { readInput, replaceFile, writeOutput } from "../../storage/files.js";
import { inert } from "../../terminal/text.js";
import { printJson } from "../print.js";

const PACK_NOTE =
  "# A language pack, written by `midnight-fryer translate import`. `from` is a hash of what was translated.\n";

/** A PO file of all the text, to `out` or to stdout. */
export async function exportLanguage(
  { options, t, version }: Context,
  typed: string,
  out?: string,
): Promise<void> {
  const tag = languageTag(typed);
  if (!tag) throw new Failure("translate.bad-language", { word: typed }, 2);
  const content = await playableContent(packPaths(options));
  // It may hold a translator's work that has not been imported yet.
  if (out !== undefined && existsSync(out)) throw new Failure("translate.file-in-use", { path: out });
  const file = writePo(content, tag, version);
  if (out === undefined) return void process.stdout.write(file);
  await writeOutput(out, file);
  process.stdout.write(`${inert(t("translate.exported", { path: out }))}\n`);
}

/** What an earlier import left at this path. Any other file is not ours to replace. */
async function earlierImport(path: string): Promise<Languages> {
  if (!existsSync(path)) return {};
  const document = parseDocument(await readInput(path), { schema: "failsafe", uniqueKeys: false });
  const pack = document.errors.length === 0 ? document.toJS() : undefined;
  if (!isRecord(pack?.languages) || Object.keys(pack).length > 1)
    throw new Failure("translate.file-in-use", { path });
  return pack.languages;
}

/** Makes a language pack, in the saves folder's packs/ or at `out`. It keeps the pack's entries that the file does not name. */
export async function importLanguage({ options, t }: Context, file: string, out?: string): Promise<void> {
  const content = await playableContent(packPaths(options));
  const { tag, translations, problems } = readPo(file, await readInput(file), content);
  const errors = problems.filter(({ severity }) => severity === "error");
  if (!tag || errors.length > 0) throw new BadContent(errors);
  for (const problem of problems) process.stderr.write(`${formatProblem(problem, t)}\n`);

  const folder = out ?? join(savesFolder(options), "packs");
  const path = /\.ya?ml$/i.test(out ?? "") ? folder : join(folder, `language-${tag}.yaml`);
  const earlier = await earlierImport(path);
  const merged = [...new Map([...Object.entries(earlier[tag] ?? {}), ...translations])];
  const own = Object.fromEntries(merged.flatMap(([key, each]) => (each ? [[key, each]] : [])));
  const languages = { ...earlier, [tag]: own };
  onDisk(path, () => mkdirSync(dirname(path), { recursive: true }));
  const style = {
    lineWidth: 0,
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
    doubleQuotedAsJSON: true,
  } as const;
  replaceFile(path, PACK_NOTE + stringify({ languages }, style));

  const texts = translatedTexts({ ...content, languages }, tag);
  const stale = texts.filter(({ isStale }) => isStale).length;
  const translated = texts.filter(({ translation }) => translation).length - stale;
  const result = { language: tag, path, translated, stale, texts: texts.length };
  if (options.json) printJson({ ok: true, ...result });
  else
    process.stdout.write(
      `${inert(t(out === undefined ? "translate.installed" : "translate.made", result))}\n`,
    );
}
