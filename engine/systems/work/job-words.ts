// Jobs, and what holds them up, in words.
import { inSentence, sentence } from "../../api/phrases.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { mention, wareName } from "../../kernel/vocabulary/names.ts";
import type { Blocker } from "./blockers.ts";
import type { Job } from "./work.ts";
import type { World } from "./world.ts";

export function jobTitle(world: World, job: Job): string {
  const recipe = world.catalog.recipes.find(job.recipe);
  const values = {
    place: mention(world, job.building),
    subject: mention(world, job.subject),
    good: wareName(world, job.ware),
    recipe: recipe?.name ?? "",
  };
  return sentence(world.catalog, job.kind === "craft" && !recipe ? "job.craft.idle" : `job.${job.kind}`, values);
}

/** A kind of building that makes it, or that its sources need. */
function remedyFor({ catalog }: World, ware: Ware): BuildingKind | undefined {
  const required = catalog.sources.all.flatMap(
    ({ good, requires }) => (ware.has(catalog.goods.get(good)) && requires) || [],
  );
  const makes = (kind: BuildingKind) =>
    catalog.holdings[kind.index].finished.all.some((bin) => bin.role === "output" && bin.ware.overlaps(ware));
  return catalog.buildings.all.find(
    (kind) => kind.is_buildable && (makes(kind) || kind.provides.some((means) => required.includes(means))),
  );
}

export function blockerText(world: World, { cause, ware, trade = "" }: Blocker): string {
  const remedy = ware && remedyFor(world, ware);
  const detail = cause === "nothing" && remedy ? ".building" : ware ? ".ware" : "";
  return sentence(world.catalog, `blocked.${cause}${detail}`, {
    good: inSentence(world.catalog, ware?.name),
    trade: inSentence(world.catalog, world.catalog.trades.find(trade)?.name),
    building: inSentence(world.catalog, remedy?.name),
  });
}
