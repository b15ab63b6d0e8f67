// What a work costs, takes and does, as queries and choices give it.
import { z } from "zod";
import { listed, type Part, say, textOf } from "../../api/phrases.ts";
import { figureNamed } from "../../kernel/modifiers/figure.ts";
import { figureInWords } from "../../kernel/vocabulary/modifier-words.ts";
import { wareName } from "../../kernel/vocabulary/names.ts";
import { type stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import type { Choice, Offer } from "../choices/choices.ts";
import type { Work } from "./kinds.ts";
import type { Obstacle } from "./obstacles.ts";
import { obstacleToOffer, workOffered } from "./proposals.ts";
import { costFactorOf } from "./standing.ts";
import { textOfWork } from "./texts.ts";
import { type Amounts, amountsIn, upkeepOf } from "./upkeep.ts";
import type { World } from "./world.ts";

export const effectShape = z
  .object({
    figure_id: z.string(),
    name: z.string(),
    factor: z.number(),
    helps: z.boolean().optional().describe("Nil if neither more nor less of the figure is better."),
  })
  .meta({ title: "FigureEffect" });

export function effectsOf(world: World, factors: Readonly<Record<string, number>>): z.output<typeof effectShape>[] {
  return Object.entries(factors).flatMap(([figure_id, factor]) => {
    const figure = figureNamed(world, figure_id);
    if (!figure) return [];
    const { id, better } = figure.definition;
    const name = figureInWords(world, figure, figure_id.slice(id.length + 1) || undefined);
    return { figure_id, name, factor, helps: better && factor > 1 === (better === "higher") };
  });
}

export function stacksOf(amounts: Amounts): z.output<typeof stack>[] {
  return amounts.map(({ ware, amount }) => stackOf(ware, amount));
}

export function obstacleInWords(world: World, work: Work, { why, ware }: Obstacle): Part[] {
  return say(world.catalog, `works.obstacle.${why}`, { good: wareName(world, ware?.id), amount: work.from_residents });
}

export function refusalOfOffer(world: World, choice: Choice, offer: Offer): Part[] | undefined {
  const work = workOffered(world, choice, offer);
  const obstacle = work && obstacleToOffer(world, work);
  return obstacle && obstacleInWords(world, work, obstacle);
}

/** At what it costs if the player backs it. */
export function stakesOfOffer(world: World, choice: Choice, offer: Offer): Part[] | undefined {
  const { catalog } = world;
  const work = workOffered(world, choice, offer);
  if (!work) return undefined;
  const [kind, factor] = [
    catalog.buildings.get(work.building),
    costFactorOf(world, work, choice.ending?.by !== "village"),
  ];
  const inWords = (amounts: Amounts) =>
    listed(
      catalog,
      stacksOf(amounts).map(({ text }) => ({ text })),
    );
  const upkeep = upkeepOf(world, work);
  return say(catalog, upkeep.length > 0 ? "works.stakes.kept" : "works.stakes", {
    benefit: textOf(say(catalog, textOfWork(work, "benefit"))),
    hours: Math.round(kind.labour_hours * factor),
    materials: inWords(amountsIn(world, kind.materials, factor)),
    upkeep: inWords(upkeep),
  });
}
