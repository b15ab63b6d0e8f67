// What people, places and households are called.
import { capitalised, format, type Part, say, textOf, type Values } from "../../api/phrases.ts";
import type { Point } from "../../core/geometry.ts";
import type { EventId, PersonId } from "../../core/ids.ts";
import type { Good } from "../content/kinds.ts";
import type { World } from "../mind/world.ts";
import { lackInWords, officeName } from "./hooks.ts";
import { kindOfThing, type Name } from "./things.ts";

/** The text with this id, as a piece of a name. */
export function words(world: World, id: string, values: Values): string {
  return textOf(say(world.catalog, id, values));
}

export function fullName(world: World, person: PersonId): string {
  return words(world, "name.person", { ...world.people.name(person) });
}

/** Their profession, or for a child their time of life. */
export function roleOf(world: World, person: PersonId): string {
  const stage = world.people.stage(person);
  const { name } = world.people.profession(person);
  if (stage.standing === "adult") return officeName.first(world, person) ?? name;
  return stage.standing === "apprentice" ? words(world, "name.apprentice", { name: name.toLowerCase() }) : stage.name;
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
  if (world.people.has(id)) return { text: world.people.name(id).given, id };
  const name = nameOf(world, id, asOf);
  if (!name) return { text: words(world, "name.nowhere", {}) };
  return {
    text: name.isProper ? name.words : words(world, "name.place", { name: name.words }),
    id: kindOfThing(world, id)?.linksTo?.(world, id) ?? id,
  };
}

/** Of a good or a group, within a sentence. */
export function wareName({ catalog }: World, id = ""): string {
  return catalog.wares.recall(id)?.name.toLowerCase() ?? "";
}

/** The words for an event's `term`. One of which nothing is known any more is told by its id. */
export function termOf(world: World, term = ""): { term: string; lack: string } {
  const { catalog } = world;
  const [kindName, id = ""] = term.split("/");
  const kind = catalog.kinds.find((name) => name === kindName);
  const definition = kind && catalog[kind].recall(id);
  return {
    term: definition && "name" in definition ? definition.name.toLowerCase() : id,
    lack: lackInWords.first(world, id) ?? id,
  };
}

export function amountOf(good: Pick<Good, "counted">, count: number): string {
  return textOf(format(good.counted, { count }));
}
