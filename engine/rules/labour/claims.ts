// When a claim on a job ends without the work being done.
import { NONE, type PersonId } from "../../core/ids.ts";
import { hours } from "../../core/time.ts";
import { actionOf, type LivingWorld } from "../mind/action.ts";

/** How long breaks may keep a job waiting before someone else can have it. */
const PATIENCE = hours(2);

export function releaseUnlessOnBreak(world: LivingWorld, { person }: { person: PersonId }): void {
  const claim = world.claims.of(person);
  const plan = world.minds.plan(person);
  if (!claim || !plan || plan.job !== NONE) return;
  const isOnBreak = actionOf(world, plan).isBreak && world.agenda.tick - claim.renewedAt < PATIENCE;
  if (!isOnBreak) world.claims.release(person);
}

export function releaseClaim(world: LivingWorld, { person }: { person: PersonId }): void {
  world.claims.release(person);
}
