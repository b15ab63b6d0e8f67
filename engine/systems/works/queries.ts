// Queries about large and great works.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, page, pageSchema, paging, rounded } from "../../api/paging.ts";
import { asSentence, textOf } from "../../api/phrases.ts";
import { stack } from "../../kernel/vocabulary/shapes.ts";
import { wordsFor } from "../../kernel/vocabulary/tales.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import type { Work } from "./kinds.ts";
import { suitsLand } from "./land.ts";
import { Means } from "./means.ts";
import { OBSTACLES, obstacleTo } from "./obstacles.ts";

import { stagesDone } from "./raising.ts";
import { allWorks, costFactorOf, type Placed, placedWorks, plotsOf } from "./standing.ts";
import { textOfWork } from "./texts.ts";
import { amountsIn, crowdingFactor, shutsAt, upkeepOf } from "./upkeep.ts";
import { effectShape, effectsOf, obstacleInWords, stacksOf } from "./words.ts";
import type { World } from "./world.ts";

/** In the order in which they are listed. */
const STATES = ["shut", "owing", "rising", "serving", "possible", "blocked"] as const;

const workShape = z
  .object({
    id: z.string(),
    building_id: z.string().describe("Its kind of building."),
    name: z.string(),
    icon: z.string(),
    description: z.string(),
    benefit: z.string(),
    effects: z.array(effectShape).describe("Throughout the settlement, while it serves."),
    is_great: z.boolean(),
    suits_land: z.boolean(),
    from_residents: z.int().describe("With fewer, nobody proposes it, and a great work cannot be begun."),
    state_id: z
      .enum(STATES)
      .describe("One that is `owing` still serves. One that is `shut` opens when it is paid for."),
    obstacle_id: z.enum(OBSTACLES).optional().describe("Why it is `blocked`."),
    obstacle: z.string().optional().describe("The same, as a sentence."),
    building: id.optional(),
    proposer: id.optional(),
    event: id.optional().describe("The latest in its story."),
    progress: fraction.describe("The share of its labour that is done."),
    stages: z.array(z.object({ name: z.string(), is_done: z.boolean() })),
    labour_hours: z.int().describe("What it costs, or would cost if it were begun with no proposal."),
    materials: z.array(stack),
    upkeep: z.array(stack).describe("Taken on the first day of each season."),
    owed: z.array(stack),
    shuts_at: z.int().optional().describe("The tick, if it is `owing`."),
    shuts: z.string().optional().describe("The same, in words."),
  })
  .meta({ title: "LargeWork" });
type WorkShape = z.output<typeof workShape>;

function stateOf({ buildings, works }: World, { building }: Placed): WorkShape["state_id"] {
  if (buildings.isSite(building)) return "rising";
  if (!buildings.isFinished(building)) return "shut";
  return works.of(building).arrears ? "owing" : "serving";
}

function shapeOf(world: World, work: Work, means: Means, placed?: Placed): WorkShape {
  const { catalog, buildings } = world;
  const kind = catalog.buildings.get(work.building);
  const obstacle = placed ? undefined : obstacleTo(world, work, means);
  const account = placed && world.works.of(placed.building);
  const state_id = placed ? stateOf(world, placed) : obstacle ? "blocked" : "possible";
  const factor = placed ? buildings.costFactor(placed.building) : costFactorOf(world, work, false);
  const shuts_at = state_id === "owing" && account?.arrears ? shutsAt(world, account.arrears.since) : undefined;
  const done = placed ? stagesDone(world, placed.building, work) : 0;
  return {
    id: work.id,
    building_id: kind.id,
    name: kind.name,
    icon: kind.icon,
    description: kind.description,
    benefit: wordsFor(world, textOfWork(work, "benefit")).text,
    effects: effectsOf(world, work.figures),
    is_great: work.is_great,
    suits_land: suitsLand(world, work.lands),
    from_residents: work.from_residents,
    state_id,
    obstacle_id: obstacle?.why,
    obstacle: obstacle && textOf(asSentence(obstacleInWords(world, work, obstacle))),
    building: placed?.building,
    proposer: account?.proposer,
    event: account?.arrears?.event ?? account?.event,
    progress: placed ? rounded(buildings.progress(placed.building)) : 0,
    stages: work.stages.map(({ name }, at) => ({ name, is_done: at < done })),
    labour_hours: Math.round(kind.labour_hours * factor),
    materials: stacksOf(amountsIn(world, kind.materials, factor)),
    upkeep: stacksOf(upkeepOf(world, work)),
    owed: stacksOf(amountsIn(world, account?.owed ?? {})),
    shuts_at,
    shuts: shuts_at === undefined ? undefined : whenOf(catalog, shuts_at),
  };
}

export const workQueries = [
  defineQuery({
    name: "works.list",
    since: 1,
    description:
      "The large and great works of the player's settlement: those that it has, the troubled first, and then the rest.",
    example: `for _, work in ipairs(query.works.list({}).items) do\n  print(work.name, work.state_id, work.obstacle or work.benefit)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(workShape),
    run(world: World, given) {
      const [means, placed] = [new Means(world), placedWorks(world)];
      const others = allWorks(world.catalog).filter((work) => !placed.some((each) => each.work === work));
      const shapes = [
        ...placed.map((each) => shapeOf(world, each.work, means, each)),
        ...others.map((work) => shapeOf(world, work, means)),
      ].sort((first, second) => STATES.indexOf(first.state_id) - STATES.indexOf(second.state_id));
      return page(shapes, given, (shape) => shape);
    },
  }),
  defineQuery({
    name: "works.get",
    since: 1,
    description: "The work that a building is, or is to be. Nil for any other building.",
    example: `local home = query.households.list({}).items[1].home\nprint(query.works.get({ building = home }) ~= nil)`,
    arguments: z.strictObject({ building: id }),
    result: workShape.optional(),
    run(world: World, { building }) {
      const placed = placedWorks(world).find((each) => each.building === building);
      return placed && shapeOf(world, placed.work, new Means(world), placed);
    },
  }),
  defineQuery({
    name: "works.plots",
    since: 1,
    description:
      "The room that the player's settlement has for large works. Nil if its planner builds them as it does the rest.",
    example: `local room = query.works.plots({})\nprint(room and room.plots - room.taken)`,
    arguments: z.strictObject({}),
    result: z
      .object({
        plots: z.int(),
        taken: z.int(),
        next_plot_at: z.int().describe("The number of residents that brings another."),
        upkeep_factor: z.number().describe("Above 1 while there are more works than plots."),
        proposals_at: z.int().describe("The tick from which people will next come with proposals."),
      })
      .meta({ title: "Plots" })
      .optional(),
    run(world: World) {
      const proposals_at = world.works.nextProposalsAt;
      if (proposals_at === undefined) return undefined;
      const { residents_for_each: each } = world.catalog.tuning.works.plots;
      const residents = world.people.residentsOf(world.settlements.players().id).length;
      const next_plot_at = (Math.floor(residents / each) + 1) * each;
      return { ...plotsOf(world), next_plot_at, upkeep_factor: crowdingFactor(world), proposals_at };
    },
  }),
];
