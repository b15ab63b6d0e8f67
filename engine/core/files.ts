// A folder's files in memory, which is how packages and content reach the engine on every platform.
import { Refusal } from "./refusal.ts";

export interface Folder {
  /** Where the folder is, as messages should name it. */
  readonly location: string;
  /** By path within the folder, with forward slashes. */
  readonly files: Readonly<Record<string, Uint8Array>>;
}

/** Drops a byte-order mark, as TextDecoder does by default. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`${name} is not UTF-8 text. Save it again with the UTF-8 encoding.`);
  }
}
