// One blow, from a person or from a beast, and what it leaves.
import { distance, nearestTile, type Point } from "../../core/geometry.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { hours } from "../../core/time.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { foretellingOf } from "../../kernel/history/foretelling.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { relieveAll } from "../../kernel/mind/body.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { isDown, neighboursNear, positionOf, rouse } from "../../kernel/people/presence.ts";
import { becomeWayfarer, isAfield } from "../../kernel/travel/afield.ts";
import { die } from "../families/death.ts";
import { wound } from "../health/wounds.ts";
import type { Beast } from "../wilds/beasts.ts";
import { speciesOf } from "../wilds/ecology.ts";
import { bolt, slay, tileOfBeast } from "../wilds/roaming.ts";
import { landmarkAt } from "../wilds/trails.ts";
import { practise } from "../work/effort.ts";
import { aimOf, chanceOfKillingBlow, forceOf, throughArmour, weaponOf } from "./abilities.ts";
import { endIfOver, loseNerve, setOn } from "./beast-fights.ts";
import type { World } from "./world.ts";

const STRIKING = purpose("striking");
const KILLING = purpose("killing blow");
/** The health that is left to someone whom a blow may not kill. */
const BARELY_ALIVE = 0.05;

export function isInReach(world: World, person: PersonId, there: Point, slack = 0): boolean {
  return distance(nearestTile(positionOf(world, person)), there) <= weaponOf(world, person).reach + slack;
}

export function canStrike(world: World, person: PersonId, beast: Beast, slack = 0): boolean {
  return isInReach(world, person, tileOfBeast(world, beast), slack);
}

/** It tires them and teaches them. Returns the harm that it does, which is none if it misses. */
export function swing(world: World, person: PersonId, purposeKey: number): number {
  const tuning = world.catalog.tuning.combat.blows;
  relieveAll(world, person, "sitting", -tuning.fatigue_per_blow * (1.5 - world.people.stat(person, "endurance") / 10));
  practise(world, person, tradeFor(world.catalog, "hunting"), tuning.practice_minutes);
  return rollsOf(world, person, purposeKey).chance(aimOf(world, person))
    ? forceOf(world, person, weaponOf(world, person))
    : 0;
}

function kill(world: World, person: PersonId, beast: Beast): void {
  const fight = beast.mode === "fighting" ? world.fights.get(beast.event) : undefined;
  const species = speciesOf(world, beast);
  const place = fight?.place ?? landmarkAt(world, person, positionOf(world, person));
  const causes = [fight?.id ?? NONE, world.parties.of(person)?.log[0] ?? NONE];
  slay(
    world,
    beast,
    species.yields,
    recordAbout(world, "beast.slain", `slain.${species.id}`, [person], { place, causes, term: `beasts/${species.id}` }),
  );
  if (!fight) return;
  world.fights.set({ ...fight, slain: fight.slain + 1 });
  endIfOver(world, fight.id);
}

/** Hit or miss, the beast knows of it. One that has moved a step meanwhile can still be caught. */
export function strike(world: World, person: PersonId, id: number): void {
  const target = world.beasts.find(id);
  if (!target || target.mode === "dead" || !canStrike(world, person, target, 1.5)) return;
  const species = speciesOf(world, target);
  const harm = swing(world, person, STRIKING);
  if (harm > 0) {
    const health = Math.max(0, target.health - Math.ceil((1000 * harm) / species.toughness));
    world.beasts.amend(id, { health, hurtAt: world.agenda.tick });
  }
  const beast = world.beasts.get(id);
  if (beast.health === 0) kill(world, person, beast);
  else if (species.temper !== "shy" && (beast.mode === "fighting" || beast.health > 1000 * species.flees_below))
    setOn(world, beast, person, "hurt");
  else bolt(world, beast, positionOf(world, person));
}

export function layLow(world: World, person: PersonId, ticks: number): void {
  world.whereabouts.setDown(person, world.agenda.tick);
  const { fall_seen_within } = world.catalog.tuning.combat.blows;
  const isSeen = neighboursNear(
    world,
    world.people.settlement(person),
    positionOf(world, person),
    fall_seen_within,
  ).some((other) => other !== person && !isDown(world, other));
  becomeWayfarer(world, person, {
    lyingUntil: world.agenda.tick + ticks,
    isLost: !isSeen && isAfield(world, person) && !world.parties.of(person)?.isGuided,
  });
  rouse(world, person);
}

/** Nobody dies on the spot of a danger that the player had no sight of. They are left gravely hurt, which is a warning. */
function harmDone(world: World, beast: Beast, person: PersonId, isAlone: boolean, event: EventId): number {
  const harm = speciesOf(world, beast).harm * throughArmour(world, person);
  const health = world.bodies.health(person, world.agenda.tick);
  const isMortal =
    harm >= health ||
    rollsOf(world, person, KILLING + beast.id).chance(chanceOfKillingBlow(world, person, harm, isAlone));
  if (!isMortal) return harm;
  return foretellingOf(world, event) ? 1 : Math.max(0, health - BARELY_ALIVE);
}

/** A blow that has landed. */
export function maul(world: World, beast: Beast, person: PersonId): void {
  const { tick } = world.agenda;
  const fight = world.fights.get(beast.event);
  const others = world.fights.fightersIn(fight.id).filter((fighter) => fighter.person !== person);
  const details = { place: fight.place, term: `beasts/${beast.species}` };
  const deserter = others.find(({ broke }) => broke !== NONE);
  const event =
    world.fights.fighter(person)?.wound ||
    recordAbout(world, "person.hurt", deserter ? "mauled.deserted" : "mauled", [person], {
      ...details,
      subject: deserter?.person,
      causes: [deserter?.broke ?? NONE, fight.id],
    });
  const isAlone = others.every((other) => isDown(world, other.person));
  const harm = harmDone(world, beast, person, isAlone, event);
  if (world.fights.fighter(person)) world.fights.amendFighter(person, { wound: event, hurtAt: tick });
  wound(world, person, harm, event, "beast");
  const health = world.bodies.health(person, tick);
  const { shocks, blows } = world.catalog.tuning.combat;
  if (health >= world.catalog.tuning.wilds.down_below)
    return loseNerve(world, person, shocks.wound * harm, "wound", event);
  if (health === 0) die(world, person, beast.species, event);
  else layLow(world, person, hours(blows.fallen_lie_hours));
  const fell =
    health === 0 ? event : recordAbout(world, "fight.fell", "fell", [person], { ...details, causes: [event] });
  for (const other of others) loseNerve(world, other.person, shocks.companion_falls, "fall", fell);
}
