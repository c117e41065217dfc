// Loading Node's crypto takes a thirtieth of the start, and the first screen has no use for it. The build gives the game this instead.
import type * as crypto from "node:crypto";

const loaded = (): typeof crypto => require("node:crypto");

export const createHash = (algorithm: string): crypto.Hash => loaded().createHash(algorithm);
export const randomBytes = (size: number): Buffer => loaded().randomBytes(size);
