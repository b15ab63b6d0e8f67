// Where higher systems have a say in what can be done about a visitor.
import { Hook } from "../../core/extensions.ts";
import type { PersonId } from "../../core/ids.ts";

/** Whether they have named terms for staying, which the settlement has not answered yet. */
export const awaitsTerms = new Hook<[person: PersonId], boolean>();
