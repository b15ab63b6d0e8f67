// Fixing what the placeholders of some scripted words stand for, so that they read the same ever after.
import { TOWN_SLOTS } from "./mentions.ts";
import { placeholdersIn } from "../../catalog/placeholders.ts";
import { TOPICS } from "./script-schema.ts";
import type { Filled, Tale } from "../../core/cast.ts";
import { NONE } from "../../core/ids.ts";
import { outlookOf, roleHeldBy } from "../towns/allegiance.ts";
import { dispositionOf } from "../towns/disposition.ts";
import { esteemFor } from "../towns/standing.ts";
import { knownOf } from "./knowing.ts";
import { namesAPerson, personNamed, townNamed } from "./naming.ts";
import type { Setting } from "./setting.ts";
import type { World } from "./world.ts";

function valueFor(world: World, setting: Setting, name: string): number | string | undefined {
  const { catalog } = world;
  const [first, second = NONE] = setting.people;
  if (name === "a" || name === "b") return name === "a" ? first : second;
  if (name === "settlement") return setting.settlement;
  if (name === "outlook") return `outlooks/${outlookOf(world, second).id}`;
  if (name === "band") return `texts/esteem.${esteemFor(world, dispositionOf(world, second, first))}`;
  if (name === "role") {
    const role = roleHeldBy(world, second);
    return role ? `roles/${role.id}` : `professions/${world.people.profession(second).id}`;
  }
  if (namesAPerson(world, name)) return personNamed(world, setting, name) || `characters/${name}`;
  if (TOWN_SLOTS.includes(name) || catalog.towns.find(name)) return townNamed(world, setting, name) || `towns/${name}`;
  return world.quests.find(setting.quest)?.cast[name];
}

/** `text` is the id of a script. */
export function fill(world: World, setting: Setting, text: string): Filled {
  const cast: Record<string, number | string> = {};
  let tale: Tale | undefined;
  const asked = world.catalog.scripts.get(text)?.says.flatMap(placeholdersIn);
  for (const name of new Set(asked?.map((each) => each.replace(/_gender$/, "")))) {
    const topic = TOPICS.find((each) => each === name);
    const known = topic && knownOf(world, setting, topic);
    // They may be asked for what they do not know, if the content does not make sure of it first.
    Object.assign(
      cast,
      topic
        ? (known ?? { cast: { [name]: "texts/unknown" } }).cast
        : { [name]: valueFor(world, setting, name) ?? NONE },
    );
    tale ??= known?.tale;
  }
  return { cast, tale };
}
