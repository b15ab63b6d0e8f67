// From a first spark to a wedding, and sometimes to a parting.
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { temperament } from "../../kernel/modifiers/figures.ts";
import { ageOf, isGrown } from "../../kernel/people/ages.ts";
import { areNeighbours } from "../../kernel/people/homes.ts";
import { bondBetween, rapport } from "../bonds/bonding.ts";
import type { Tone } from "../bonds/bonds.ts";
import { changeRegard, setTie } from "../bonds/regard.ts";
import { headsOf } from "../housing/beds.ts";
import { changeHousehold, dependantsOf, foundHousehold } from "./households.ts";
import { callTogether } from "./invitations.ts";
import type { World } from "./world.ts";

const LEANING = purpose("leaning");

function isDrawnToOwnSex(world: World, birthSeed: number): boolean {
  return streamFor(world.seed, LEANING, birthSeed).chance(world.catalog.tuning.families.courtship.same_sex);
}

export function isSingle({ people, kin, bonds }: World, person: PersonId): boolean {
  return (
    people.stage(person).standing === "adult" &&
    !people.isVisitor(person) &&
    !kin.pregnancy(person) &&
    kin.partner(person) === NONE &&
    !people.isAlive(bonds.tiedTo(person, "courting") || bonds.tiedTo(person, "betrothed"))
  );
}

/** Unrelated adults, near in age, who are each of the sex that the other is drawn to. */
export function couldCourt(world: World, first: PersonId, second: PersonId): boolean {
  const { people } = world;
  const isSameSex = people.isWoman(first) === people.isWoman(second);
  const isOpen = (person: PersonId) =>
    people.stage(person).standing === "adult" && isDrawnToOwnSex(world, people.birthSeed(person)) === isSameSex;
  if (!isOpen(first) || !isOpen(second) || people.household(first) === people.household(second)) return false;
  if (!areNeighbours(world, first, second)) return false;
  const ages = [ageOf(world, first), ageOf(world, second)];
  const { widest_age_gap } = world.catalog.tuning.families.courtship;
  return Math.abs(ages[0] - ages[1]) <= widest_age_gap + Math.max(...ages) / 5 && !world.kin.shareBlood(first, second);
}

/** For a couple who were wed before they came. */
export function pairOff(world: World, first: PersonId, second: PersonId, luck: RandomStream): void {
  for (const [person, other] of [
    [first, second],
    [second, first],
  ]) {
    world.kin.setPartner(person, other);
    world.bonds.setRegard(person, other, "attraction", 0.4 + 0.5 * luck.fraction());
  }
}

/** Whether someone that they would court is a woman. */
export function looksForWoman(world: World, person: PersonId): boolean {
  return world.people.isWoman(person) === isDrawnToOwnSex(world, world.people.birthSeed(person));
}

/** Of partners, the first moves out with half of their savings. */
function part(world: World, first: PersonId, second: PersonId, cause: EventId): void {
  world.occasions.callOffWedding(world.people.settlement(first), first);
  const wereWed = world.kin.partner(first) === second;
  setTie(world, first, second, "none");
  for (const [person, other] of [
    [first, second],
    [second, first],
  ]) {
    world.bonds.setRegard(person, other, "attraction", 0);
    world.kin.setPartner(person, NONE);
  }
  const event = recordAbout(world, "bond.parted", wereWed ? "parted.partners" : "parted.sweethearts", [first, second], {
    causes: [cause],
  });
  if (!wereWed) return;
  const [shared, own] = [world.people.household(first), foundHousehold(world, first)];
  pay(world, world.people.settlement(first), "housekeeping", shared, own, world.money.held(shared) >> 1);
  changeHousehold(world, [first], own, event);
}

/** What a talk does between two who are, or might be, more than friends. */
export function advanceRomance(world: World, first: PersonId, second: PersonId, tone: Tone, event: EventId): void {
  const { bonds } = world;
  const tie = bonds.tie(first, second);
  const { affinity } = bondBetween(world, first, second);
  const areWed = world.kin.partner(first) === second;
  const { partners_part_below, sweethearts_part_below, attraction_per_talk, begins, betrothal } =
    world.catalog.tuning.families.courtship;
  if (tone === "disagreement") {
    if (
      areWed
        ? affinity < partners_part_below
        : (tie === "courting" || tie === "betrothed") && affinity < sweethearts_part_below
    )
      part(world, first, second, event);
    return;
  }
  if (areWed || tie === "feud" || tie === "betrothed") return;
  if (tie === "none" && !(isSingle(world, first) && isSingle(world, second) && couldCourt(world, first, second)))
    return;

  const spark = attraction_per_talk * (0.25 + rapport(world, first, second));
  changeRegard(world, first, second, "attraction", spark * temperament.romance.factorOn(world, first));
  changeRegard(world, second, first, "attraction", spark * temperament.romance.factorOn(world, second));
  const attraction = Math.min(bonds.regard(first, second, "attraction"), bonds.regard(second, first, "attraction"));
  const next = tie === "none" ? begins : betrothal;
  if (attraction < next.attraction || affinity < next.affinity) return;

  const couple = [first, second];
  if (tie === "none") {
    setTie(world, first, second, "courting");
    recordAbout(world, "bond.courting", "courting", couple, { causes: [event] });
    return;
  }
  setTie(world, first, second, "betrothed");
  const courtship = world.annals.lifeOf(first).findLast(({ kind }) => kind === "bond.courting")?.id ?? NONE;
  callTogether(
    world,
    world.people.settlement(first),
    "wedding",
    couple,
    recordAbout(world, "bond.betrothed", "betrothed", couple, { causes: [courtship, event] }),
  );
}

/** They live in a home that one of them heads, or else lodge until one is built. Young children come too. */
export function wed(world: World, couple: readonly PersonId[], cause: EventId): void {
  const { people, kin } = world;
  const [first, second] = couple;
  setTie(world, first, second, "none");
  kin.setPartner(first, second);
  kin.setPartner(second, first);
  const isHead = (person: PersonId) => headsOf(world, people.household(person)).includes(person);
  const hosts = couple.filter((person) => isHead(person) && !world.households.get(people.household(person)).isLodging);
  const household = hosts.length > 0 ? people.household(hosts[0]) : foundHousehold(world, first);
  const young = couple.flatMap((person) =>
    kin
      .children(person)
      .filter(
        (child) =>
          people.isAlive(child) && !isGrown(world, child) && people.household(child) === people.household(person),
      ),
  );
  changeHousehold(
    world,
    [...new Set([...couple, ...young, ...couple.flatMap((person) => dependantsOf(world, person))])],
    household,
    cause,
  );
}
