// Each claim has a living holder and a live target, and each site has its job.
import { NONE } from "../../core/ids.ts";
import type { World } from "../../world/world.ts";

export function* auditClaims({ work, claims, people, places, buildings }: World): Iterable<string> {
  for (const person of claims.claimants()) {
    const { job = NONE, from = NONE } = claims.of(person) ?? {};
    if (!people.isAlive(person)) yield `person ${person} is dead and holds a claim`;
    if (!work.findJob(job)) yield `person ${person} claims job ${job}, which is closed`;
    if (from !== NONE && !places.has(from)) yield `person ${person} claims goods at ${from}, which is gone`;
  }
  for (const building of buildings.ids) {
    const hasProject = work.jobFor(building, undefined) !== undefined;
    if (hasProject === buildings.isFinished(building)) yield `building ${building} and its project disagree`;
  }
}
