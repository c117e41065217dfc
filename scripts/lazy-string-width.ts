// Loading string-width builds an emoji pattern, which takes a tenth of the start. The build gives the game this
// instead, since most screens never need it. esbuild runs a required module when it is first asked for.
import type { Options } from "string-width";

export default function stringWidth(text: string, options?: Options): number {
  return require("string-width").default(text, options);
}
