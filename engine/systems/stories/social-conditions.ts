// The conditions that ask about towns, quests and the people in them.
import { distance } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { daysPassed, hours } from "../../core/time.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { loadOf } from "../../kernel/goods/transfers.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isDown, positionOf } from "../../kernel/people/presence.ts";
import { hostAt } from "../highways/roads.ts";
import { outlookOf } from "../towns/allegiance.ts";
import { dispositionOf } from "../towns/disposition.ts";
import { renownIn, standingIn } from "../towns/standing.ts";
import type { QuestStep } from "./kinds.ts";
import { knownOf } from "./knowing.ts";
import { anchorNamed, isAt, personNamed, townNamed } from "./naming.ts";
import type { Quest } from "./quests.ts";
import type { Conditions } from "./script-schema.ts";
import type { ConditionTable } from "./setting.ts";
import type { World } from "./world.ts";

function isInRange(
  score: number,
  { at_least = -Infinity, below = Infinity }: { at_least?: number; below?: number },
): boolean {
  return score >= at_least && score < below;
}

export function hasItem({ quests }: World, item: string): boolean {
  return (quests.item(item)?.holder ?? NONE) !== NONE;
}

export function stepOf({ catalog }: World, quest: Quest | undefined): QuestStep | undefined {
  return quest && catalog.quests.find(quest.kind)?.steps.find(({ id }) => id === quest.step);
}

/** What its present step says to bring. */
export function loadFor(world: World, quest: Quest | undefined): { ware: Ware; amount: number } | undefined {
  const bring = stepOf(world, quest)?.bring;
  const ware = bring && world.catalog.wares.find(bring.ware ?? String(quest?.cast.good).replace("wares/", ""));
  return ware && { ware, amount: Math.min(bring.amount, ...ware.goods.map((good) => loadOf(world, good))) };
}

const STATES: Record<NonNullable<Conditions["state"]>[string], (world: World, person: PersonId) => boolean> = {
  here: () => true,
  gone: () => false,
  hurt: ({ bodies, agenda, catalog }, person) =>
    bodies.health(person, agenda.tick) < catalog.tuning.stories.conditions.hurt_below,
  down: isDown,
  up: (world, person) => !isDown(world, person),
  carried: ({ whereabouts }, person) => whereabouts.bearer(person) !== NONE,
};

export const SOCIAL_CONDITIONS = {
  day: ({ agenda }, _, day) => daysPassed(agenda.tick) + 1 >= day,
  life_stages: ({ people }, setting, ids) => ids.includes(people.stage(setting.people[0]).id),
  professions: ({ people }, setting, ids) => ids.includes(people.profession(setting.people[0]).id),
  outlooks: (world, { people }, ids) => people.length > 1 && ids.includes(outlookOf(world, people[1]).id),
  grown: (world, { people }, wanted) => wanted === (people.length > 1 && isGrown(world, people[1])),
  neighbours: ({ people }, setting, wanted) =>
    wanted === (people.settlement(setting.people[0]) === people.settlement(setting.people.at(1) ?? NONE)),
  knows: (world, setting, topic) => knownOf(world, setting, topic) !== undefined,
  flags: ({ quests }, _, wanted) => Object.entries(wanted).every(([flag, isSet]) => quests.hasFlag(flag) === isSet),
  items: (world, _, wanted) => Object.entries(wanted).every(([item, isHad]) => hasItem(world, item) === isHad),
  used: ({ quests }, _, item) => quests.item(item)?.isUsed === true,
  quests: ({ quests }, _, wanted) =>
    Object.entries(wanted).every(([kind, state]) => {
      const actual = quests.activeOf(kind)?.state ?? quests.lastEnding(kind)?.state ?? "unbegun";
      return actual === state || (state === "ended" && (actual === "done" || actual === "failed"));
    }),
  at: (world, setting, name) => isAt(world, setting.people[0], anchorNamed(world, setting, name)),
  near(world, setting, { who, tiles }) {
    const [first, other] = [setting.people[0], personNamed(world, setting, who)];
    return (
      first !== other &&
      [first, other].every((each) => world.people.isAlive(each)) &&
      distance(positionOf(world, first), positionOf(world, other)) <= tiles
    );
  },
  arrived: (world, setting, { who, at }) =>
    isAt(world, personNamed(world, setting, who), anchorNamed(world, setting, at)),
  state: (world, setting, wanted) =>
    Object.entries(wanted).every(([name, state]) => {
      const person = personNamed(world, setting, name);
      return world.people.isAlive(person) ? STATES[state](world, person) : state === "gone";
    }),
  disposition(world, setting, range) {
    const person = personNamed(world, setting, range.of);
    return world.people.isAlive(person) && isInRange(dispositionOf(world, person, setting.people[0]), range);
  },
  standing(world, setting, range) {
    const town = range.in === undefined ? hostAt(world, setting) : townNamed(world, setting, range.in);
    return isInRange(standingIn(world, town, range.faction), range);
  },
  renown: (world, _, range) => isInRange(renownIn(world, range.sphere), range),
  elapsed({ quests, agenda }, setting, { hours: count, since }) {
    const quest = quests.find(setting.quest);
    return quest !== undefined && agenda.tick - (since === "step" ? quest.steppedAt : quest.beganAt) >= hours(count);
  },
  reached: ({ quests }, { quest }, nodes) => nodes.some((node) => quests.find(quest)?.reached.includes(node)),
  fought: ({ quests }, { quest }, wanted) => quests.find(quest)?.fought === wanted,
  has_brought(world, { quest, people }, wanted) {
    const load = loadFor(world, world.quests.find(quest));
    return wanted === (load !== undefined && world.goods.heldOf(people[0], load.ware) >= load.amount);
  },
} satisfies Partial<ConditionTable>;
