// How a fight with beasts is likely to go. It is rehearsed many times by the fight's own figures, on no ground.
import type { PersonId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { minutes } from "../../core/time.ts";
import type { Weapon } from "../../kernel/content/goods-schema.ts";
import { deadlinessOfWounds, type Odds, oneOf, SAFE } from "../health/risk.ts";
import type { Species } from "../wilds/kinds.ts";
import {
  aimOf,
  chanceOfBeingHit,
  chanceOfKillingBlow,
  forceOf,
  nerveOf,
  throughArmour,
  ticksForBlow,
  weaponOf,
} from "./abilities.ts";
import type { World } from "./world.ts";

const REHEARSING = purpose("rehearsing a fight");
const REHEARSALS = 200;

export interface Terms {
  /** What someone will have fetched by then, if it is not what they hold. */
  readonly armed?: (person: PersonId) => Weapon | undefined;
  /** The share of its health that the first beast has. */
  readonly beastHealth?: number;
  /** They set on it, and so land or miss a blow before it turns. */
  readonly isFirstBlowTheirs?: boolean;
}

function combatantOf(world: World, person: PersonId, company: PersonId[], species: Species, { armed }: Terms) {
  const fetched = armed?.(person);
  const weapon = fetched ?? weaponOf(world, person);
  const harm = species.harm * throughArmour(world, person);
  const fighter = world.fights.fighter(person);
  const nerve = nerveOf(world, person, company) + (fetched ? world.catalog.tuning.combat.courage.armed : 0);
  return {
    aim: aimOf(world, person),
    force: forceOf(world, person, weapon) / species.toughness,
    ticks: Math.max(1, ticksForBlow(world, person, weapon)),
    exposure: chanceOfBeingHit(world, person),
    harm,
    killed: {
      alone: chanceOfKillingBlow(world, person, harm, true),
      inCompany: chanceOfKillingBlow(world, person, harm, false),
    },
    deadliness: deadlinessOfWounds(world, person, "beast"),
    health: world.bodies.health(person, world.agenda.tick),
    nerve: fighter ? fighter.nerve / 1000 : nerve,
    isFresh: !fighter,
    blows: 0,
    due: 0,
  };
}

type Combatant = ReturnType<typeof combatantOf>;

/** A killing blow is not rolled for but added up, so that a small chance needs no more rehearsals than a large one. */
class Rehearsal {
  private readonly people: Combatant[];
  private readonly beasts: { health: number; due: number; foe?: Combatant }[];
  private allLive = 1;

  constructor(
    private readonly world: World,
    people: readonly Combatant[],
    private readonly species: Species,
    healths: readonly number[],
    private readonly luck: RandomStream,
  ) {
    const { ticks_between_blows } = world.catalog.tuning.combat.beasts;
    this.people = people.map((each) => ({ ...each, due: luck.between(1, each.ticks) }));
    this.beasts = healths.map((health) => ({ health, due: luck.between(1, ticks_between_blows) }));
  }

  run({ isFirstBlowTheirs }: Terms): Odds {
    const { beasts, shocks } = this.world.catalog.tuning.combat;
    const fright = this.species.fright + shocks.each_further_beast * (this.beasts.length - 1);
    if (isFirstBlowTheirs) {
      this.people[0].due = 0;
      this.strike(this.people[0]);
    }
    for (const each of this.people) if (each.isFresh) this.shake(each, fright);
    for (;;) {
      const beast = this.soonest(this.beasts.filter(({ health }) => health > this.species.flees_below));
      if (!beast || beast.due > minutes(beasts.longest_fight_minutes)) break;
      const person = this.soonest(this.standing());
      if (person && person.due < beast.due) this.strike(person);
      else this.attack(beast);
    }
    const hurt = this.people.filter(({ blows }) => blows > 0);
    for (const { deadliness, blows, harm } of hurt) this.allLive *= 1 - deadliness(Math.min(1, blows * harm));
    return { wound: Number(hurt.length > 0), death: 1 - this.allLive };
  }

  private soonest<Actor extends { due: number }>(actors: readonly Actor[]): Actor | undefined {
    return actors.length > 0 ? actors.reduce((first, each) => (each.due < first.due ? each : first)) : undefined;
  }

  private onTheirFeet(): Combatant[] {
    return this.people.filter(
      ({ health, blows }) => blows === 0 || health >= this.world.catalog.tuning.wilds.down_below,
    );
  }

  private standing(): Combatant[] {
    return this.onTheirFeet().filter(({ nerve }) => nerve > 0);
  }

  private shake(person: Combatant, shock: number): void {
    if (person.nerve <= 0) return;
    person.nerve -= shock;
    if (person.nerve > 0) return;
    for (const other of this.standing()) this.shake(other, this.world.catalog.tuning.combat.shocks.companion_flees);
  }

  private strike(person: Combatant): void {
    person.due += person.ticks;
    const beast = this.beasts.find(({ health }) => health > this.species.flees_below);
    if (beast && this.luck.chance(person.aim)) beast.health -= person.force;
  }

  private attack(beast: Rehearsal["beasts"][number]): void {
    const { beasts, shocks } = this.world.catalog.tuning.combat;
    const standing = this.standing();
    const prey = standing.length > 0 ? standing : this.onTheirFeet();
    const isEscaped =
      standing.length === 0 && (this.luck.chance(beasts.gives_up_chance) || this.luck.chance(beasts.runner_gets_clear));
    if (prey.length === 0 || isEscaped) {
      beast.health = 0;
      return;
    }
    const foe = beast.foe && prey.includes(beast.foe) ? beast.foe : this.luck.pick(prey);
    beast.foe = foe;
    beast.due += beasts.ticks_between_blows;
    if (!this.luck.chance(foe.exposure)) return;
    const others = this.onTheirFeet().filter((each) => each !== foe);
    foe.blows++;
    foe.health -= foe.harm;
    this.allLive *= foe.health <= 0 ? 0 : 1 - (others.length > 0 ? foe.killed.inCompany : foe.killed.alone);
    if (foe.health >= this.world.catalog.tuning.wilds.down_below) this.shake(foe, shocks.wound * foe.harm);
    else for (const other of others) this.shake(other, shocks.companion_falls);
  }
}

/** The rolls are the same each time that it is asked, so that a change in the answer is a change in the facts. */
export function oddsOfFight(
  world: World,
  people: readonly PersonId[],
  species: Species,
  count: number,
  terms: Terms = {},
): Odds {
  if (species.temper === "shy" || species.harm === 0 || people.length === 0 || count === 0) return SAFE;
  const combatants = people.map((person) => combatantOf(world, person, [...people], species, terms));
  const healths = Array.from({ length: count }, (_, number) => (number === 0 ? (terms.beastHealth ?? 1) : 1));
  const rehearse = (number: number) =>
    new Rehearsal(world, combatants, species, healths, streamFor(0, REHEARSING, number)).run(terms);
  return oneOf(Array.from({ length: REHEARSALS }, (_, number) => [1, rehearse(number)] as const));
}
