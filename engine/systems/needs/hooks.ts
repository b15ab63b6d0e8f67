// Where higher systems have a say in meals, and in what hardship may do.
import { Hook } from "../../core/extensions.ts";
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";

/** Whether hardship may not drive this settlement's people out. */
export const isSpared = new Hook<[settlement: SettlementId], boolean>();

/** A need that can kill is draining their health, and they will die now if none is left. */
export const healthFailing = new Hook<[person: PersonId]>();

/** Someone has just eaten one of a good. */
export const mealEaten = new Hook<[person: PersonId, good: Good]>();

/** Which they would take, of two foods or more. What spoils soonest is first, and is taken if nothing answers. */
export const preferredFood = new Hook<[person: PersonId, atHand: readonly Good[]], Good | undefined>();

/** The events that tell why there is no water. */
export const causesOfThirst = new Hook<[settlement: SettlementId], EventId[]>();
