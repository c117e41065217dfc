import { isRecord } from "../engine/json.js";
import type { Message, MessageKey, Params, ParamsArgument } from "../engine/messages.js";

/** Something that a person can put right. It is shown as the message `key`, never as a stack trace. */
export class Failure<Key extends MessageKey = MessageKey> extends Error implements Message {
  constructor(key: Key, ...rest: [...ParamsArgument<Key>, exitCode?: 1 | 2]);
  constructor(
    readonly key: MessageKey,
    readonly params: Params = {},
    /** 1 for bad content or data, 2 for a wrong call. */
    readonly exitCode: 1 | 2 = 1,
  ) {
    super(`${key} ${JSON.stringify(params)}`);
  }
}

const KNOWN_CAUSES = [
  "ENOSPC",
  "EDQUOT",
  "EFBIG",
  "EACCES",
  "EPERM",
  "EROFS",
  "ENOENT",
  "ENOTDIR",
  "EISDIR",
  "EEXIST",
] as const;

export function errorCode(error: unknown): string | undefined {
  return isRecord(error) && typeof error.code === "string" ? error.code : undefined;
}

/** What the system refused, as a plain message that names the path. Any other error is returned as it is. */
export function diskFailure(path: string, error: unknown): unknown {
  const code = errorCode(error);
  if (code === undefined) return error;
  return new Failure(`disk.${KNOWN_CAUSES.find((cause) => cause === code) ?? "other"}`, { path, code });
}

export function onDisk<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw diskFailure(path, error);
  }
}

/** Tells the player of trouble that play can go on through. */
export type Warn = (failure: Failure) => void;

export const rethrow: Warn = (failure) => {
  throw failure;
};

/** The result of `work`, or undefined after reporting its `Failure`. */
export function orWarn<T>(warn: Warn, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    warn(error);
    return undefined;
  }
}
