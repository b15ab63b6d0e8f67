// What happens in the course of a phase: when, how often, and to whom.
import { greatestBy, leastBy } from "../../core/extremes.ts";
import { distance, nearestTile } from "../../core/geometry.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { mix, purpose, type RandomStream, streamFor, wholeUnits } from "../../core/random.ts";
import { hourOfDay, TICKS_PER_HOUR } from "../../core/time.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { askChoice } from "../choices/asking.ts";
import { fits } from "../stories/conditions.ts";
import { applyEffects } from "../stories/effects.ts";
import type { Setting } from "../stories/setting.ts";
import type { HappeningKind } from "./kinds.ts";
import { phaseOf } from "./pressure.ts";
import { guestsIn } from "./guests.ts";
import { textOfTrouble } from "./texts.ts";
import { eventOf, type Trouble } from "./troubles.ts";
import type { World } from "./world.ts";

const HAPPENING = purpose("a trouble's happening");

/** It is due before the phase ends, so that the next begins with an answer. */
export function ask(
  world: World,
  trouble: Trouble,
  choice: string,
  cause: EventId,
  about: Partial<Setting> = {},
): void {
  const hoursLeft = (trouble.phaseEndsAt - world.agenda.tick - 1) / TICKS_PER_HOUR;
  const hours = Math.min(world.catalog.choices.get(choice).hours, hoursLeft);
  const { people, place } = about;
  const id = askChoice(world, { choice, settlement: trouble.settlement, causes: [cause], hours, people, place });
  if (id !== NONE) world.troubles.amend(trouble.id, { choices: [...world.troubles.get(trouble.id).choices, id] });
}

function isDue({ after_hours, every_hours, at_hour }: HappeningKind, trouble: Trouble, tick: number): boolean {
  const since = Math.floor((tick - trouble.phaseBeganAt) / TICKS_PER_HOUR) - after_hours;
  if (since < 0) return false;
  if (at_hour !== undefined) return Math.floor(hourOfDay(tick)) === at_hour;
  return every_hours === undefined ? since === 0 : since % every_hours === 0;
}

function timesOf(world: World, { times, per_head }: HappeningKind, trouble: Trouble, luck: RandomStream): number {
  if (times === undefined && per_head === undefined) return 1;
  const heads = world.people.residentsOf(trouble.settlement).length;
  return wholeUnits((((times ?? 0) + (per_head ?? 0) * heads) * trouble.severity) / 100, luck.fraction());
}

function candidatesFor(world: World, { whom }: HappeningKind, village: Setting): readonly PersonId[] {
  if (whom === "elder") return village.people;
  if (whom === "stranger") return guestsIn(world, village.settlement);
  const atHome = world.people.residentsOf(village.settlement).filter((person) => !isAfield(world, person));
  if (whom === "grown") return atHome.filter((person) => isGrown(world, person));
  if (whom === "outdoors" || whom === "outlying")
    return atHome.filter((person) => !world.whereabouts.isIndoors(person));
  return atHome;
}

/** Undefined if nobody or nowhere fits. */
function settingFor(
  world: World,
  happening: HappeningKind,
  village: Setting,
  spared: readonly PersonId[],
  luck: RandomStream,
): Setting | undefined {
  const { buildings, bodies, agenda } = world;
  const { whom, at } = happening;
  const places = buildings.standingIn(village.settlement).filter((id) => at?.includes(buildings.kind(id).id));
  if (at && places.length === 0) return undefined;
  const place = at ? luck.pick(places) : NONE;
  const spotOf = (person: PersonId) =>
    at ? world.places.door(place) : whom === "elder" ? village : positionOf(world, person);
  const fitting = candidatesFor(world, happening, village)
    .filter((person) => world.people.isAlive(person) && !spared.includes(person))
    .map((person): Setting => ({ ...village, ...nearestTile(spotOf(person)), place, people: [person] }))
    .filter((setting) => fits(world, setting, happening));
  if (whom === "outlying") return greatestBy(fitting, ({ people }) => distance(positionOf(world, people[0]), village));
  if (whom === "frailest") return leastBy(fitting, ({ people }) => bodies.health(people[0], agenda.tick));
  return fitting.length > 0 ? luck.pick(fitting) : undefined;
}

function happen(world: World, trouble: Trouble, happening: HappeningKind, setting: Setting): void {
  const { id, says, effects, choice, whom } = happening;
  const { settlement, people, place } = setting;
  const text = textOfTrouble(trouble.kind, trouble.phase, id);
  const event = says
    ? recordIn(world, settlement, "trouble.struck", { text, people, place, causes: [eventOf(trouble)] })
    : eventOf(trouble);
  applyEffects(world, { ...setting, event }, effects);
  if (choice !== undefined) ask(world, trouble, choice, event, whom === "elder" ? { place } : setting);
}

/** Once in each hour of a phase. */
export function runHappenings(world: World, trouble: Trouble, village: Setting): void {
  const { tick } = world.agenda;
  for (const happening of phaseOf(world, trouble).happenings) {
    if (!isDue(happening, trouble, tick)) continue;
    const luck = streamFor(world.seed, mix(HAPPENING, purpose(happening.id)), trouble.id, tick);
    const spared: PersonId[] = [];
    for (let left = timesOf(world, happening, trouble, luck); left > 0; left--) {
      const setting = settingFor(world, happening, village, spared, luck);
      if (!setting) break;
      if (happening.whom !== "elder") spared.push(...setting.people);
      happen(world, trouble, happening, setting);
    }
  }
}
