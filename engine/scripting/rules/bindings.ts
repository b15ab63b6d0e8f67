// The four modules that rules can require, and how each definition becomes a function that they can call.
import { isRejection } from "../../api/definition.ts";
import { withStoredNames } from "../../catalog/translation/speaking.ts";
import type { Plain } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import { COMMANDS, QUERIES } from "../../game/registry.ts";
import type { Command, Query } from "../../game/world.ts";
import { packageCommand, packageQuery } from "../../systems/rules/entries.ts";
import { plainFrom } from "../calls/data.ts";
import { memberOf, membersFrom, ModuleTables } from "../calls/members.ts";
import { argumentsFor } from "../calls/parameters.ts";
import { priceOfAnswer, priceOfWork, squareReached, STEPS_A_SQUARE } from "../calls/prices.ts";
import { charge } from "../vm/interpreter/budget.ts";
import type { LuaValue } from "../vm/interpreter/values.ts";
import type { EngineFunction } from "../vm/lua-state.ts";
import { ACTING_FUNCTIONS } from "./acting.ts";
import { DECLARING_FUNCTIONS } from "./declaring.ts";
import type { Rules, WorldFunction } from "./definition.ts";
import { factsIn, refuseSortByWords, rejectionForRules } from "./facts.ts";

export const WORLD_FUNCTIONS: readonly WorldFunction[] = [...DECLARING_FUNCTIONS, ...ACTING_FUNCTIONS];

/** What is left of an answer is about a third of it, and the engine has made it all. */
const WORDS_TO_FACTS = 3;

/** A package's own answers were made by rules, and so are facts already. */
export function answerFor(
  rules: Rules,
  { name, result }: Pick<Query, "name"> & Partial<Pick<Query, "result">>,
  given: Plain,
  answer: Plain,
): Plain {
  const facts = result && !name.includes("/") ? factsIn(answer, result) : answer;
  const surveying = squareReached(name, given, facts) === undefined ? 0 : STEPS_A_SQUARE;
  charge(WORDS_TO_FACTS * priceOfAnswer(facts) + priceOfWork(rules.worldToRead(), name, given, facts) + surveying);
  return facts;
}

export function bindWorldFunction(rules: Rules, definition: WorldFunction): EngineFunction {
  return (...values) => {
    if (definition.effect === "declares") rules.checkLoading();
    return definition.run(
      rules,
      argumentsFor(definition.parameters, values, (target) => target),
    );
  };
}

function bindQuery(rules: Rules, query: Query): EngineFunction {
  return (value) => {
    const given = plainFrom(value);
    refuseSortByWords(given, query.result);
    const world = rules.worldToRead();
    const answer = withStoredNames(world.catalog, () => query.run(world, given));
    return [answerFor(rules, query, given, answer)];
  };
}

function bindCheck(rules: Rules, command: Command): EngineFunction {
  return (value) => {
    const [world, given] = [rules.worldToRead(), plainFrom(value)];
    const outcome = withStoredNames(world.catalog, () => command.prepare(world, given));
    const result = answerFor(rules, command, given, isRejection(outcome) ? undefined : outcome.result);
    return isRejection(outcome) ? rejectionForRules(world, outcome) : [result];
  };
}

function bindCommand(rules: Rules, command: Command): EngineFunction {
  return (value) => rules.apply(command, plainFrom(value));
}

const TABLES = new ModuleTables<Rules>([
  ...membersFrom(WORLD_FUNCTIONS, "", bindWorldFunction),
  ...membersFrom(QUERIES.values(), "query.", bindQuery),
  ...membersFrom(COMMANDS.values(), "command.", bindCommand),
  ...membersFrom(COMMANDS.values(), "check.", bindCheck),
  memberOf("query", (rules, owner, id) => bindQuery(rules, packageQuery(`${owner}/${id}`))),
  memberOf("command", (rules, owner, id) => bindCommand(rules, packageCommand(`${owner}/${id}`))),
  memberOf("check", (rules, owner, id) => bindCheck(rules, packageCommand(`${owner}/${id}`))),
]);

export function openRulesModule(rules: Rules, module: string): LuaValue {
  if (TABLES.has(module)) return TABLES.open(rules, module);
  throw new Refusal(
    `rules cannot require steading.${module}. They have steading.world, steading.query, steading.check and steading.command.`,
  );
}
