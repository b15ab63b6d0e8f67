// Where higher systems have a say in what comes of work.
import { Hook } from "../../core/extensions.ts";
import type { BuildingId, PersonId, SettlementId, SourceId } from "../../core/ids.ts";
import type { Good, Trade } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import type { Job } from "./work.ts";

/** So many minutes of labour have gone into a job, whose kind says which handler it is for. */
export const laboured = new Hook<[person: PersonId, job: Job, minutes: number]>();

/** Someone has worked so many minutes at a source. */
export const gathered = new Hook<[person: PersonId, source: SourceId, minutes: number]>();

/** Whether a ware is expected to run out, so that its stores are to be kept full. */
export const isRunningOut = new Hook<[settlement: SettlementId, ware: Ware], boolean>();

/** Whether a higher system has fixed how much is eaten there. */
export const areRationsOrdered = new Hook<[settlement: SettlementId], boolean>();

/** That no more be gathered or made, or else the ware of which more is wanted. */
export type Call = "enough" | Ware;

/** What a stock target asks of the work on a ware, perhaps at one store. */
export const calledFor = new Hook<[settlement: SettlementId, ware: Ware, store?: BuildingId], Call | undefined>();

/** Whether it has any stock target. Where it has none, no chain of recipes need be followed. */
export const hasTargets = new Hook<[settlement: SettlementId], boolean>();

/** Someone has worked so many minutes at a trade, perhaps for a job. */
export const worked = new Hook<[person: PersonId, job: Job | undefined, trade: Trade, minutes: number]>();

/** Whether someone may not help themselves to a piece of gear. */
export const isGearWithheld = new Hook<[person: PersonId, good: Good], boolean>();
