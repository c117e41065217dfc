import type { Context } from "../../app/context.js";
import { packPaths, playableContent } from "../../app/packs.js";
import type { Content } from "../../content/systems/index.js";
import { currentId, gallery as everyExhibit, type Hung, WINGS } from "../../gallery/index.js";
import { mountedExhibit } from "../../gallery/mount.js";
import { Failure } from "../../storage/failure.js";
import { readSettings } from "../../storage/settings.js";
import { AppProvider } from "../../ui/app/provider.js";
import { Mounted } from "../../ui/display/mounted.js";
import { Gallery } from "../../ui/gallery/gallery.js";
import { Interactive } from "../interactive.js";
import { printFailure, printJson } from "../print.js";
import { unknownId } from "../unknown-id.js";

async function print({ options, t }: Context, exhibits: Hung[], content: Content): Promise<void> {
  // Nothing here is cut short by a test runner, and a slow machine must not lose a screen.
  Mounted.patience = 60_000;
  const screens = [];
  for (const exhibit of exhibits) {
    const { id } = exhibit;
    try {
      const screen = await mountedExhibit(exhibit, content, { language: t.tag });
      const [text, overflows] = [screen.text(), screen.overflows()];
      screen.unmount();
      screens.push({ id, text, overflows });
      if (!options.json) process.stdout.write(`${id}\n${text}\n\n`);
      if (overflows.length > 0)
        throw new Failure("gallery.overflows", { word: id, text: overflows.join(" | ") });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      printFailure(
        error instanceof Failure ? error : new Failure("gallery.cannot-stage", { word: id, message }),
        t,
      );
      process.exitCode = 1;
    }
  }
  if (options.json) printJson({ screens });
}

/** `name` is a screen's id, or a wing such as `lab`. */
export async function gallery(context: Context, name: string | undefined, asText: boolean): Promise<void> {
  const { options, t } = context;
  const all = await everyExhibit();
  const exhibits = all.filter(
    ({ id }) => name === undefined || id === currentId(name) || id.startsWith(`${name}/`),
  );
  if (exhibits.length === 0)
    throw unknownId("gallery.no-such-screen", name ?? "", [...WINGS, ...all.map(({ id }) => id)]);
  if (options.json && !asText) return printJson({ screens: exhibits.map(({ id }) => ({ id })) });
  const content = await playableContent(packPaths(options));
  if (asText) return print(context, exhibits, content);
  const screen = new Interactive(context);
  const settings = readSettings({ ascii: options.ascii }, t.tag);
  screen.show(
    <AppProvider content={content} initial={settings} onChange={() => undefined}>
      <Gallery exhibits={exhibits} direct={exhibits.length === 1} quit={screen.quit} />
    </AppProvider>,
  );
}
