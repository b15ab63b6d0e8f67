// What the content's outfits put on a person. It follows from who they are, and is no fact of the world's.
import type { PersonId } from "../core/ids.ts";
import { fractionOf, mix, purpose } from "../core/random.ts";
import type { World } from "../game/world.ts";
import { type Layer, LAYERS } from "../kernel/content/art-schema.ts";
import type { Outfit } from "../kernel/content/kinds.ts";
import { isOldEnoughToWork } from "../kernel/people/ages.ts";
import type { Worn } from "./shapes.ts";

function fits(world: World, person: PersonId, { when }: Outfit, seasons: readonly string[]): boolean {
  const { people } = world;
  const { professions, life_stages, is_woman } = when;
  return (
    (!professions || (isOldEnoughToWork(world, person) && professions.includes(people.profession(person).id))) &&
    (life_stages?.includes(people.stage(person).id) ?? true) &&
    (when.seasons?.some((season) => seasons.includes(season)) ?? true) &&
    (is_woman === undefined || is_woman === people.isWoman(person))
  );
}

/** The season's id and its look, either of which content may name. */
export function seasonsOf({ sky, agenda }: World): string[] {
  const { season } = sky.at(agenda.tick);
  return [season.id, season.look];
}

export function wornBy(world: World, person: PersonId): Worn {
  const seasons = seasonsOf(world);
  const layers: Partial<Record<Layer, string>> = {};
  let colors: Worn["colors"] = {};
  let isBareheaded = false;
  for (const outfit of world.catalog.outfits.all) {
    if (!fits(world, person, outfit, seasons)) continue;
    // By its id and not its index, so that another pack's outfits leave it on the same people.
    const roll = mix(mix(world.seed, person), purpose(outfit.id));
    if (fractionOf(roll) >= outfit.share) continue;
    const among = (items: readonly string[] | undefined, use: number) =>
      items?.at(Math.floor(fractionOf(mix(roll, use)) * items.length));
    LAYERS.forEach((layer, use) => {
      if (outfit[layer]) layers[layer] = among(outfit[layer], use);
    });
    if (outfit.hat) isBareheaded = outfit.hat.length === 0;
    // These go by the person's own record, so that the fair stay the fair ones in any outfit.
    const { skin, hair } = world.people.features(person);
    const byFeature = (items: readonly string[] | undefined, feature: number) =>
      items?.at(Math.floor((feature / 256) * items.length));
    colors = {
      clothes: among(outfit.colors, LAYERS.length) ?? colors.clothes,
      hair: byFeature(outfit.hair_colors, hair) ?? colors.hair,
      skin: byFeature(outfit.skin_colors, skin) ?? colors.skin,
    };
  }
  const worn = { layers, colors, seasons, isBareheaded };
  return { ...worn, key: JSON.stringify(worn) };
}
