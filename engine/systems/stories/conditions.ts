// Whether the conditions of scripted content hold. It only reasons.
import type { SettlementId } from "../../core/ids.ts";
import { valueAt } from "../../core/plain.ts";
import { isWithinHours } from "../../core/time.ts";
import { STATS } from "../../kernel/content/terms.ts";
import { isDown, isLost, neighboursNear } from "../../kernel/people/presence.ts";
import { beastWithinRun } from "../combat/prowling.ts";
import { stockOf } from "../economy/shortages.ts";
import { hasLevel } from "../endowments/levels.ts";
import { sitesNear } from "../wilds/entering.ts";
import { routeNear } from "../wilds/trails.ts";
import { addedConditions, type ConditionRules } from "./additions.ts";
import type { Conditions } from "./script-schema.ts";
import type { Setting, ConditionTable } from "./setting.ts";
import { SOCIAL_CONDITIONS } from "./social-conditions.ts";
import type { World } from "./world.ts";

/** What can be taken without going into anyone's home. */
function spare(world: World, settlement: SettlementId, ware: string): number {
  return stockOf(world, settlement, world.catalog.wares.get(ware)).stored;
}

const CONDITIONS: ConditionTable = {
  ...SOCIAL_CONDITIONS,
  hours: ({ agenda }, _, wanted) => isWithinHours(wanted, agenda.tick),
  seasons: ({ sky, agenda }, _, ids) => ids.includes(sky.at(agenda.tick).season.id),
  weather: ({ sky, agenda }, _, ids) => ids.includes(sky.at(agenda.tick).weather.id),
  lands: ({ terrain }, { x, y }, biomes) => biomes.includes(terrain.landscape.biome(x, y)),
  sites: (world, setting, ids) =>
    sitesNear(world, setting, world.catalog.tuning.stories.conditions.site_within).some(({ kind }) =>
      ids.includes(kind),
    ),
  beasts: (world, setting, ids) => ids.some((id) => beastWithinRun(world, setting, id)),
  trades: ({ sources }, { place }, ids) => sources.has(place) && ids.includes(sources.kind(place).trade),
  traits: ({ people }, setting, ids) => people.traits(setting.people[0]).some(({ id }) => ids.includes(id)),
  stats: ({ people }, setting, least) =>
    STATS.every((stat) => people.stat(setting.people[0], stat) >= (least[stat] ?? 0)),
  alone: (world, setting, wanted) =>
    wanted ===
    neighboursNear(world, setting.settlement, setting, world.catalog.tuning.stories.conditions.within_call).every(
      (other) => other === setting.people[0],
    ),
  on_route: (world, setting, wanted) => wanted === (routeNear(world, setting.settlement, setting) !== undefined),
  lying_out: (world, { people }, wanted) =>
    wanted === (isLost(world, people[0]) && (!world.people.isAlive(people[0]) || isDown(world, people[0]))),
  carrying: ({ goods, catalog }, { people }, ware) => goods.heldOf(people[0], catalog.wares.get(ware)) > 0,
  stores: (world, { settlement }, least) =>
    Object.entries(least).every(([ware, amount]) => spare(world, settlement, ware) >= amount),
  short_of: ({ assessments }, { settlement }, group) => group in assessments.of(settlement).shortages,
  coins: ({ money }, { settlement }, least) => money.held(settlement) >= least,
  buildings: ({ buildings }, { settlement }, ids) =>
    buildings.standingIn(settlement).some((id) => ids.includes(buildings.kind(id).id)),
  rich_in: (world, { settlement }, ids) => ids.some((id) => hasLevel(world, settlement, id, "rich")),
  lacks: (world, { settlement }, ids) => ids.some((id) => hasLevel(world, settlement, id, "lacking")),
  keeps_animals: ({ animals }, { settlement }, wanted) => wanted === animals.in(settlement).length > 0,
};

/** One of the conditions that are given, ready to be asked. */
export interface Question {
  readonly name: string;
  holds(world: World, setting: Setting): boolean;
}

function ownQuestion<Name extends keyof Conditions>(name: Name, wanted: Conditions[Name]): Question[] {
  const table = CONDITIONS as {
    [Each in Name]: (world: World, setting: Setting, wanted: NonNullable<Conditions[Each]>) => boolean;
  };
  const test = table[name];
  return wanted === undefined ? [] : [{ name, holds: (world, setting) => test(world, setting, wanted) }];
}

function addedQuestion(name: string, rules: ConditionRules, wanted: unknown): Question[] {
  return wanted === undefined ? [] : [{ name, holds: rules.testFor(wanted) }];
}

const NAMES = Object.keys(CONDITIONS) as (keyof Conditions)[];
const questionsByConditions = new WeakMap<Conditions, readonly Question[]>();

/** Only those that are given, which are seldom more than two of the dozens that there are. */
export function questionsIn(world: World, conditions: Conditions): readonly Question[] {
  const known = questionsByConditions.get(conditions);
  if (known) return known;
  const questions = [
    ...NAMES.flatMap((name) => ownQuestion(name, conditions[name])),
    ...[...addedConditions.in(world)].flatMap(([name, rules]) =>
      addedQuestion(name, rules, valueAt(conditions, [name])),
    ),
  ];
  questionsByConditions.set(conditions, questions);
  return questions;
}

/** The first that does not hold, if any. */
export function unmet(world: World, setting: Setting, conditions: Conditions | undefined): string | undefined {
  return conditions && questionsIn(world, conditions).find((question) => !question.holds(world, setting))?.name;
}

export function holds(world: World, setting: Setting, conditions: Conditions | undefined): boolean {
  return unmet(world, setting, conditions) === undefined;
}

export function fits(
  world: World,
  setting: Setting,
  { when, unless }: { when?: Conditions; unless?: Conditions },
): boolean {
  return holds(world, setting, when) && !(unless && holds(world, setting, unless));
}
