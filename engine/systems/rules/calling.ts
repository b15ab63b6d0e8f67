// Calling one function of a package's rules, and answering for its faults.
import type { Fault } from "../../core/fault.ts";
import { storytellerIn } from "../difficulty/chosen.ts";
import { type Call, type CallOutcome, type RulesRun, type RulesSource, storytellersOf } from "./port.ts";
import { Account } from "./rulebook.ts";
import type { World } from "./world.ts";

export const FAULTS_ALLOWED = 10;
const DEEPEST_CALLS = 8;

export function isChosenStoryteller({ catalog, difficulty }: World, id: string): boolean {
  return storytellerIn(catalog, difficulty.chosen)?.id === id;
}

/** The base content's storytellers join a world only once one of them is chosen, so that a calm one has no Lua state. */
function isWaiting(world: World, source: RulesSource): boolean {
  if (!source.isBase || world.ruleStates.find(source.id)) return false;
  const storytellers = storytellersOf(source);
  return storytellers.length > 0 && !storytellers.some((id) => isChosenStoryteller(world, id));
}

/** Those that this world has, in the order in which they run. */
export function rulesIn(world: World): RulesSource[] {
  return world.catalog.rules.filter((source) => !isWaiting(world, source));
}

export function sourceOf(world: World, id: string): RulesSource | undefined {
  return world.catalog.rules.find((source) => source.id === id && !isWaiting(world, source));
}

/** It is in the world, and is not suspended. */
export function isRunning({ ruleStates }: World, { id }: RulesSource): boolean {
  return ruleStates.find(id)?.suspension === null;
}

/** A run is started when it is first needed, from the state that the world has. */
export function runOf({ rulebook, ruleStates }: World, source: RulesSource): RulesRun {
  const known = rulebook.runs.get(source.id);
  if (known) return known;
  const run = source.start(ruleStates.of(source.id).tables);
  rulebook.runs.set(source.id, run);
  ruleStates.keepTablesIn(source.id, () => run.saveState());
  return run;
}

export function countFault(world: World, fault: Fault): void {
  const { package: id, file, line, message } = fault;
  const faults = world.ruleStates.of(id).faults + 1;
  const isSuspension = faults >= FAULTS_ALLOWED;
  world.ruleStates.amend(id, { faults, suspension: isSuspension ? { package: id, file, line, message } : null });
  world.rulebook.report({ tick: world.agenda.tick, fault, isSuspension });
}

function call(world: World, source: RulesSource, request: Call): CallOutcome {
  const { file, line } = request.callee;
  if (world.rulebook.depth >= DEEPEST_CALLS) {
    const message = `rules called each other more than ${DEEPEST_CALLS} deep, and were stopped.`;
    return { steps: 0, values: [], fault: { package: source.id, file, line, message } };
  }
  world.rulebook.depth++;
  const outcome = runOf(world, source).call(world, request);
  world.rulebook.depth--;
  // What Lua gives back can be wrong too, and then no line is running.
  return outcome.fault && outcome.fault.file === undefined
    ? { ...outcome, fault: { ...outcome.fault, file, line } }
    : outcome;
}

/** For a query, a check or a condition. It changes nothing, not even if it fails. */
export function askRules(world: World, source: RulesSource, request: Omit<Call, "mayChange">): CallOutcome {
  return call(world, source, { ...request, mayChange: false });
}

/** `what` tells a developer why it ran. */
export function runHandler(
  world: World,
  source: RulesSource,
  what: string,
  request: Omit<Call, "mayChange">,
): CallOutcome {
  const { rulebook, agenda, effort } = world;
  rulebook.lastRejection = undefined;
  // Caches of answers go by this, and a step of many ticks moves it only once.
  effort.changes++;
  const outcome = world.agency.onBehalfOf(source.id, () => call(world, source, { ...request, mayChange: true }));
  effort.changes++;
  const { steps, fault } = outcome;
  const account = rulebook.accounts.get(source.id) ?? new Account(agenda.tick);
  rulebook.accounts.set(source.id, account);
  account.add({
    tick: agenda.tick,
    what,
    callee: request.callee,
    steps,
    problem: fault?.message ?? rulebook.lastRejection,
  });
  if (fault) countFault(world, fault);
  return outcome;
}
