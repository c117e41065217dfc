// The types of message keys and their params. The engine only names messages: it knows no language.
import type { MessageParams, PlainKey } from "./messages.generated.js";

export type { PlainKey };

export type Params = Record<string, string | number>;

export type MessageKey = PlainKey | keyof MessageParams;

type Needs<Key> = Key extends keyof MessageParams ? MessageParams[Key] : never;

/** What a message needs. For a union of keys, what any of them needs. It may be given more. */
export type ParamsOf<Key> = Params & Record<Needs<Key>[0], string | number> & Record<Needs<Key>[1], number>;

/** The arguments after a key. They can be left out only if the message has no params. */
export type ParamsArgument<Key> = [Needs<Key>] extends [never] ? [params?: Params] : [params: ParamsOf<Key>];

/** Words a built-in message. The first form is apart so that a wrong key is reported as one. */
export interface Say {
  (key: PlainKey, params?: Params): string;
  <Key extends MessageKey>(key: Key, params: ParamsOf<Key>): string;
}

/** The rest of every key that starts with `Prefix`. */
export type KeysUnder<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}${infer Rest}`
  ? Rest
  : never;

/** A message to be shown later, with `t.message`. Make one with `message`, which checks its params. */
export interface Message {
  key: MessageKey;
  params: Params;
}

export function message<Key extends MessageKey>(key: Key, ...[params]: ParamsArgument<Key>): Message {
  return { key, params: params ?? {} };
}
