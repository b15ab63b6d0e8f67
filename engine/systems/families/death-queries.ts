// The query that lists a settlement's dead, and what each death leads back to.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id, page, pageSchema, paging, scope } from "../../api/paging.ts";
import { say, textOf } from "../../api/phrases.ts";
import type { PersonId } from "../../core/ids.ts";

import { ageOf } from "../../kernel/people/ages.ts";
import { type Death, EMIGRATED, FORETELLINGS, OLD_AGE } from "../../kernel/people/people.ts";
import { eventSnapshot, findEvent } from "../../kernel/vocabulary/event-records.ts";
import { settlementsIn } from "../../kernel/vocabulary/listing.ts";
import { fullName } from "../../kernel/vocabulary/names.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import type { World } from "./world.ts";

const death = z
  .object({
    id: id.describe("The person."),
    name: z.string(),
    age: z.int(),
    visitor: z.boolean(),
    tick: z.int(),
    when: z.string(),
    cause_id: z.string().describe("`old_age`, or the id of an ailment, of a kind of beast or of a need's fatal cause."),
    is_untimely: z.boolean().describe("Whether it was of anything but age."),
    event: id.optional().describe("That tells of it."),
    text: z.string().optional(),
    leads_back_to: z
      .object({
        kind_id: z.enum(FORETELLINGS),
        name: z.string().describe("The same in words, to stand within a sentence."),
        event: id.describe("The omen, the order, the choice or the warning. It may be forgotten."),
        text: z.string().optional().describe("That event's, while it is remembered."),
        chain: z.array(id).describe("From the death to that event. Each is a cause of the one before it."),
      })
      .optional()
      .describe("Nil for a death of age, and for one from a save that did not keep it."),
  })
  .meta({ title: "Death" });

function snapshotOf(world: World, person: PersonId, { tick, cause, foretold }: Death): z.output<typeof death> {
  const told = world.annals.lifeOf(person).findLast(({ kind }) => kind === "person.died");
  const root = foretold?.chain.at(-1);
  const rootEvent = root === undefined ? undefined : findEvent(world, root);
  return {
    id: person,
    name: fullName(world, person),
    age: ageOf(world, person),
    visitor: world.people.isVisitor(person),
    tick,
    when: whenOf(world.catalog, tick),
    cause_id: cause,
    is_untimely: cause !== OLD_AGE,
    event: told?.id,
    text: told && eventSnapshot(world, told).text,
    leads_back_to:
      foretold && root !== undefined
        ? {
            kind_id: foretold.by,
            name: textOf(say(world.catalog, `foretold.${foretold.by}`)),
            event: root,
            text: rootEvent && eventSnapshot(world, rootEvent).text,
            chain: [...foretold.chain],
          }
        : undefined,
  };
}

export const deathsQuery = defineQuery({
  name: "deaths.list",
  since: 1,
  description:
    "Those who have died, newest first, with the omen, order, choice or warning that each death leads back to.",
  example: `for _, death in ipairs(query.deaths.list({ untimely = true }).items) do\n  print(death.name, death.cause_id, death.leads_back_to and death.leads_back_to.text)\nend`,
  arguments: z.strictObject({
    ...scope,
    untimely: z.boolean().optional().describe("Only the untimely, or only the rest."),
    person: id.optional().describe("Only this one, in whatever settlement."),
    ...paging,
  }),
  result: pageSchema(death),
  run(world: World, given) {
    const settlements = settlementsIn(world, given.settlement);
    const dead = world.people
      .gone()
      .filter((person) =>
        given.person === undefined ? settlements.includes(world.people.settlement(person)) : person === given.person,
      )
      .flatMap((person) => {
        const record = world.people.death(person);
        return record && record.cause !== EMIGRATED && given.untimely !== (record.cause === OLD_AGE)
          ? { person, record }
          : [];
      })
      .sort((first, second) => second.record.tick - first.record.tick);
    return page(dead, given, ({ person, record }) => snapshotOf(world, person, record));
  },
});
