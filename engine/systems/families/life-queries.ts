// Queries about a whole life: its story, and its family.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, id } from "../../api/paging.ts";
import { asSentence, inSentence, listed, type Part, say, sentence } from "../../api/phrases.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { LINES_KEPT } from "../../kernel/history/annals.ts";
import { ageOf, isGrown } from "../../kernel/people/ages.ts";
import { EMIGRATED } from "../../kernel/people/people.ts";
import { eventRecord, eventSnapshot } from "../../kernel/vocabulary/event-records.ts";
import { fullName, givenName, mention, roleOf } from "../../kernel/vocabulary/names.ts";
import { FIRST_PERSON, line } from "../../kernel/vocabulary/shapes.ts";
import { worded, wordsFor } from "../../kernel/vocabulary/tales.ts";
import { isByTheHearth } from "../health/care.ts";
import { isLearned } from "../memory/tendencies.ts";
import type { World } from "./world.ts";

function descriptorOf(world: World, person: PersonId): Part[] {
  const { people } = world;
  const traits = people.traits(person).filter((trait) => !isLearned(trait));
  const values = {
    role: inSentence(world.catalog, roleOf(world, person)),
    age: ageOf(world, person),
    household: mention(world, people.household(person)),
    traits: listed(
      world.catalog,
      traits.map(({ name }) => ({ text: inSentence(world.catalog, name) })),
    ),
  };
  const death = people.death(person);
  const text = !death ? "life.descriptor" : death.cause === EMIGRATED ? "life.descriptor.gone" : "life.descriptor.dead";
  return asSentence(say(world.catalog, traits.length > 0 ? text : `${text}.plain`, values));
}

/** What is true of them just now that a neighbour would mention. */
function circumstancesOf(world: World, person: PersonId): z.output<typeof line>[] {
  const { kin, people, bonds } = world;
  const marks = world.injuries.marksOf(person).map(({ kind, part, event }) => {
    const [name, partName] = [world.catalog.marks.get(kind).name, world.catalog.body_parts.get(part).name];
    const values = { name: inSentence(world.catalog, name), part: inSentence(world.catalog, partName) };
    return { ...wordsFor(world, `life.marked.${kind}`, values), event };
  });
  if (!people.isAlive(person)) return marks;
  const about = (text: string, other: PersonId) =>
    people.isAlive(other) ? wordsFor(world, `life.${text}`, { b: mention(world, other) }) : [];
  const illness = world.ailments.of(person);
  const isNursed = [person, illness?.nurse ?? NONE].every((each) => people.isAlive(each) && isByTheHearth(world, each));
  const pregnancy = kin.pregnancy(person);
  const ailment = inSentence(world.catalog, world.catalog.ailments.find(illness?.ailment ?? "")?.name);
  return [
    illness
      ? {
          ...wordsFor(world, isNursed ? "life.ill.nursed" : "life.ill", {
            ailment,
            b: mention(world, illness.nurse),
          }),
          event: illness.event,
        }
      : [],
    pregnancy
      ? {
          ...wordsFor(world, "life.expecting", {
            days: Math.max(1, Math.ceil((pregnancy.dueAt - world.agenda.tick) / TICKS_PER_DAY)),
          }),
          event: pregnancy.event,
        }
      : [],
    marks,
    about("partner", kin.partner(person)),
    (["courting", "betrothed", "feud"] as const).flatMap((tie) => about(tie, bonds.tiedTo(person, tie))),
    isGrown(world, person) ? [] : about("apprentice", kin.teacher(person)),
  ].flat();
}

const biography = defineQuery({
  name: "people.biography",
  since: 1,
  description: "Who someone has become, living or dead. Nil if the id names no person.",
  example: `${FIRST_PERSON}
local life = query.people.biography({ id = id })
print(life.descriptor.text)
for _, event in ipairs(life.milestones) do
  print(event.when, event.text)
end`,
  arguments: byId,
  result: z
    .object({
      descriptor: line,
      circumstances: z
        .array(line)
        .describe("Illness, marks, a child on the way, a partner, a sweetheart, a feud, a teacher."),
      milestones: z
        .array(eventRecord)
        .describe(
          `Oldest first: at most ${LINES_KEPT.living}, and ${LINES_KEPT.dead} for the dead. They outlast history.`,
        ),
      tendencies: z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          description: z.string(),
          event: id.optional().describe("In which it was learnt."),
        }),
      ),
      heirlooms: z.array(
        z.object({
          name: z.string(),
          icon: z.string(),
          description: z.string(),
          former: z.array(id).describe("Those who had it before, oldest first."),
        }),
      ),
    })
    .meta({ title: "Biography" })
    .optional(),
  run(world: World, { id }) {
    if (!world.people.has(id)) return undefined;
    const life = world.annals.lifeOf(id);
    return {
      descriptor: worded(descriptorOf(world, id)),
      circumstances: circumstancesOf(world, id),
      milestones: life.map((event) => eventSnapshot(world, event)),
      tendencies: world.people
        .traits(id)
        .filter(isLearned)
        .map(({ id, name, description }) => ({
          id,
          name,
          description,
          event: life.find(({ term }) => term === `traits/${id}`)?.id,
        })),
      heirlooms: world.heirlooms.of(id).flatMap(({ kind, first, former }) => {
        const found = world.catalog.heirlooms.find(kind);
        if (!found) return [];
        const name = found.masterwork
          ? found.name
          : sentence(world.catalog, "name.heirloom", {
              a: mention(world, first),
              name: inSentence(world.catalog, found.name),
            });
        return { name, icon: found.icon, description: found.description, former: [...former] };
      }),
    };
  },
});

const relative = z
  .object({
    id,
    name: z.string(),
    given_name: z.string(),
    age: z.int(),
    alive: z.boolean(),
    relation: z.string().describe("In words: Grandmother."),
  })
  .meta({ title: "Relative" });
const relatives = z.array(relative);

const family = defineQuery({
  name: "people.family",
  since: 1,
  description: "Someone's family, two generations up and two down, with the dead. Nil if the id names no person.",
  example: `${FIRST_PERSON}\nfor _, child in ipairs(query.people.family({ id = id }).children) do\n  print(child.relation, child.name)\nend`,
  arguments: byId,
  result: z
    .object({
      grandparents: z.array(relative.extend({ through: id.describe("The parent whose parent they are.") })),
      parents: relatives,
      siblings: relatives,
      partners: relatives.describe("Their partner, then any with whom they have had a child."),
      children: relatives,
      grandchildren: z.array(relative.extend({ through: id.describe("The child whose child they are.") })),
    })
    .meta({ title: "Family" })
    .optional(),
  run(world: World, { id }) {
    const { kin, people } = world;
    if (!people.has(id)) return undefined;
    const as = (relation: string) => (other: PersonId) => ({
      id: other,
      name: fullName(world, other),
      given_name: givenName(world, other),
      age: ageOf(world, other),
      alive: people.isAlive(other),
      relation: sentence(world.catalog, `kin.${relation}`, { sex: people.isWoman(other) ? "woman" : "man" }),
    });
    const wedded = world.annals.lifeOf(id).flatMap(({ kind, people }) => (kind === "gathering.wedding" ? people : []));
    const former = new Set([...wedded, ...kin.children(id).flatMap((child) => kin.parents(child))]);
    const partner = kin.partner(id);
    return {
      grandparents: kin
        .parents(id)
        .flatMap((through) => kin.parents(through).map((other) => ({ ...as("grandparent")(other), through }))),
      parents: kin.parents(id).map(as("parent")),
      siblings: kin.siblings(id).map(as("sibling")),
      partners: [
        ...(partner === NONE ? [] : [as("partner")(partner)]),
        ...[...former].filter((other) => other !== id && other !== partner).map(as("former")),
      ],
      children: kin.children(id).map(as("child")),
      grandchildren: kin
        .children(id)
        .flatMap((through) => kin.children(through).map((other) => ({ ...as("grandchild")(other), through }))),
    };
  },
});

export const lifeQueries = [biography, family];
