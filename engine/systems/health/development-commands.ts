// The commands that make someone ill, wounded or marked, for development.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { fraction, id } from "../../api/paging.ts";
import { NONE } from "../../core/ids.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { impossible, notFound, unknown } from "../../kernel/vocabulary/rejections.ts";
import { turnGrave } from "./crises.ts";
import { afflict } from "./illness.ts";
import { leaveMark } from "./mending.ts";
import type { World } from "./world.ts";
import { hasPart, inflict, layUp } from "./wounds.ts";

const afflictCommand = defineCommand({
  name: "dev.afflict",
  since: 1,
  description: "Gives someone an ailment.",
  example: `dev.afflict({ person = query.people.list({}).items[1].id, ailment = "fever" })`,
  arguments: z.strictObject({
    person: id,
    ailment: z.string().describe("Its id."),
    grave: z.boolean().optional().describe("It turns grave at once."),
  }),
  result: z.object({ person: id }),
  rejections: ["not_found"],
  prepare(world: World, { person, ailment: id, grave }) {
    const ailment = world.catalog.ailments.find(id);
    if (!world.people.isAlive(person)) return notFound(world, "rejection.person.not_found");
    if (!ailment) return unknown(world, "rejection.ailment.unknown", id, world.catalog.ailments);
    const apply = () => {
      afflict(
        world,
        person,
        ailment,
        recordAbout(world, "person.ill", `ill.${id}`, [person], { term: `ailments/${id}` }),
      );
      if (grave) turnGrave(world, person);
    };
    return { result: { person }, apply };
  },
});

const part = z.string().describe("The id of a part of the body.");

const woundCommand = defineCommand({
  name: "dev.wound",
  since: 1,
  description: "Wounds someone in one part, and lays them up.",
  example: `dev.wound({ person = query.people.list({}).items[1].id, wound = "break", part = "left_leg" })`,
  arguments: z.strictObject({
    person: id,
    wound: z.string().describe("Its id."),
    part,
    harm: fraction.max(0.9).default(0.3).describe("The share of their remaining health that it takes."),
  }),
  result: z.object({ person: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, given) {
    const { person } = given;
    const { wounds, body_parts } = world.catalog;
    const [kind, part] = [wounds.find(given.wound), body_parts.find(given.part)];
    if (!world.people.isAlive(person)) return notFound(world, "rejection.person.not_found");
    if (!kind) return unknown(world, "rejection.wound.unknown", given.wound, wounds);
    if (!part) return unknown(world, "rejection.body_part.unknown", given.part, body_parts);
    if (!hasPart(world, person, part.id)) return impossible(world, "rejection.body_part.gone");
    const apply = () => {
      const harm = given.harm * world.bodies.health(person, world.agenda.tick);
      const cast = { part: `body_parts/${part.id}` };
      const event = recordAbout(world, "person.hurt", "wounded", [person], { term: `wounds/${kind.id}`, cast });
      world.bodies.changeHealth(person, world.agenda.tick, -harm);
      inflict(world, person, kind, part, harm, event);
      layUp(world, person, event);
    };
    return { result: { person }, apply };
  },
});

const markCommand = defineCommand({
  name: "dev.mark",
  since: 1,
  description: "Leaves someone marked for life. Any wound to that part is healed.",
  example: `dev.mark({ person = query.people.list({}).items[1].id, mark = "scar", part = "head" })`,
  arguments: z.strictObject({ person: id, mark: z.string().describe("Its id."), part }),
  result: z.object({ person: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, given) {
    const { person } = given;
    const { marks, body_parts } = world.catalog;
    const [mark, part] = [marks.find(given.mark), body_parts.find(given.part)];
    if (!world.people.isAlive(person)) return notFound(world, "rejection.person.not_found");
    if (!mark) return unknown(world, "rejection.mark.unknown", given.mark, marks);
    if (!part) return unknown(world, "rejection.body_part.unknown", given.part, body_parts);
    if (!hasPart(world, person, part.id)) return impossible(world, "rejection.body_part.gone");
    if (world.injuries.marksOf(person).some((each) => each.kind === mark.id && each.part === part.id))
      return impossible(world, "rejection.mark.borne");
    const apply = () => {
      world.injuries.setWounds(
        person,
        world.injuries.woundsOf(person).filter((each) => each.part !== part.id),
      );
      leaveMark(world, person, mark, part.id, NONE);
    };
    return { result: { person }, apply };
  },
});

export const developmentCommands = [afflictCommand, woundCommand, markCommand];
