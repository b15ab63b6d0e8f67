// Where higher systems have a say in who comes and leaves, what a gathering comes to, and what is left of the gone.
import { Hook } from "../../core/extensions.ts";
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import type { Occasion } from "./occasions.ts";

/** Whether a story needs them where they are. */
export const isTiedDown = new Hook<[person: PersonId], boolean>();

/** They have died or left for good. An owner that keeps nothing of the gone drops them here, with their wake-ups. */
export const personRemoved = new Hook<[person: PersonId]>();

/** An evening is over. A handler that called it sees to what comes of it, and says so. */
export const occasionEnding = new Hook<
  [settlement: SettlementId, occasion: Occasion, guests: readonly PersonId[]],
  boolean
>();

export interface Strangers {
  /** Of grown-ups. */
  readonly count: number;
  readonly cause: EventId;
  /** These are given for one who comes alone. */
  readonly age?: number;
  readonly isWoman?: boolean;
}

/** Strangers would come to stay. A handler that turns them away, or receives them itself, says so. */
export const strangersComing = new Hook<[settlement: SettlementId, strangers: Strangers], boolean>();
