// Whose side someone is on, and how they see the world. Both follow from who they are and where they come from.
import { bestBy } from "../../core/extremes.ts";
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import type { Character, Faction, Outlook, Role, TownKind } from "./kinds.ts";
import type { World } from "./world.ts";

const ALLEGIANCE = purpose("allegiance");
const OUTLOOK = purpose("outlook");

/** Everyone's, in content that has none. */
const NO_OUTLOOK: Outlook = {
  id: "",
  index: NONE,
  name: "",
  description: "",
  faith: "",
  origins: {},
  professions: {},
  faiths: {},
  factions: {},
};

/** Undefined for a settlement that is no town. */
export function townKindOf({ towns, catalog }: World, settlement: SettlementId): TownKind | undefined {
  return catalog.towns.find(towns.find(settlement)?.kind ?? "");
}

export function characterOf({ offices, catalog }: World, person: PersonId): Character | undefined {
  return catalog.characters.find(offices.characterOf(person) ?? "");
}

export function roleHeldBy({ offices, catalog }: World, person: PersonId): Role | undefined {
  return catalog.roles.find(offices.of(person)?.role ?? "");
}

function bornInto(world: World, person: PersonId): Faction | undefined {
  const town = townKindOf(world, world.towns.rootsOf(person) ?? world.people.settlement(person));
  const luck = streamFor(world.seed, ALLEGIANCE, world.people.birthSeed(person));
  return town && world.catalog.factions.get(luck.pickWeighted(Object.keys(town.territory), (id) => town.territory[id]));
}

/** The player's own people belong to none. */
export function factionOf(world: World, person: PersonId): Faction | undefined {
  if (!world.towns.find(world.people.settlement(person))) return undefined;
  return (
    world.catalog.factions.find(characterOf(world, person)?.faction ?? roleHeldBy(world, person)?.faction ?? "") ??
    bornInto(world, person)
  );
}

export function outlookOf(world: World, person: PersonId): Outlook {
  const { outlooks } = world.catalog;
  if (outlooks.count === 0) return NO_OUTLOOK;
  const favoured = bornInto(world, person)?.outlooks ?? {};
  const { uncommon_outlook_weight } = world.catalog.tuning.towns.disposition;
  return (
    outlooks.find(characterOf(world, person)?.outlook ?? "") ??
    streamFor(world.seed, OUTLOOK, world.people.birthSeed(person)).pickWeighted(
      outlooks.all,
      ({ id }) => favoured[id] ?? uncommon_outlook_weight,
    )
  );
}

/** The one with most of its people. */
export function chiefFactionOf({ territory }: TownKind): string {
  return bestBy(Object.keys(territory), (id) => territory[id]);
}

export function isKnownFaction({ deeds }: World, { id, is_hidden }: Faction): boolean {
  return !is_hidden || deeds.isRevealed(id);
}
