// A new world's first settlement, made only to be looked at. It is founded as the real one is, so the two agree.
import type { Catalog } from "../catalog/catalog.ts";
import type { PersonId } from "../core/ids.ts";
import { Refusal } from "../core/refusal.ts";
import type { Genesis } from "../kernel/base/beginnings.ts";
import type { Founder } from "../kernel/content/founders.ts";
import { tiesOf } from "../kernel/content/founder-ties.ts";
import { STATS } from "../kernel/content/terms.ts";
import { ageOf } from "../kernel/people/ages.ts";
import { orderOfMaking } from "../systems/founding/founders.ts";
import { foundersOf, populationsOf } from "../systems/founding/generate.ts";
import { withRules } from "../systems/rules/joining.ts";
import { Game } from "./game.ts";
import { checkGenesis } from "./genesis.ts";
import type { World } from "./world.ts";

const MOST_KEPT = 6;
/** Besides the founders that were asked for, households are listed until there are so many people. */
const USUALLY_LISTED = 24;

export type Previewed = Pick<Genesis, "scenario" | "seed" | "population" | "founders">;

export interface Preview {
  readonly id: number;
  readonly world: World;
  /** Of the whole world. */
  readonly population: number;
  /** Those that were asked for, in their order, and then others. */
  readonly people: readonly PersonId[];
}

const kept = new WeakMap<Catalog, Map<string, Preview | Refusal>>();
let lastId = 0;

function listed({ people, households, settlements }: World, founders: readonly Founder[]): PersonId[] {
  const home = settlements.players().id;
  const [residents, order] = [people.residentsOf(home), orderOfMaking(tiesOf(founders))];
  const list = founders.map((_, position) => residents[order.indexOf(position)]);
  for (const household of households.in(home)) {
    if (list.length < USUALLY_LISTED) list.push(...people.membersOf(household).filter((id) => !list.includes(id)));
  }
  return list;
}

/** Towns, later settlements and packages' rules all come after the first settlement, and are left out. */
function make(catalog: Catalog, genesis: Previewed): Preview | Refusal {
  try {
    checkGenesis(catalog, genesis);
    const scenario = catalog.scenarios.get(genesis.scenario);
    const populations = populationsOf(genesis, scenario);
    const { world } = Game.start(withRules(catalog, []), { ...genesis, population: populations[0], towns: 0 });
    const population = populations.reduce((sum, each) => sum + each);
    return { id: ++lastId, world, population, people: listed(world, foundersOf(genesis, scenario)) };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** The latest few are kept, since a view asks again at every refresh. */
export function previewOf(catalog: Catalog, genesis: Previewed): Preview | Refusal {
  const previews = kept.get(catalog) ?? new Map<string, Preview | Refusal>();
  kept.set(catalog, previews);
  const key = JSON.stringify(genesis);
  const preview = previews.get(key) ?? make(catalog, genesis);
  previews.delete(key);
  previews.set(key, preview);
  for (const old of [...previews.keys()].slice(0, -MOST_KEPT)) previews.delete(old);
  return preview;
}

export function previewedWorld(catalog: Catalog, id: number): World {
  for (const preview of kept.get(catalog)?.values() ?? [])
    if (!(preview instanceof Refusal) && preview.id === id) return preview.world;
  throw new Refusal(`there is no preview ${id}. Call app.preview_world in the view that shows it.`);
}

/** With everything given, so that the list makes the same people again. */
export function asFounders({ world, people: list }: Preview): Founder[] {
  const { people, kin } = world;
  const placeOf = (person: PersonId) => list.indexOf(person) + 1;
  const households = [...new Set(list.map((id) => people.household(id)))];
  return list.map((id) => ({
    ...people.name(id),
    age: ageOf(world, id),
    is_woman: people.isWoman(id),
    profession: people.profession(id).id,
    traits: people.traits(id).map((trait) => trait.id),
    stats: Object.fromEntries(STATS.map((stat) => [stat, people.stat(id, stat)])),
    household: households.indexOf(people.household(id)) + 1,
    partner: placeOf(kin.partner(id)) || undefined,
    parents: kin.parents(id).map(placeOf),
    features: people.features(id),
  }));
}
