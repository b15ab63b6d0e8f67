// What people, places and households are called.
import { capitalised, inSentence, type Part, say, textOf, type Values } from "../../api/phrases.ts";
import type { Gender } from "../../catalog/translation/glossary.ts";
import { languageOf, languageOfDefinition } from "../../catalog/translation/speaking.ts";
import type { NameSort } from "../../catalog/translation/spellings.ts";
import type { Point } from "../../core/geometry.ts";
import type { EventId, PersonId } from "../../core/ids.ts";
import type { Good } from "../content/kinds.ts";
import { Ware } from "../content/wares.ts";
import type { World } from "../mind/world.ts";
import { lackInWords, officeName } from "./hooks.ts";
import { kindOfThing, type Name } from "./things.ts";

/** The text with this id, as a piece of a name. */
export function words(world: World, id: string, values: Values): string {
  return textOf(say(world.catalog, id, values));
}

export function genderOf({ people }: World, person: PersonId): Gender {
  return people.isWoman(person) ? "woman" : "man";
}

/** A name that the world has stored, as the player's language writes it. */
export function spelled({ catalog }: Pick<World, "catalog">, name: string, sort: NameSort, gender?: Gender): string {
  return languageOf(catalog).spell(name, sort, gender);
}

/** A word about someone, such as "hungry" or "Farmer", in the form that goes with their gender. */
export function agreeing(world: World, person: PersonId, word: string): string {
  return languageOf(world.catalog).agreeing(word, genderOf(world, person));
}

export function givenName(world: World, person: PersonId): string {
  return spelled(world, world.people.name(person).given, "given", genderOf(world, person));
}

export function familyName(world: World, person: PersonId): string {
  return spelled(world, world.people.name(person).family, "family", genderOf(world, person));
}

export function fullName(world: World, person: PersonId): string {
  const [given, family] = [givenName(world, person), familyName(world, person)];
  return words(world, "name.person", { given, family, gender: genderOf(world, person) });
}

export function settlementName(world: World, { name }: { name: string }): string {
  return spelled(world, name, "settlement");
}

/** Their profession, or for a child their time of life. */
export function roleOf(world: World, person: PersonId): string {
  const stage = world.people.stage(person);
  const { name } = world.people.profession(person);
  if (stage.standing === "adult") return agreeing(world, person, officeName.first(world, person) ?? name);
  if (stage.standing !== "apprentice") return agreeing(world, person, stage.name);
  return words(world, "name.apprentice", { name: inSentence(world.catalog, name), gender: genderOf(world, person) });
}

export function bearingFrom(middle: Point, { x, y }: Point): string {
  const [across, down] = [x - middle.x, y - middle.y];
  const northSouth = Math.abs(down) * 2 >= Math.abs(across) ? (down > 0 ? "s" : "n") : "";
  const eastWest = Math.abs(across) * 2 > Math.abs(down) ? (across > 0 ? "e" : "w") : "";
  return northSouth + eastWest;
}

function nameOf(world: World, id: number, asOf?: EventId): Name | undefined {
  const then = asOf === undefined ? undefined : world.annals.namingAt(id, asOf);
  return kindOfThing(world, id)?.name(world, id, then);
}

/** As a heading: "North berry bush". */
export function titleOf(world: World, id: number): string {
  return capitalised(nameOf(world, id)?.words ?? "");
}

/**
 * Within a sentence: "the north berry bush". Neighbours go by their given names.
 * With `asOf`, a place has the name that it had at that event.
 */
export function mention(world: World, id: number, asOf?: EventId): Part {
  if (world.people.has(id)) {
    const part = { text: givenName(world, id), id };
    languageOf(world.catalog).glossary.pin(part);
    return part;
  }
  const name = nameOf(world, id, asOf);
  if (!name) return { text: words(world, "name.nowhere", {}) };
  return {
    text: name.isProper ? name.words : words(world, "name.place", { name: name.words }),
    id: kindOfThing(world, id)?.linksTo?.(world, id) ?? id,
  };
}

/** Of a good or a group, within a sentence. */
export function wareName({ catalog }: World, id = ""): string {
  return inSentence(catalog, catalog.wares.recall(id)?.name);
}

/** The words for an event's `term`. One of which nothing is known any more is told by its id. */
export function termOf(world: World, term = ""): { term: string; lack: string } {
  const { catalog } = world;
  const [kindName, id = ""] = term.split("/");
  const kind = catalog.kinds.find((name) => name === kindName);
  const definition = kind && catalog[kind].recall(id);
  return {
    term: definition && "name" in definition ? inSentence(world.catalog, definition.name) : id,
    lack: lackInWords.first(world, id) ?? id,
  };
}

/** `counted` is a definition, or a ware. */
export function amountOf(counted: Pick<Good, "counted">, count: number): string {
  const language = languageOfDefinition(counted instanceof Ware ? counted.definition : counted);
  return textOf(language.format(counted.counted, { count }));
}
