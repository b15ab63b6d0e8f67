// Inviting someone in particular: a resident's kin from beyond the frontier, or someone who is known in a town.
import type { Rejection } from "../../api/definition.ts";
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { rising } from "../../core/sorted-ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { moodOf } from "../../kernel/mind/feelings.ts";
import { worstOf } from "../../kernel/modifiers/factors.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { impossible } from "../../kernel/vocabulary/rejections.ts";
import { changeGoodwill, dispositionOf } from "../towns/disposition.ts";
import { isFootloose } from "../towns/liberty.ts";
import { resettle } from "../towns/resettling.ts";
import { morningAfter } from "../visitors/arriving.ts";
import { chanceFrom, drawFrom, groundsOfDraw } from "./draw.ts";
import { bringHousehold, markAsNew } from "./newcomers.ts";
import { refusalForCoin } from "./recruiting.ts";
import type { Letter } from "./settlers.ts";
import type { World } from "./world.ts";

const ANSWERING = purpose("answering a letter");
/** A letter is written for a couple. */
export const ASKED_BY_LETTER = 2;
const GOODWILL_OF_KIN = 25;

/** Whoever came from outside, grown, has left someone behind. */
export function hasKinAbroad(world: World, person: PersonId): boolean {
  return isGrown(world, person) && world.kin.parents(person).length === 0 && !world.settlers.answerFor(person)?.hasCome;
}

/** Grown people of other settlements whom a resident has met, in the order of their ids. */
export function acquaintancesOf(world: World, settlement: SettlementId): PersonId[] {
  const { people } = world;
  const known = people.residentsOf(settlement).flatMap((person) => world.bonds.of(person).map(({ other }) => other));
  const isAbroad = (other: PersonId) =>
    people.isAlive(other) && people.settlement(other) !== settlement && !people.isVisitor(other);
  return [...new Set(known)].filter((other) => isAbroad(other) && isGrown(world, other)).sort(rising);
}

/** A resident stands for their kin. */
export function pullOfLetter(world: World, settlement: SettlementId, person: PersonId): number {
  const { kin_pull, town_pull } = world.catalog.tuning.settlers.letters;
  if (world.people.settlement(person) === settlement) return kin_pull * (1 + moodOf(world, person) / 2);
  const friends = world.people.residentsOf(settlement).filter((resident) => world.bonds.knows(resident, person));
  return town_pull * (1 + Math.max(-100, ...friends.map((friend) => dispositionOf(world, person, friend))) / 100);
}

export function daysForLetter({ catalog }: World, isForKin: boolean): number {
  return catalog.tuning.settlers.letters[isForKin ? "kin_days" : "town_days"];
}

function canMove(world: World, person: PersonId): boolean {
  return isFootloose(world, world.households.get(world.people.household(person)));
}

export function refusalOfLetter(world: World, settlement: SettlementId, person: PersonId): Rejection | undefined {
  const { letters, most_letters } = world.catalog.tuning.settlers;
  const isForKin = world.people.settlement(person) === settlement;
  const sent = world.settlers.lettersFrom(settlement);
  const answeredAt = world.settlers.answerFor(person)?.tick ?? -Infinity;
  const obstacles = {
    "rejection.settlers.no_kin": isForKin && !hasKinAbroad(world, person),
    "rejection.settlers.unknown":
      !isForKin && !world.people.residentsOf(settlement).some((each) => world.bonds.knows(each, person)),
    "rejection.settlers.written": sent.some((letter) => letter.person === person),
    "rejection.settlers.refused": world.agenda.tick - answeredAt < letters.again_after_days * TICKS_PER_DAY,
    "rejection.settlers.tied_down": !isForKin && !(isGrown(world, person) && canMove(world, person)),
    "rejection.settlers.too_many": sent.length >= most_letters,
  };
  const [why] = Object.entries(obstacles).find(([, holds]) => holds) ?? [];
  if (why) return impossible(world, why, { a: mention(world, person) });
  return refusalForCoin(world, settlement, letters.coins);
}

export function sendLetter(world: World, settlement: SettlementId, person: PersonId): void {
  const isForKin = world.people.settlement(person) === settlement;
  pay(world, settlement, "recruiting", settlement, NONE, world.catalog.tuning.settlers.letters.coins);
  const text = `settlers_asked.${isForKin ? "kin" : "town"}`;
  const event = recordIn(world, settlement, "settlers.asked", { text, people: [person] });
  const dueAt = morningAfter(world, world.agenda.tick, daysForLetter(world, isForKin));
  world.settlers.addLetter(settlement, { person, isForKin, event, dueAt });
}

function bringKin(world: World, settlement: SettlementId, { person, event }: Letter, luck: RandomStream): void {
  const coming = { text: "arrived.kin", cause: event, kinOf: person };
  for (const relative of bringHousehold(world, settlement, true, coming, luck)) {
    changeGoodwill(world, relative, person, GOODWILL_OF_KIN, event);
    // A second letter would otherwise bring the same family again.
    world.settlers.setAnswer(relative, world.agenda.tick, true);
  }
}

function bringFromTown(world: World, settlement: SettlementId, { person, event }: Letter): void {
  const movers = [...world.people.membersOf(world.people.household(person))];
  resettle(world, movers, settlement, event);
  for (const mover of movers) markAsNew(world, mover, event);
}

export function answerLetter(world: World, settlement: SettlementId, letter: Letter): void {
  const { person, isForKin } = letter;
  world.settlers.removeLetter(settlement, person);
  if (!isLiving(world, settlement) || isForKin !== (world.people.settlement(person) === settlement)) return;
  const grounds = groundsOfDraw(world, settlement, ASKED_BY_LETTER);
  const luck = streamFor(world.seed, ANSWERING, person, letter.dueAt);
  const chance = chanceFrom(world, drawFrom(world, grounds), pullOfLetter(world, settlement, person));
  const isComing = (isForKin || canMove(world, person)) && luck.chance(chance);
  world.settlers.setAnswer(person, world.agenda.tick, isComing);
  if (isComing) return isForKin ? bringKin(world, settlement, letter, luck) : bringFromTown(world, settlement, letter);
  recordIn(world, settlement, "settlers.declined", {
    text: `settlers_declined.${isForKin ? "kin" : "town"}.${worstOf(grounds) ?? "chance"}`,
    people: [person],
    causes: [letter.event],
  });
}
