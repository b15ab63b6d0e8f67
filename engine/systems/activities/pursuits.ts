// Each activity with all that it names looked up beforehand, since it is weighed at every decision.
import type { Need } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { type Question, questionsIn } from "../stories/conditions.ts";
import type { Activity } from "./kinds.ts";
import type { World } from "./world.ts";

export interface Pursuit {
  readonly activity: Activity;
  readonly need: Need | undefined;
  readonly hasRest: boolean;
  readonly questions: readonly Question[];
  readonly uses: readonly { readonly ware: Ware; readonly amount: number }[];
}

const byCatalog = new WeakMap<World["catalog"], readonly Pursuit[]>();

export function pursuitOf(world: World, activity: Activity): Pursuit {
  const { needs, wares } = world.catalog;
  return {
    activity,
    need: activity.serves === undefined ? undefined : needs.get(activity.serves),
    hasRest: activity.rests_hours > 0,
    questions: activity.when ? questionsIn(world, activity.when) : [],
    uses: Object.entries(activity.uses).map(([id, amount]) => ({ ware: wares.get(id), amount })),
  };
}

/** In the order of the content. */
export function pursuitsIn(world: World): readonly Pursuit[] {
  const { catalog } = world;
  const known = byCatalog.get(catalog);
  if (known) return known;
  const pursuits = catalog.activities.all.map((activity) => pursuitOf(world, activity));
  byCatalog.set(catalog, pursuits);
  return pursuits;
}
