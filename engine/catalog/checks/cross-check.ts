// The second pass over content: what a schema cannot see, because it spans fields or definitions.

import type { Catalog } from "../catalog.ts";
import { checkChains } from "./chains.ts";
import { checkEffects } from "./effects.ts";
import { checkGraphs } from "./graphs.ts";
import { checkMentions } from "./mentions.ts";
import { checkMessages } from "./messages.ts";
import { checkReferences } from "./references.ts";
import type { Report } from "./report.ts";
import { checkSense } from "./sense.ts";

export function crossCheck(catalog: Catalog, report: Report): void {
  let problems = 0;
  const counting: Report = (...problem) => {
    problems++;
    report(...problem);
  };
  checkReferences(catalog, counting);
  checkMessages(catalog, counting);
  checkSense(catalog, report);
  checkGraphs(catalog, report);
  // A broken reference or message would only show again in these.
  if (problems === 0) for (const check of [checkChains, checkMentions, checkEffects]) check(catalog, report);
}
