// Which world a game is, and which autosaves lie behind it. None of it is in the hash.

import type { Genesis } from "../kernel/base/beginnings.ts";

export type Lineage = {
  /** Saves of one world share it. Two worlds made from one seed do not. */
  readonly world: string;
  /** Milliseconds since 1970. */
  readonly begunAt?: number;
  /** What it was begun from, so that it can be begun again. The first release did not keep it. */
  readonly genesis?: Genesis;
  /** The name of the save that it was branched from. */
  readonly branchOf?: string;
  /** Differs each time that the world is opened, and so between two tabs. */
  readonly sitting?: string;
  /** The ids of the autosaves that this very course of play has passed through, newest first. It prunes no others. */
  readonly ancestors: readonly string[];
};

/** `crypto.randomUUID` is missing from a page that is served over plain http. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(16).padStart(8, "0")).join("");
}

export function newLineage(branchOf?: string): Lineage {
  return { world: randomId(), begunAt: Date.now(), branchOf, ancestors: [] };
}
