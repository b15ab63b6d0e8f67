// Where higher systems have a say in what comes of work.
import { Hook } from "../../core/extensions.ts";
import type { PersonId, SettlementId, SourceId } from "../../core/ids.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import type { Job } from "./work.ts";

/** So many minutes of labour have gone into a job, whose kind says which handler it is for. */
export const laboured = new Hook<[person: PersonId, job: Job, minutes: number]>();

/** Someone has worked so many minutes at a source. */
export const gathered = new Hook<[person: PersonId, source: SourceId, minutes: number]>();

/** Whether a ware is expected to run out, so that its stores are to be kept full. */
export const isRunningOut = new Hook<[settlement: SettlementId, ware: Ware], boolean>();
