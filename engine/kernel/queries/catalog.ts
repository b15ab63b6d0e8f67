// Queries about the loaded content.
import { z } from "zod";
import { checkArguments } from "../../api/arguments.ts";
import { defineQuery } from "../../api/definition.ts";
import { page, pageSchema, paging } from "../../api/paging.ts";
import { CONTENT_KINDS } from "../../catalog/content-schema.ts";
import type { Plain } from "../../core/plain.ts";
import { daysInYear } from "../content/calendar.ts";
import type { World } from "../mind/world.ts";
import { properName } from "../vocabulary/hooks.ts";

const definition = z
  .object({ id: z.string(), name: z.string().describe("Its id, for the kinds that have no name.") })
  .catchall(z.custom<Plain>())
  .meta({ title: "Definition", description: "With every field that its content schema gives it." });

/** The reference lists them. */
const kindName = z.string().meta({ namesFrom: CONTENT_KINDS });

type Entry = { readonly id: string; readonly index: number };

function snapshotOf(world: World, kind: string, entry: Entry): z.output<typeof definition> {
  // A name that worlds store, such as a town's, is not translated where it stands.
  const spelled = "name" in entry ? properName.first(world, kind, entry.id) : undefined;
  // An index means nothing outside this catalog.
  return { name: entry.id, ...structuredClone(entry), ...(spelled && { name: spelled }), index: undefined };
}

function definitionsOf({ catalog }: World, kind: string) {
  return catalog[checkArguments(z.object({ kind: z.enum(catalog.kinds) }), { kind }).kind];
}

export const catalogQueries = [
  defineQuery({
    name: "catalog.calendar",
    since: 1,
    description: "How the content counts its years. Unlike the clock, it does not change as time passes.",
    example: `print(query.catalog.calendar({}).first_year)`,
    arguments: z.strictObject({}),
    result: z.object({ first_year: z.int(), days_in_year: z.int() }),
    run: ({ catalog }: World) => ({ first_year: catalog.tuning.first_year, days_in_year: daysInYear(catalog) }),
  }),
  defineQuery({
    name: "catalog.list",
    since: 1,
    description: "The loaded definitions of one kind.",
    example: `for _, need in ipairs(query.catalog.list({ kind = "needs" }).items) do\n  print(need.id, need.name)\nend`,
    arguments: z.strictObject({ kind: kindName, ...paging }),
    result: pageSchema(definition),
    run: (world: World, given) =>
      page<Entry, z.output<typeof definition>>(definitionsOf(world, given.kind).all, given, (entry) =>
        snapshotOf(world, given.kind, entry),
      ),
  }),
  defineQuery({
    name: "catalog.get",
    since: 1,
    description: "One definition, or nil if there is none.",
    example: `print(query.catalog.get({ kind = "goods", id = "wood" }).mass)`,
    arguments: z.strictObject({ kind: kindName, id: z.string() }),
    result: definition.optional(),
    run(world: World, { kind, id }) {
      const entry = definitionsOf(world, kind).find(id);
      return entry && snapshotOf(world, kind, entry);
    },
  }),
];
