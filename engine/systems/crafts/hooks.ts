// Where higher systems have a say in what a masterwork takes the place of.
import { Hook } from "../../core/extensions.ts";
import type { PersonId } from "../../core/ids.ts";

/** What they wear in that slot is about to give way to a masterwork, and is lost unless a handler takes it. */
export const gearDisplaced = new Hook<[person: PersonId, slot: string]>();
