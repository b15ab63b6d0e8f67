// A choice's life: it is asked, waits to be answered, and is made or overtaken.
import type { Cast } from "../../core/cast.ts";
import { type EventId, type LocationId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { mix, purpose, streamFor } from "../../core/random.ts";
import { hours } from "../../core/time.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import { pay } from "../../kernel/goods/payments.ts";

import type { EventKind, Happening } from "../../kernel/history/event.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { roll } from "../stories/checks.ts";
import { applyEffects } from "../stories/effects.ts";
import { takeFromStores } from "../work/suppliers.ts";
import type { Choice, Costs, Offer } from "./choices.ts";
import { leaningsIn } from "./leanings.ts";
import { goodsIn, type Option, optionsOf, settingOfChoice, speakerFor, twistsOf } from "./options.ts";
import { LABEL, textOfChoice } from "./texts.ts";
import type { World } from "./world.ts";

const ROLLING = purpose("rolling for a choice");

export interface Question {
  /** The id of its content. */
  readonly choice: string;
  readonly settlement: SettlementId;
  /** Whom it is about, as {a}, {b} and {c}. It closes if one of them dies or leaves. With none, an elder speaks. */
  readonly people?: readonly PersonId[];
  readonly place?: LocationId;
  readonly causes?: readonly EventId[];
  /** Fills the placeholders that the content lists in its `cast`. */
  readonly cast?: Cast;
  readonly amount?: number;
  /** In place of the content's. */
  readonly hours?: number;
  /** Multiplies the content's costs. */
  readonly costFactor?: number;
  /** In place of the content's. */
  readonly options?: readonly Offer[];
}

/** Each is the last piece of the text `choice.closed.<piece>`. */
export type Closure = "gone" | "deserted" | "no_option" | "content" | "overtaken";

/** Returns its id, which is that of its event. NONE if the content lacks it, or the people for it are not there. */
export function askChoice(world: World, question: Question): EventId {
  const { settlement, people = [], place = NONE, causes = [], cast = {}, amount = 0, options } = question;
  const kind = world.catalog.choices.find(question.choice);
  const speaker = speakerFor(world, settlement);
  if (!kind || speaker === NONE || !people.every((person) => world.people.isAlive(person))) return NONE;
  const id = recordIn(world, settlement, "choice.asked", {
    text: textOfChoice(kind.id),
    people: people.length > 0 ? people : [speaker],
    place,
    causes,
    cast,
    amount,
  });
  const askedAt = world.agenda.tick;
  const dueAt = askedAt + Math.max(1, Math.round(hours(question.hours ?? kind.hours)));
  world.choices.add({
    id,
    topic: kind.id,
    settlement,
    people,
    speaker,
    place,
    cast,
    amount,
    heads: world.people.residentsOf(settlement).length,
    costPercent: Math.round(100 * (question.costFactor ?? 1)),
    turn: world.history.get(id).turn,
    askedAt,
    dueAt,
    ...(options && { offers: options }),
  });
  world.agenda.wakeAt("choice", id, dueAt);
  return id;
}

function takeCosts(world: World, settlement: SettlementId, costs: Costs): void {
  const narrowestFirst = goodsIn(world, costs).sort(
    (first, second) => first.ware.goods.length - second.ware.goods.length,
  );
  for (const { ware, amount } of narrowestFirst) takeFromStores(world, settlement, ware, amount, "used");
  pay(world, settlement, "taken_away", settlement, NONE, costs.coins);
}

/** The option must be one that can be taken. */
export function makeChoice(world: World, choice: Choice, option: Option, by: "player" | "village"): void {
  const { offer, kind, costs } = option;
  const setting = settingOfChoice(world, choice);
  // The dice belong to the choice, so that neither waiting nor loading a save rolls them again.
  const luckFor = (name: string) => streamFor(world.seed, mix(ROLLING, purpose(`${offer.id}.${name}`)), choice.id);
  const failure =
    kind.check && !roll(world, setting.people[0], kind.check, luckFor("")).isPassed ? kind.failure : undefined;
  const twists = twistsOf(world, choice, option).filter(({ id, chance }) => luckFor(id).chance(chance));
  const textOf = (...ending: string[]) => textOfChoice(choice.topic, kind.id, ...ending);
  const tell = (sort: EventKind, details: Partial<Happening>) =>
    recordIn(world, choice.settlement, sort, {
      people: setting.people,
      place: choice.place,
      amount: offer.amount ?? choice.amount,
      ...details,
      cast: { ...choice.cast, ...offer.cast, ...details.cast },
    });
  const text = failure ? textOf("failure") : kind.says ? textOf("says") : `choice.made.${by}`;
  const event = tell("choice.made", { text, causes: [choice.id], term: `${LABEL}${textOf("label")}` });
  world.agenda.cancel("choice", choice.id);
  const made = world.choices.end(
    choice.id,
    {
      at: world.agenda.tick,
      event,
      option: offer.id,
      by,
      paid: costs,
      told: [...(failure ? ["failure"] : kind.says ? ["says"] : []), ...twists.map(({ id }) => `twist.${id}`)],
    },
    setting.people[0],
  );
  takeCosts(world, choice.settlement, costs);
  applyEffects(world, { ...setting, event }, (failure ?? kind).effects);
  for (const twist of twists) {
    const turned = tell("choice.turned", { text: textOf("twist", twist.id), causes: [event] });
    applyEffects(world, { ...setting, event: turned }, twist.effects);
  }
  world.signals.emit({ type: "choice_made", choice: made, option: offer, event });
}

/** Ends one that is open, with nothing chosen. Any other id is passed over. */
export function closeChoice(
  world: World,
  id: number,
  why: Closure = "overtaken",
  cause: EventId = NONE,
  gone?: PersonId,
): void {
  const choice = world.choices.find(id);
  if (!choice || choice.ending) return;
  const event = recordIn(world, choice.settlement, "choice.closed", {
    text: `choice.closed.${why}`,
    people: gone === undefined ? [] : [gone],
    causes: [choice.id, cause],
  });
  world.agenda.cancel("choice", id);
  const closed = world.choices.end(id, {
    at: world.agenda.tick,
    event,
    told: [why],
    ...(gone !== undefined && { gone }),
  });
  world.signals.emit({ type: "choice_closed", choice: closed, event });
}

/** One who has died or left, or its first person if they have moved to another settlement. */
export function goneFrom({ people }: World, choice: Choice): PersonId | undefined {
  return choice.people.find(
    (person, at) => !people.isAlive(person) || (at === 0 && people.settlement(person) !== choice.settlement),
  );
}

/** Returns whether it is still open. */
function closeIfOvertaken(world: World, choice: Choice): boolean {
  const gone = goneFrom(world, choice);
  const isDeserted = speakerFor(world, choice.settlement) === NONE;
  if (gone !== undefined) closeChoice(world, choice.id, "gone", NONE, gone);
  else if (isDeserted) closeChoice(world, choice.id, "deserted");
  return gone === undefined && !isDeserted;
}

export function closeOvertaken(world: World, settlement: SettlementId): void {
  for (const choice of world.choices.openIn(settlement)) closeIfOvertaken(world, choice);
}

export function closeChoicesOfTheGone(world: World, { person }: { person: PersonId }): void {
  closeOvertaken(world, world.people.settlement(person));
}

/** The choice's wake-up. */
export function leaveToVillage(world: World, id: number): void {
  const choice = world.choices.find(id);
  if (!choice || choice.ending || !closeIfOvertaken(world, choice)) return;
  const { favourite } = leaningsIn(world, choice);
  if (favourite) makeChoice(world, choice, favourite, "village");
  else closeChoice(world, id, "no_option");
}

export function clearChoices(world: World, clearing: Clearing): void {
  for (const choice of world.choices.all) {
    if (optionsOf(world, choice).length > 0) continue;
    if (!choice.ending) clearing.lose("choices", choice.topic);
    closeChoice(world, choice.id, "content");
    if (world.choices.find(choice.id)) world.choices.remove(choice.id);
  }
}
