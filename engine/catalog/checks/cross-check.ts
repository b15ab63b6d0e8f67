// The second pass over content: what a schema cannot see, because it spans fields or definitions.

import type { Catalog } from "../catalog.ts";
import { checkChains } from "./chains.ts";
import { checkGraphs } from "./graphs.ts";
import { checkMentions } from "./mentions.ts";
import { checkMessages } from "./messages.ts";
import { hasLostOffers } from "./offers.ts";
import { checkReferences } from "./references.ts";
import type { Report } from "./report.ts";
import { checkSense } from "./sense.ts";

/** How a catalog differs from one that has passed. */
export interface Growth {
  readonly sound: Catalog;
  /** Lists only the definitions that are new or changed. */
  readonly added: Catalog;
}

/** Words and stories are the bulk of the content, so those that have passed, and cannot have broken, are skipped. */
export function crossCheck(catalog: Catalog, report: Report, growth?: Growth): void {
  const added = growth?.added ?? catalog;
  let problems = 0;
  const counting: Report = (...problem) => {
    problems++;
    report(...problem);
  };
  checkReferences(catalog, counting, added);
  checkMessages(added, counting);
  checkSense(catalog, report);
  checkGraphs(added, report);
  // A broken reference or message would only show again in these.
  if (problems > 0) return;
  checkChains(catalog, report);
  const doubted = growth && hasLostOffers(growth.sound, catalog) ? catalog : added;
  checkMentions(catalog, report, doubted);
}
