// When dilemmas are put: often enough that a year has its choices, and never the same thing again soon.
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { mix, purpose, streamFor } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { daysInYear } from "../../kernel/content/calendar.ts";
import { askChoice } from "../choices/asking.ts";
import type { Choice } from "../choices/choices.ts";
import { settingOfChoice } from "../choices/options.ts";
import { isCalm } from "../difficulty/chosen.ts";
import { arrivalChance } from "../families/figures.ts";
import { applyEffects } from "../stories/effects.ts";
import { isCatchingUp } from "../stories/hooks.ts";
import { castFor, causesOf, peopleAtHome, suitsVillage } from "./casting.ts";
import { choiceOf, type Dilemma } from "./kinds.ts";
import { bringStrangers, mayStrangersCome } from "./strangers.ts";
import type { World } from "./world.ts";

const ARISING = purpose("dilemmas");
/** In a large place only so many are looked at in a day. */
const MOST_CONSIDERED = 60;

export interface Prospect {
  readonly dilemma: Dilemma;
  readonly people: readonly PersonId[];
  readonly weight: number;
}

function daysSince({ agenda }: World, { askedAt }: Choice): number {
  return (agenda.tick - askedAt) / TICKS_PER_DAY;
}

/** In an order that changes from day to day, so that it is not always the same person's turn. */
function peopleInTurn(world: World, settlement: SettlementId): PersonId[] {
  const day = mix(world.seed, Math.floor(world.agenda.tick / TICKS_PER_DAY));
  return peopleAtHome(world, settlement)
    .sort((first, second) => mix(day, first) - mix(day, second))
    .slice(0, MOST_CONSIDERED);
}

/** Its people, whether or not it is resting. */
export function peopleFor(
  world: World,
  settlement: SettlementId,
  dilemma: Dilemma,
  among = peopleInTurn(world, settlement),
): PersonId[] | undefined {
  const isPossible = suitsVillage(world, settlement, dilemma) && mayStrangersCome(world, settlement, dilemma);
  return isPossible ? castFor(world, dilemma, among) : undefined;
}

/** Those that could arise just now. */
export function prospectsIn(world: World, settlement: SettlementId): Prospect[] {
  const { respite_days, once_asked } = world.catalog.tuning.dilemmas;
  const record = world.choices.in(settlement);
  const spared = new Set(record.flatMap((choice) => (daysSince(world, choice) < respite_days ? choice.people : [])));
  const everyone = peopleInTurn(world, settlement);
  return world.catalog.dilemmas.all.flatMap((dilemma) => {
    const earlier = record.filter(({ topic }) => topic === choiceOf(dilemma));
    if (
      dilemma.weight === 0 ||
      earlier.some((choice) => !choice.ending || daysSince(world, choice) < dilemma.rests_days)
    )
      return [];
    const hasHadIt = (person: PersonId) => !dilemma.strangers && earlier.some(({ people }) => people.includes(person));
    const among = everyone.filter((person) => !spared.has(person) && !hasHadIt(person));
    const people = peopleFor(world, settlement, dilemma, among);
    return people ? { dilemma, people, weight: earlier.reduce((weight) => weight * once_asked, dilemma.weight) } : [];
  });
}

/** The chances today of a dilemma among the village's own people, and of strangers. */
export function chancesIn(world: World, settlement: SettlementId): { own: number; strangers: number } {
  const { catalog } = world;
  const tuning = catalog.tuning.dilemmas;
  const record = world.choices.in(settlement);
  const recent = record.filter((choice) => daysSince(world, choice) < daysInYear(catalog) / 2);
  const ofStrangers = catalog.dilemmas.all.filter(({ strangers }) => strangers).map(choiceOf);
  const haveJustCome = record.some(
    (choice) => ofStrangers.includes(choice.topic) && daysSince(world, choice) < tuning.strangers_apart_days,
  );
  // They never come two days running.
  const hasJustBeenAsked = record.some((choice) => daysSince(world, choice) <= 1);
  const lacking = tuning.choices_per_year / 2 - recent.length;
  return {
    own: hasJustBeenAsked ? 0 : Math.min(1, Math.max(tuning.least_chance, lacking * tuning.chance_per_lacking)),
    strangers: haveJustCome ? 0 : Math.min(1, tuning.strangers_chance * arrivalChance.factorOn(world, settlement)),
  };
}

/** Returns the id of its choice. */
export function beginDilemma(world: World, dilemma: Dilemma, residents: readonly PersonId[]): EventId {
  const settlement = world.people.settlement(residents[0]);
  const strangers = bringStrangers(world, settlement, dilemma);
  const id = askChoice(world, {
    choice: choiceOf(dilemma),
    settlement,
    people: [...residents, ...strangers],
    causes: [
      ...strangers.slice(0, 1).map((person) => world.visits.get(person).event),
      ...causesOf(world, dilemma, residents),
    ],
  });
  if (id !== NONE) applyEffects(world, { ...settingOfChoice(world, world.choices.get(id)), event: id }, dilemma.onset);
  return id;
}

export function chanceDilemma(world: World, settlement: SettlementId): void {
  if (settlement !== world.settlements.players().id || isCalm(world) || isCatchingUp.some(world)) return;
  const { quiet_days, most_open } = world.catalog.tuning.dilemmas;
  if (world.agenda.tick < quiet_days * TICKS_PER_DAY || world.choices.openIn(settlement).length >= most_open) return;
  const luck = streamFor(world.seed, ARISING, settlement, world.agenda.tick);
  const chances = chancesIn(world, settlement);
  const prospects = prospectsIn(world, settlement);
  const those = (isWanted: (dilemma: Dilemma) => boolean) => prospects.filter(({ dilemma }) => isWanted(dilemma));
  const pool = [
    those(({ is_pressing }) => is_pressing),
    luck.chance(chances.strangers) ? those(({ strangers }) => strangers !== undefined) : [],
    luck.chance(chances.own) ? those(({ strangers }) => strangers === undefined) : [],
  ].find((some) => some.length > 0);
  if (!pool) return;
  const { dilemma, people } = luck.pickWeighted(pool, ({ weight }) => weight);
  beginDilemma(world, dilemma, people);
}
