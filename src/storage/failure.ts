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
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Runs file work, and turns what the system refuses into a plain message that names the path. */
export function onDisk<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    throw new Failure(`disk.${KNOWN_CAUSES.find((cause) => cause === code) ?? "other"}`, { path, code });
  }
}
