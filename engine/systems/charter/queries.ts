// The query about the charter.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, rounded } from "../../api/paging.ts";
import { type Part, say } from "../../api/phrases.ts";
import { fullName, mention } from "../../kernel/vocabulary/names.ts";
import { line, stack } from "../../kernel/vocabulary/shapes.ts";
import { wordsFor } from "../../kernel/vocabulary/tales.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { Means } from "../works/means.ts";
import { amountsIn } from "../works/upkeep.ts";
import { effectShape, effectsOf, stacksOf } from "../works/words.ts";
import { Adviser, stepShape } from "./advice.ts";
import type { Moment } from "./charter.ts";
import { type Pledged, pledgesOf, stageInHand } from "./course.ts";
import { type CharterStage, type Goal, MEASURES } from "./kinds.ts";
import { countOf } from "./measures.ts";
import { textOfGoal, textOfStage } from "./texts.ts";
import type { World } from "./world.ts";

const momentShape = z.object({ tick: z.int(), when: z.string(), event: id }).meta({ title: "Moment" });

const goalShape = z
  .object({
    id: z.string(),
    name: z.string(),
    icon: z.string(),
    asks: line,
    drawn_id: z.enum(["always", "land", "hope"]),
    person: id.optional().describe("Whose hope it is."),
    person_name: z.string().optional(),
    stage_id: z.string().optional().describe("Nil for a hope that is not written into the charter."),
    measure_id: z.enum(MEASURES),
    count: z.int(),
    amount: z.int().describe("What `count` must reach."),
    progress: fraction.describe("From 0 to 1. A site counts by how far it is built."),
    is_met: z.boolean().describe("What is met stays met."),
    met: momentShape.optional(),
    steps: z.array(stepShape).describe("What would advance it, the most pressing first."),
  })
  .meta({ title: "Goal" });
type GoalShape = z.output<typeof goalShape>;

const stageShape = z
  .object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    state_id: z.enum(["done", "open", "ahead"]),
    done: momentShape.optional(),
    goals: z.array(goalShape),
    reward: z.object({
      text: z.string(),
      effects: z.array(effectShape),
      goods: z.array(stack),
      coins: z.int(),
      plots: z.int(),
    }),
  })
  .meta({ title: "CharterStage" });

function momentOf({ catalog }: World, moment: Moment | undefined): z.output<typeof momentShape> | undefined {
  return moment && { tick: moment.at, when: whenOf(catalog, moment.at), event: moment.event };
}

export function askedBy({ catalog }: World, goal: Goal): Part[] {
  return say(catalog, textOfGoal(goal, "says"), { amount: goal.amount });
}

function partBuilt({ buildings, settlements }: World, goal: Goal): number {
  const sites = buildings
    .sitesIn(settlements.players().id)
    .filter((site) => goal.buildings.includes(buildings.kind(site).id));
  return goal.measure === "buildings" ? sites.reduce((sum, site) => sum + buildings.progress(site), 0) : 0;
}

function goalOf(world: World, { pledge, goal }: Pledged, adviser: Adviser): GoalShape {
  const { person, met } = pledge;
  const count = met ? goal.amount : Math.min(goal.amount, countOf(world, goal, pledge));
  const asked = askedBy(world, goal);
  const hoping = person !== undefined && world.people.isAlive(person) ? "charter.asks.hope" : "charter.asks.hoped";
  return {
    id: goal.id,
    name: goal.name,
    icon: goal.icon,
    asks: wordsFor(world, person === undefined ? "charter.asks" : hoping, { asked, a: mention(world, person ?? 0) }),
    drawn_id: goal.drawn,
    person,
    person_name: person === undefined ? undefined : fullName(world, person),
    stage_id: pledge.stage,
    measure_id: goal.measure,
    count,
    amount: goal.amount,
    progress: rounded(Math.min(1, (count + partBuilt(world, goal)) / goal.amount)),
    is_met: met !== undefined,
    met: momentOf(world, met),
    steps: count < goal.amount ? adviser.stepsFor(goal, goal.amount - count) : [],
  };
}

function stageOf(world: World, stage: CharterStage, goals: GoalShape[]): z.output<typeof stageShape> {
  const { id, name, description, reward } = stage;
  const done = momentOf(world, world.charter.doneAt(id));
  return {
    id,
    name,
    description,
    state_id: done ? "done" : stage === stageInHand(world) ? "open" : "ahead",
    done,
    goals: goals.filter(({ stage_id }) => stage_id === id),
    reward: {
      text: wordsFor(world, textOfStage(stage, "reward")).text,
      effects: effectsOf(world, reward.figures),
      goods: stacksOf(amountsIn(world, reward.goods)),
      coins: reward.coins,
      plots: reward.plots,
    },
  };
}

function nextGoal(world: World): GoalShape | undefined {
  const stage = stageInHand(world);
  const open = stage ? pledgesOf(world).filter(({ pledge }) => pledge.stage === stage.id && !pledge.met) : [];
  const shareOf = ({ pledge, goal }: Pledged) => (countOf(world, goal, pledge) + partBuilt(world, goal)) / goal.amount;
  const nearest = open.toSorted((first, second) => shareOf(second) - shareOf(first)).at(0);
  return nearest && goalOf(world, nearest, new Adviser(world, new Means(world)));
}

export const charterQueries = [
  defineQuery({
    name: "charter.get",
    since: 1,
    description: "The player's charter: its stages, their goals and what would advance each, and the founders' hopes.",
    example: `for _, stage in ipairs(query.charter.get({}).stages) do\n  for _, goal in ipairs(stage.goals) do\n    print(stage.name, goal.name, goal.count, goal.amount)\n  end\nend`,
    arguments: z.strictObject({}),
    result: z
      .object({
        is_signed: z.boolean().describe("If not, it has no stages, and `charter.take_up` draws one up."),
        signed: momentShape.optional(),
        is_fulfilled: z.boolean(),
        fulfilled: momentShape.optional(),
        stage_id: z.string().optional().describe("The stage in hand."),
        stages: z.array(stageShape),
        hopes: z.array(goalShape).describe("One for each who signed it. Some are among the stages' goals too."),
      })
      .meta({ title: "Charter" }),
    run(world: World) {
      const { signed, fulfilled } = world.charter;
      const adviser = new Adviser(world, new Means(world));
      const goals = pledgesOf(world).map((pledged) => goalOf(world, pledged, adviser));
      return {
        is_signed: signed !== undefined,
        signed: momentOf(world, signed),
        is_fulfilled: fulfilled !== undefined,
        fulfilled: momentOf(world, fulfilled),
        stage_id: stageInHand(world)?.id,
        stages: signed ? world.catalog.charter_stages.all.map((stage) => stageOf(world, stage, goals)) : [],
        hopes: goals.filter(({ person }) => person !== undefined),
      };
    },
  }),
  defineQuery({
    name: "charter.next",
    since: 1,
    description: "Of the stage in hand, the unmet goal that has come furthest. Nil if there is none.",
    example: `local goal = query.charter.next({})\nprint(goal and goal.name)`,
    arguments: z.strictObject({}),
    result: goalShape.optional(),
    run: nextGoal,
  }),
];
