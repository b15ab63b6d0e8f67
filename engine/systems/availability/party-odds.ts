// The risk in an expedition: what may befall it on the way, and the fight that it goes for.
import type { PersonId } from "../../core/ids.ts";
import { durationOf, type Path } from "../../core/path.ts";
import { hours } from "../../core/time.ts";
import { USUAL_PACE } from "../../kernel/people/plan.ts";
import { isHomeGround } from "../../kernel/travel/afield.ts";
import { paceOnFoot } from "../combat/abilities.ts";
import { oddsOfFight, type Terms } from "../combat/odds.ts";
import type { Venture } from "../expeditions/destinations.ts";
import { nextToFetch } from "../expeditions/outfitting.ts";
import { anyOf, type Odds, SAFE, withChance } from "../health/risk.ts";
import { believedAbout, oddsOnTheWay } from "../stories/odds.ts";
import { isGame } from "../wilds/fields.ts";
import type { Species } from "../wilds/kinds.ts";
import { samplesAlong } from "../wilds/trails.ts";
import type { World } from "./world.ts";

type Undertaking = Venture & { readonly quarry?: string };

/** Hunters with no quarry go for what will not fight back, and for the rest only when they find none of that. */
function oddsOfHunting(world: World, people: readonly PersonId[], venture: Undertaking, terms: Terms): Odds {
  const { beasts, tuning } = world.catalog;
  const { finds_quarry, finds_no_shy_game } = tuning.availability.forecast;
  const countOf = (species: Species) => believedAbout(world, venture, species) ?? 1;
  const named = beasts.find(venture.quarry ?? "");
  const about = (named ? [named] : beasts.all.filter((species) => isGame(world, species))).filter(countOf);
  const quarry = about.find(({ temper }) => temper !== "shy");
  if (!quarry) return SAFE;
  const count = quarry.temper === "fierce" ? Math.min(countOf(quarry), tuning.combat.beasts.largest_pack) : 1;
  const chance = finds_quarry * (about.some(({ temper }) => temper === "shy") ? finds_no_shy_game : 1);
  return withChance(chance, oddsOfFight(world, people, quarry, count, terms));
}

function oddsOfClearing(world: World, people: readonly PersonId[], venture: Venture, terms: Terms): Odds {
  const den = world.regions.site(venture.target)?.kind;
  const { largest_pack } = world.catalog.tuning.combat.beasts;
  return anyOf(
    world.catalog.beasts.all
      .filter((species) => den !== undefined && species.den === den)
      .flatMap((species) => {
        const count = Math.max(1, believedAbout(world, venture, species) ?? 1);
        const together = species.temper === "fierce" ? Math.min(count, largest_pack) : 1;
        return new Array<Odds>(Math.ceil(count / together)).fill(oddsOfFight(world, people, species, together, terms));
      }),
  );
}

/** By what the settlement knows, with the arms that they would fetch. The first of `people` leads. */
export function oddsOfExpedition(world: World, people: readonly PersonId[], venture: Undertaking, path: Path): Odds {
  const home = world.people.settlement(people[0]);
  const armed = (person: PersonId) => nextToFetch(world, person, venture)?.gear?.equips?.weapon;
  const samples = samplesAlong(path);
  const points = samples.filter((point) => !isHomeGround(world, home, point));
  const pace = Math.min(...people.map((person) => paceOnFoot(world, person))) / USUAL_PACE;
  const walk = (2 * durationOf(path) * points.length) / Math.max(1, samples.length) / pace;
  // Hunters go to and fro where they were bound, so that spot counts as so much more of the way.
  const roaming =
    venture.aim === "hunt" && points.length > 0
      ? hours(world.catalog.tuning.availability.forecast.hours_at_destination)
      : 0;
  points.push(...new Array<Venture>(roaming && Math.ceil((points.length * roaming) / Math.max(1, walk))).fill(venture));
  const ticks = walk + roaming;
  const explored = venture.aim === "scout" && world.regions.isSite(venture.target) ? venture : undefined;
  const terms = { armed, isFirstBlowTheirs: true };
  return anyOf([
    oddsOnTheWay(world, people, { points, ticks, explored }, { armed }),
    venture.aim === "hunt" ? oddsOfHunting(world, people, venture, terms) : SAFE,
    venture.aim === "clear" ? oddsOfClearing(world, people, venture, terms) : SAFE,
  ]);
}
