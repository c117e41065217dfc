import { z } from "zod";
import { positive, problem } from "./fields.js";

/** The version of the content format. A pack with no manifest is of format 1. */
export const CONTENT_FORMAT = 1;

export interface Manifest {
  format: number;
  /** A JavaScript module, beside or below the file that names it. */
  code?: string | undefined;
}

/** What a pack may say of itself, under `pack:`. */
export const manifest: z.ZodType<Manifest> = z.strictObject({
  format: positive.refine((format) => format <= CONTENT_FORMAT, problem("newer-pack")).default(1),
  code: z
    .string()
    .refine(
      (path) => /\.m?js$/.test(path) && !/^([\\/]|\w:)/.test(path) && !path.split(/[\\/]/).includes(".."),
      problem("bad-module"),
    )
    .optional(),
});
