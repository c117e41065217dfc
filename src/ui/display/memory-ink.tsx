import { EventEmitter } from "node:events";
import { type Instance, render } from "ink";
import { type ReactElement, useLayoutEffect } from "react";

/** Renders into memory: debug mode hands over whole frames, and Ink never sees stdin or stdout. */
export function renderInMemory(
  tree: ReactElement,
  columns: () => number,
  write: (frame: string) => void,
): Instance {
  const stdout = Object.defineProperty(Object.assign(new EventEmitter(), { write }), "columns", {
    get: columns,
  });
  return render(tree, {
    stdout: stdout as unknown as NodeJS.WriteStream,
    stdin: new EventEmitter() as NodeJS.ReadStream,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
}

function Run({ work }: { work(): void }): null {
  useLayoutEffect(work);
  return null;
}

let runner: Instance | undefined;

/**
 * Runs `work` and renders what it changed before returning, so that the next key meets the new
 * screen. Ink has no `flushSync`, but React flushes the updates of a layout effect at once. So the
 * work runs as the effect of a second, empty tree, which costs nothing if no state changes.
 */
export function act(work: () => void): void {
  const thrown: unknown[] = [];
  const guarded = (): void => {
    try {
      work();
    } catch (error) {
      thrown.push(error);
    }
  };
  const tree = <Run work={guarded} />;
  if (runner) runner.rerender(tree);
  else
    runner = renderInMemory(
      tree,
      () => 1,
      () => undefined,
    );
  if (thrown.length > 0) throw thrown[0];
}
