// What scales the figures of a person, a building or a settlement, and commands to try a modifier out.
import { z } from "zod";
import { defineCommand, defineQuery } from "../../api/definition.ts";
import { id, page, pageSchema, paging, rounded } from "../../api/paging.ts";
import { capitalised } from "../../api/phrases.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { World } from "../mind/world.ts";
import { type Figure, figureNamed, figures, type Modifier, MOST_FACTOR } from "../modifiers/figure.ts";
import { isNamed, PARTS } from "../modifiers/modifiers.ts";
import { canBearModifiers, kindOfHolder, modify, unmodify } from "../modifiers/modifying.ts";
import { figureInWords, reasonOf } from "../vocabulary/modifier-words.ts";
import { impossible, notFound, outOfRange, unknown } from "../vocabulary/rejections.ts";
import { whenOf } from "../vocabulary/times.ts";

/** What `dev.modify` gives as the package. */
const DEVELOPMENT = "dev";
const MOST_DAYS = 10_000;

const holder = id.describe("A living person, a building or a settlement.");
const modifierId = z.string().min(1).max(100);

const modifierSchema = z
  .object({
    id: z.string().describe("The game's own are such as `trait.diligent`, `wounds` and `weather.rain`."),
    package: z.string().optional().describe("The package that put it on. Nil for the game's own."),
    figure: z.string().describe("Such as `work_pace` or `need.hunger`."),
    figure_name: z.string(),
    factor: z.number(),
    total: z.number().describe("The product of all the holder's modifiers of this figure, within the figure's bounds."),
    helps: z.boolean().optional().describe("Nil if neither more nor less of the figure is better."),
    because: z.string(),
    event: id.optional().describe("What it goes back to."),
    ends_at: z.int().optional().describe("A tick."),
    ends: z.string().optional().describe("The same, in words."),
  })
  .meta({ title: "Modifier" });

type Listed = [figure: Figure, modifier: Modifier, total: number];

function snapshot(world: World, [figure, modifier, total]: Listed): z.output<typeof modifierSchema> {
  const { id: figureId, better } = figure.definition;
  const { subject, about, factor, endsAt } = modifier;
  return {
    id: about ? `${modifier.id}.${about.id}` : modifier.id,
    package: modifier.package,
    figure: subject === undefined ? figureId : `${figureId}.${subject}`,
    figure_name: figureInWords(world, figure, subject),
    factor: rounded(factor),
    total: rounded(total),
    helps: better && factor !== 1 ? factor > 1 === (better === "higher") : undefined,
    because: capitalised(reasonOf(world, modifier)),
    event: modifier.event,
    ends_at: endsAt,
    ends: endsAt === undefined ? undefined : whenOf(world.catalog, endsAt),
  };
}

function modifiersOf(world: World, on: number): Listed[] {
  if (!canBearModifiers(world, on)) return [];
  const kind = kindOfHolder(world, on);
  return [...figures.in(world).values()].flatMap((figure) => {
    const { of, concerns } = figure.definition;
    if (kind !== "settlement" && (kind !== of || concerns?.(world, on) === false)) return [];
    const modifiers = world.settlements.has(on) ? figure.modifiersIn(world, on) : figure.modifiersOn(world, on);
    return modifiers.map((modifier): Listed => [figure, modifier, figure.productOf(modifiers, modifier.subject)]);
  });
}

export const modifierQueries = [
  defineQuery({
    name: "modifiers.list",
    since: 1,
    description:
      "Everything that scales a figure of a person, a building or a settlement: traits, feelings, wounds, weather, civic " +
      "events and packages. A settlement's hold for all that is in it, and are in their lists too. Factors multiply.",
    example: `local person = query.people.list({}).items[1]
for _, modifier in ipairs(query.modifiers.list({ on = person.id }).items) do
  print(modifier.figure_name, modifier.factor, modifier.because)
end`,
    arguments: z.strictObject({ on: holder, ...paging }),
    result: pageSchema(modifierSchema),
    run: (world: World, given) => page(modifiersOf(world, given.on), given, (listed) => snapshot(world, listed)),
  }),
  defineQuery({
    name: "modifiers.figures",
    since: 1,
    description: "The figures that a modifier can scale.",
    example: `for _, figure in ipairs(query.modifiers.figures({}).items) do\n  print(figure.id, figure.of, figure.description)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(
      z
        .object({
          id: figures.nameSchema,
          of: z
            .enum(["person", "building", "settlement"])
            .describe("Whose figure it is. A settlement can hold a modifier of any."),
          description: z.string(),
          subjects: z
            .array(z.string())
            .optional()
            .describe("If it has any, a modifier names one, as in `need.hunger`."),
        })
        .meta({ title: "Figure" }),
    ),
    run: (world: World, given) =>
      page([...figures.in(world).values()], given, ({ definition: { id, of, description, subjects } }) => ({
        id,
        of,
        description,
        subjects: subjects?.(world.catalog).map((subject) => subject.id),
      })),
  }),
];

export const modifierCommands = [
  defineCommand({
    name: "dev.modify",
    since: 1,
    description: `Scales a figure for a person, a building or a settlement. The same \`id\` on the same holder replaces.  Its package is that of the rules, or else "${DEVELOPMENT}".`,
    example: `dev.modify({ id = "limp", on = query.people.list({}).items[1].id, figure = "walk_pace", factor = 0.5, days = 2 })`,
    arguments: z.strictObject({
      id: modifierId,
      on: holder,
      figure: z.string().describe("One that `query.modifiers.figures` gives."),
      factor: z.number().describe(`From 0 to ${MOST_FACTOR}. It is kept to three decimal places.`),
      days: z.number().optional().describe(`Up to ${MOST_DAYS}. With none, it lasts for good.`),
      because: z
        .string()
        .max(200)
        .default("modifier.arranged")
        .describe("The id of a text in the content. A missing one shows as its id."),
    }),
    result: z.object({ ends_at: z.int().optional() }),
    rejections: ["not_found", "out_of_range", "impossible"],
    prepare(world: World, { id, on, figure: name, factor, days, because }) {
      if (!canBearModifiers(world, on)) return notFound(world, "rejection.modifier.no_holder");
      const kind = kindOfHolder(world, on);
      const figure = figureNamed(world, name);
      if (!figure) {
        const ids = [...figures.in(world).values()].flatMap((each) => each.names(world.catalog));
        return unknown(world, "rejection.modifier.unknown_figure", name, { ids });
      }
      const { of } = figure.definition;
      if (kind !== "settlement" && kind !== of)
        return impossible(world, "rejection.modifier.wrong_holder", { name, of });

      if (factor < 0 || factor > MOST_FACTOR)
        return outOfRange(world, "rejection.modifier.factor", { most: MOST_FACTOR });
      if (days !== undefined && (days <= 0 || days > MOST_DAYS))
        return outOfRange(world, "rejection.modifier.days", { most: MOST_DAYS });
      const endsAt = days === undefined ? undefined : world.agenda.tick + Math.ceil(days * TICKS_PER_DAY);
      const modifier = {
        package: world.agency.package ?? DEVELOPMENT,
        id,
        figure: name,
        factor: Math.round(factor * PARTS),
        because,
        endsAt,
      };
      return { result: { ends_at: endsAt }, apply: () => modify(world, on, modifier) };
    },
  }),
  defineCommand({
    name: "dev.unmodify",
    since: 1,
    description: "Takes off a modifier that `modify` put on.",
    example: `local person = query.people.list({}).items[1].id
dev.modify({ id = "limp", on = person, figure = "walk_pace", factor = 0.5 })
dev.unmodify({ id = "limp", on = person })`,
    arguments: z.strictObject({ id: modifierId, on: holder }),
    result: z.object({}),
    rejections: ["not_found"],
    prepare(world: World, { id, on }) {
      const name = { package: world.agency.package ?? DEVELOPMENT, id };
      if (!canBearModifiers(world, on)) return notFound(world, "rejection.modifier.no_holder");
      if (!world.modifiers.on(on).some((modifier) => isNamed(modifier, name)))
        return notFound(world, "rejection.modifier.not_found", { name: id });
      return { result: {}, apply: () => unmodify(world, on, name) };
    },
  }),
];
