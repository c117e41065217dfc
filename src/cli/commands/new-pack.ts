import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMap, isSeq, parseDocument, stringify } from "yaml";
import type { Context } from "../../app/context.js";
import { BUILT_IN, ROOT, readCompiled, SCHEMA } from "../../content/built-in.js";
import { contentFiles } from "../../content/files.js";
import { CONTENT_FORMAT } from "../../content/manifest.js";
import { previewables } from "../../gallery/preview-sections.js";
import { Failure, onDisk } from "../../storage/failure.js";
import { inert } from "../../terminal/text.js";
import { unknownId } from "../unknown-id.js";

const SCHEMA_FILE = "content.schema.json";
/** Editors with the YAML language server then complete and check the file. */
const MODELINE = `# yaml-language-server: $schema=./${SCHEMA_FILE}\n`;
const STARTER = { id: "my-first-event", file: join(ROOT, "examples", "starter.yaml") };

interface Written {
  section: string;
  id: string;
  yaml(): string;
}

function entriesIn(text: string): Written[] {
  const document = parseDocument(text);
  const sections = isMap(document.contents) ? document.contents.items : [];
  return sections.flatMap(({ key, value }) =>
    (isSeq<unknown>(value) ? value.items.filter((item) => isMap(item)) : []).map((item) => ({
      section: String(key),
      id: String(item.get("id")),
      yaml() {
        const [from = 0, to = 0] = item.range ?? [];
        const asTyped = `${text.slice(text.lastIndexOf("\n", from) + 1, to).trimEnd()}\n`;
        // An alias may stand for something outside the entry, so then it is written out in full.
        const standsAlone = /^ *- /.test(asTyped) && !/[ []\*[\w-]+/.test(asTyped);
        return standsAlone
          ? `${String(key)}:\n${asTyped}`
          : stringify({ [String(key)]: [item.toJS(document)] }, { aliasDuplicateObjects: false });
      },
    })),
  );
}

function builtInEntry(name: string): Written {
  const texts = contentFiles(BUILT_IN).map((file) => readFileSync(file, "utf8"));
  const found = texts
    .filter((text) => text.includes(name.slice(name.indexOf("/") + 1)))
    .flatMap(entriesIn)
    .find(({ section, id }) => name === id || name === `${section}/${id}`);
  if (found) return found;
  const lists = Object.values(readCompiled().content).filter((section) => Array.isArray(section));
  throw unknownId(
    "cli.no-such-id",
    name,
    lists.flat().map(({ id }) => id),
  );
}

/** Undefined for an entry that `preview` does not show. */
function previewName({ section, id }: Written): string | undefined {
  return previewables(readCompiled().content).find((each) => each.section === section && each.id === id)
    ?.name;
}

/** A small pack that works as it is. `from` names a built-in entry to copy, which the pack then replaces. */
export function newPack({ t }: Context, folder: string, from: string | undefined): void {
  const copied = from === undefined ? undefined : builtInEntry(from);
  const files = {
    "pack.yaml": `pack:\n  format: ${CONTENT_FORMAT}\n`,
    [`${copied?.section ?? "events"}.yaml`]: copied?.yaml() ?? readFileSync(STARTER.file, "utf8"),
  };
  onDisk(folder, () => {
    if (existsSync(folder) && readdirSync(folder).length > 0)
      throw new Failure("cli.folder-in-use", { path: folder });
    mkdirSync(folder, { recursive: true });
    copyFileSync(SCHEMA, join(folder, SCHEMA_FILE));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), MODELINE + text);
  });
  const path = inert(folder);
  const id = copied ? previewName(copied) : STARTER.id;
  process.stdout.write(
    `${id === undefined ? t("cli.pack-made-to-play", { path }) : t("cli.pack-made", { path, id })}\n`,
  );
}
