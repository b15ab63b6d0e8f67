// What a beast does about people: noticing them, closing with them, and giving up.
import { leastBy } from "../../core/extremes.ts";
import { clamp, distance, type Point, toward } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { minutes } from "../../core/time.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { isDown, positionOf } from "../../kernel/people/presence.ts";
import type { Beast } from "../wilds/beasts.ts";
import { speciesOf } from "../wilds/ecology.ts";
import { beastsNear } from "../wilds/entering.ts";
import { Fields } from "../wilds/fields.ts";
import { bolt, roam, rollsOfBeast, run, tileOfBeast, tilesAround } from "../wilds/roaming.ts";
import { chanceOfBeingHit } from "./abilities.ts";
import { endIfOver, setOn } from "./beast-fights.ts";
import { maul } from "./blows.ts";
import type { Fighter } from "./fights.ts";
import { warnOfBeasts } from "./sightings.ts";
import type { World } from "./world.ts";

const PROWLING = purpose("prowling");
const WARINESS = purpose("wariness");
/** In tiles. */
const DASH = 3;

/** A guard, or else whoever is nearest of those who stand. It leaves the fallen alone. */
function chooseFoe(world: World, beast: Beast): Fighter | undefined {
  const fight = world.fights.get(beast.event);
  const here = tileOfBeast(world, beast);
  const fields = new Fields(world, fight.settlement);
  const away = ({ person }: Fighter) => distance(here, positionOf(world, person));
  const isExposed = ({ person }: Fighter) => !isDown(world, person) && !world.whereabouts.isIndoors(person);
  const tuning = world.catalog.tuning.combat.beasts;
  const isWithinDaring = (fighter: Fighter) =>
    fight.isAmbush === true ||
    away(fighter) <= tuning.crowded_within ||
    fields.exposure(positionOf(world, fighter.person)) >= tuning.pursues_above_exposure;
  const rankOf = (fighter: Fighter) =>
    away(fighter) +
    (fighter.broke === NONE ? 0 : tuning.choice_of_foe.fleeing) -
    (world.parties.roleOf(fighter.person) === "guard" ? tuning.choice_of_foe.guard : 0) -
    (fighter.person === beast.foe ? tuning.choice_of_foe.present_foe : 0);
  const prey = world.fights
    .fightersIn(fight.id)
    .filter((fighter) => isExposed(fighter) && away(fighter) < tuning.loses_prey_beyond && isWithinDaring(fighter));
  return leastBy(prey, rankOf);
}

function giveUp(world: World, beast: Beast): void {
  bolt(
    world,
    beast,
    world.people.isAlive(beast.foe)
      ? positionOf(world, beast.foe)
      : world.settlements.get(world.fights.get(beast.event).settlement),
  );
  endIfOver(world, beast.event);
}

function fight(world: World, beast: Beast): void {
  const { tick } = world.agenda;
  const foe = chooseFoe(world, beast);
  const tuning = world.catalog.tuning.combat.beasts;
  const hasHadEnough =
    beast.health <= 1000 * speciesOf(world, beast).flees_below ||
    tick - world.fights.get(beast.event).beganAt > minutes(tuning.longest_fight_minutes);
  if (!foe || hasHadEnough) return giveUp(world, beast);
  const luck = rollsOfBeast(world, beast, PROWLING);
  const [here, there] = [tileOfBeast(world, beast), positionOf(world, foe.person)];
  const away = distance(here, there);
  const isRunning = foe.broke !== NONE || world.errands.current(foe.person)?.kind === "retreat";
  world.beasts.amend(beast.id, { foe: foe.person });
  if (away > tuning.reach) {
    const ticks = run(
      world,
      beast,
      tilesAround(toward(here, there, clamp(away - 1, 1, away > 4 * DASH ? 2 * DASH : DASH)), 2, luck),
    );
    if (ticks === 0 && luck.chance(tuning.gives_up_chance)) return giveUp(world, beast);
    return world.agenda.wakeAt("beast", beast.id, tick + Math.max(4, ticks));
  }
  run(world, beast, []);
  if (isRunning && luck.chance(tuning.gives_up_chance)) return giveUp(world, world.beasts.get(beast.id));
  world.beasts.amend(beast.id, { struckAt: tick });
  world.agenda.wakeAt("beast", beast.id, tick + tuning.ticks_between_blows + luck.between(-4, 4));
  if (luck.chance(chanceOfBeingHit(world, foe.person))) maul(world, beast, foe.person);
}

/** The beast's wake-up. */
export function wakeBeast(world: World, id: number): void {
  const beast = world.beasts.get(id);
  if (beast.mode === "fighting") fight(world, beast);
  else roam(world, beast);
}

/** Those near someone may notice them. A good hunter is noticed less. */
export function disturbBeasts(world: World, person: PersonId): void {
  warnOfBeasts(world, person);
  const here = positionOf(world, person);
  const tuning = world.catalog.tuning.combat;
  const stealth =
    tuning.stealth.per_hunting_skill * world.workers.skill(person, tradeFor(world.catalog, "hunting")) +
    tuning.stealth.per_dexterity * world.people.stat(person, "dexterity");
  for (const { id } of beastsNear(world, here, Math.max(...world.catalog.beasts.all.map(({ notices }) => notices)))) {
    // A fight that one of them has begun may have changed the others, or thinned them.
    const beast = world.beasts.find(id);
    if (!beast) continue;
    const { temper, notices, flees_below } = speciesOf(world, beast);
    const away = distance(here, tileOfBeast(world, beast));
    const luck = rollsOfBeast(world, beast, WARINESS + person);
    if (
      (beast.mode !== "roaming" && beast.mode !== "stalking") ||
      away > notices ||
      luck.chance(tuning.stealth.base_chance + stealth)
    )
      continue;
    if (temper === "shy" || beast.health <= 1000 * flees_below) bolt(world, beast, here);
    else if (away <= tuning.beasts.crowded_within && luck.chance(tuning.beasts.attacks_when_crowded_chance))
      setOn(world, beast, person, "crowded");
  }
}

/** The nearest of a kind that is within a short run, if there is one. */
export function beastWithinRun(world: World, point: Point, species: string): Beast | undefined {
  const { loses_prey_beyond } = world.catalog.tuning.combat.beasts;
  return beastsNear(world, point, loses_prey_beyond - 10).find(
    (beast) => beast.species === species && beast.mode !== "dead" && beast.mode !== "fighting",
  );
}
