// Named characters coming into the world, and people leaving it or moving house at a story's bidding.
import type { Point } from "../../core/geometry.ts";
import { type BuildingId, type EventId, type HouseholdId, NONE, type PersonId } from "../../core/ids.ts";
import { mix, purpose } from "../../core/random.ts";
import { createGoods } from "../../kernel/goods/transfers.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { thinkAgain } from "../../kernel/mind/steps.ts";
import { issueGear } from "../../kernel/people/gear.ts";
import { EMIGRATED } from "../../kernel/people/people.ts";
import { becomeWayfarer, isHomeGround } from "../../kernel/travel/afield.ts";
import { leaveForGood } from "../families/death.ts";
import { makePerson } from "../families/making.ts";
import type { Character } from "./kinds.ts";
import { fillOffices } from "./succession.ts";
import type { World } from "./world.ts";

const CHARACTERS = purpose("characters");

/** Each has a household of their own. They have no plan yet. */
export function makeCharacter(
  world: World,
  character: Character,
  home: BuildingId,
  isLodging: boolean,
  at?: Point,
): PersonId {
  const { catalog } = world;
  const household = world.ids.next<HouseholdId>();
  world.households.add({
    id: household,
    family: character.family,
    settlement: world.places.settlement(home),
    home,
    isLodging,
  });
  const person = makePerson(world, {
    household,
    birthSeed: mix(CHARACTERS, purpose(character.id)),
    age: character.age + 0.1,
    isWoman: character.is_woman,
    given: character.given,
    profession: catalog.professions.get(character.profession),
    parents: [],
    traits: character.traits.map((id) => catalog.traits.get(id)),
    stats: character.stats,
    at,
  });
  world.offices.cast(character.id, person);
  issueGear(world, person, character.carries);
  return person;
}

/** They lodge at the inn. NONE if their town has no roof for them, or if they have died. */
export function bringIn(world: World, character: Character, at?: Point): PersonId {
  const { buildings, people } = world;
  const earlier = world.offices.personOf(character.id);
  if (earlier !== NONE && people.death(earlier)?.cause !== EMIGRATED) return people.isAlive(earlier) ? earlier : NONE;
  const town = world.towns.ofKind(character.town);
  const roofs = buildings.standingIn(town).filter((id) => buildings.kind(id).shelter !== undefined);
  const home = roofs.find((id) => buildings.kind(id).is_inn) ?? roofs.at(0);
  if (home === undefined) return NONE;
  const person = makeCharacter(world, character, home, true, at);
  const { meals_brought } = world.catalog.tuning.towns.characters;
  const { goods } = world.catalog.wares.food;
  const meal = goods.find(({ spoils }) => spoils < 0.05) ?? goods.at(0);
  if (at && meal) createGoods(world, person, meal, meals_brought, "granted");
  if (at && !isHomeGround(world, town, at)) becomeWayfarer(world, person);
  thinkAgain(world, person);
  return person;
}

/** A pack that is added to a running world brings its characters with it. */
function admitCharacters(world: World): void {
  for (const character of world.catalog.characters.all)
    if (!character.is_absent && world.offices.personOf(character.id) === NONE) bringIn(world, character);
}

export function dismiss(world: World, person: PersonId, cause: EventId): void {
  leaveForGood(world, person, recordAbout(world, "person.left", "left.called_away", [person], { causes: [cause] }));
}

export function admitCharactersAndOfficers(world: World): void {
  admitCharacters(world);
  for (const town of world.towns.ids) fillOffices(world, town);
}
