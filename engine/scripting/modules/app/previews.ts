// steading.app: looking at a new world and its founders before it is begun.
import { z } from "zod";
import { sentence } from "../../../api/phrases.ts";
import { LONGEST_NAME } from "../../../core/names.ts";
import { Refusal } from "../../../core/refusal.ts";
import { scenarioMeant, USUAL_SCENARIO } from "../../../game/genesis.ts";
import { asFounders, type Preview, previewOf } from "../../../game/preview.ts";
import {
  founder,
  LEAST_GENERATION,
  MOST_FOUNDER_TRAITS,
  MOST_FOUNDERS,
  OLDEST_FOUNDER,
} from "../../../kernel/content/founders.ts";
import { ageOfMajority } from "../../../kernel/content/founder-ties.ts";
import { areOpposed } from "../../../kernel/content/lookups.ts";
import { FEATURES, STATS } from "../../../kernel/content/terms.ts";
import { familyName, fullName, givenName, settlementName } from "../../../kernel/vocabulary/names.ts";
import { endowmentShape, endowmentsOf } from "../../../systems/endowments/queries.ts";
import { isLearned } from "../../../systems/memory/tendencies.ts";
import { chosenFounders, defineFunction, withAppPermission } from "../definition.ts";

const choice = z.object({ id: z.string(), name: z.string() });
const spot = { x: z.int(), y: z.int() };

function sourcesIn({ world: { catalog, sources, places, settlements } }: Preview) {
  const all = sources.in(settlements.players().id);
  return catalog.sources.all.flatMap(({ id, name, color }) => {
    const spots = all
      .filter((source) => sources.kind(source).id === id)
      .map((source) => ({ ...places.position(source) }));
    return spots.length > 0 ? { id, name, color, spots } : [];
  });
}

export const previewFunctions = [
  defineFunction({
    ...withAppPermission,
    name: "app.preview_world",
    effect: "reads",
    description:
      "The settlement that `app.new_world` would begin with, before any package's rules have run. No world need be open. " +
      "It has either a `problem` or everything else.",
    example: `local preview = app.preview_world({ scenario = "hamlet", seed = 7 })\nprint(preview.problem or preview.founders[1].given)`,
    parameters: {
      world: z
        .strictObject({
          scenario: z.string().default(USUAL_SCENARIO),
          seed: z.int().default(1),
          population: z.int().optional(),
          founders: chosenFounders,
        })
        .describe("As for `app.new_world`."),
    },
    returns: z
      .object({
        problem: z.string().describe("Why there can be no such world."),
        id: z.int().describe("For the `preview` of `ui.map` and `ui.portrait`, in the same view."),
        settlement: z.object({ name: z.string(), ...spot }),
        population: z.int(),
        founders: z
          .array(founder)
          .describe(
            "Those asked for, then other households up to about 24 people. Every field but `seed` is filled in.",
          ),
        people: z
          .array(z.object({ id: z.int(), name: z.string(), given: z.string(), family: z.string() }))
          .describe("For each founder: the `person` for `ui.portrait`, and their names as the language spells them."),
        sources: z.array(choice.extend({ color: z.string(), spots: z.array(z.object(spot)) })),
        endowments: z.array(endowmentShape).describe("As `query.land.endowments` gives them."),
      })
      .partial(),
    run({ environment }, { world: genesis }) {
      const { catalog, language } = environment.application;
      const preview = previewOf(catalog, { ...genesis, scenario: scenarioMeant(catalog, genesis.scenario) });
      if (preview instanceof Refusal)
        return { problem: preview.message.replace(/.+/g, (line) => language.retell(line)) };
      const { id, world, population, people } = preview;
      const home = world.settlements.players();
      return {
        id,
        settlement: { name: settlementName(world, home), x: home.x, y: home.y },
        population,
        founders: asFounders(preview),
        people: people.map((person) => ({
          id: person,
          name: fullName(world, person),
          given: givenName(world, person),
          family: familyName(world, person),
        })),
        sources: sourcesIn(preview),
        endowments: endowmentsOf(world, home.id),
      };
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.founder_choices",
    effect: "reads",
    description: "What a founder can be given, in words, and the limits.",
    example: `for _, trait in ipairs(app.founder_choices().traits) do\n  print(trait.name)\nend`,
    parameters: {},
    returns: z.object({
      professions: z.array(choice),
      traits: z.array(
        choice.extend({
          description: z.string(),
          is_learned: z.boolean().describe("People come by it in life, and nobody is born with it."),
          opposites: z.array(z.string()),
        }),
      ),
      stats: z.array(choice),
      features: z.array(z.enum(FEATURES)),
      most_founders: z.int(),
      most_traits: z.int(),
      longest_name: z.int(),
      ages: z.object({
        grown: z.int().describe("The least for a partner, and for the eldest of a household."),
        generation: z.int().describe("The least between a parent and their child."),
        oldest: z.int(),
      }),
    }),
    run: ({
      environment: {
        application: { catalog },
      },
    }) => ({
      professions: catalog.professions.all.map(({ id, name }) => ({ id, name })),
      traits: catalog.traits.all.map((trait) => ({
        id: trait.id,
        name: trait.name,
        description: trait.description,
        is_learned: isLearned(trait),
        opposites: catalog.traits.all.filter((other) => areOpposed(trait, other)).map(({ id }) => id),
      })),
      stats: STATS.map((id) => ({ id, name: sentence(catalog, `stat.${id}`) })),
      features: FEATURES,
      most_founders: MOST_FOUNDERS,
      most_traits: MOST_FOUNDER_TRAITS,
      longest_name: LONGEST_NAME,
      ages: { grown: ageOfMajority(catalog), generation: LEAST_GENERATION, oldest: OLDEST_FOUNDER },
    }),
  }),
];
