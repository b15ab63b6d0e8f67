// People who find themselves at the same place may stop to talk.
import { sentence } from "../../api/phrases.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { purpose, type RandomStream } from "../../core/random.ts";
import { minutes } from "../../core/time.ts";
import { record } from "../../kernel/history/record.ts";
import { relieveAll } from "../../kernel/mind/body.ts";
import { levelFor, rankOf } from "../../kernel/mind/pressure.ts";
import { holdUp, poseOf } from "../../kernel/mind/steps.ts";
import { temperament } from "../../kernel/modifiers/figures.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { bondBetween, deepenBond, rapport } from "../bonds/bonding.ts";
import type { Tone } from "../bonds/bonds.ts";
import { regardAfterTalk, watchFeud } from "../bonds/regard.ts";
import type { Regard } from "../bonds/schema.ts";
import { advanceRomance } from "../families/courtship.ts";
import { chanceContagion } from "../health/illness.ts";
import { newsFor } from "../memory/rumour.ts";
import { chooseTopic, clashingTrait, type Meeting, taleTopic } from "./topics.ts";
import type { World } from "./world.ts";

const TALKING = purpose("talking");
const MOST_CANDIDATES = 8;

function isInPeril(world: World, person: PersonId): boolean {
  return (world.minds.plan(person)?.authority ?? 0) > rankOf("order");
}

function isFreeToTalk(world: World, person: PersonId): boolean {
  const lastEnded = world.bonds.talkEndsAt(person);
  if (lastEnded > 0 && world.agenda.tick < lastEnded + minutes(world.catalog.tuning.talk_pause_minutes)) return false;
  const step = world.minds.step(person);
  return step?.kind === "do" && step.pose !== "sleep" && !isInPeril(world, person);
}

/** A housemate who is at hand and has not heard their latest news. For that, even a sleeper is woken. */
function housemateToTell(world: World, speaker: PersonId): PersonId | undefined {
  const { whereabouts, people } = world;
  if (!world.memories.latest(speaker, world.agenda.tick)) return undefined;
  const isAtHand = (other: PersonId) =>
    other !== speaker &&
    whereabouts.place(other) === whereabouts.place(speaker) &&
    !whereabouts.isWalking(other) &&
    whereabouts.isIndoors(other) === whereabouts.isIndoors(speaker);
  if (isInPeril(world, speaker) || poseOf(world, speaker) === "sleep") return undefined;
  return people.membersOf(people.household(speaker)).find((other) => isAtHand(other) && newsFor(world, speaker, other));
}

/** People turn to those they like, most of all if they are drawn to them, and not to those they fear. */
function chooseListener(world: World, speaker: PersonId, luck: RandomStream): PersonId {
  const { whereabouts } = world;
  const present = whereabouts.boundFor(whereabouts.place(speaker));
  const first = luck.between(0, present.length - 1);
  const candidates: PersonId[] = [];
  for (let count = 0; count < Math.min(present.length, MOST_CANDIDATES); count++) {
    const other = present[(first + count) % present.length];
    const isBeside = other !== speaker && whereabouts.isIndoors(other) === whereabouts.isIndoors(speaker);
    if (isBeside && isFreeToTalk(world, other)) candidates.push(other);
  }
  if (candidates.length === 0) return NONE;
  const { listeners } = world.catalog.tuning.society;
  return luck.pickWeighted(candidates, (other) => {
    const regard = (side: Regard) => world.bonds.regard(speaker, other, side);
    return (
      (1.1 + (world.bonds.between(speaker, other)?.affinity ?? 0) + listeners.attraction * regard("attraction")) *
      (1 - listeners.fear * regard("fear"))
    );
  });
}

function chooseTone({ world, speaker, listener, luck }: Meeting, affinity: number): Tone {
  const { people, catalog } = world;
  const friction = (1.8 - 1.6 * rapport(world, speaker, listener)) * (1 - affinity * 0.8);
  const { quarrels } = catalog.tuning.society;
  const temper =
    temperament.quarrel.factorOn(world, speaker) *
    (1 + quarrels.resentment * world.bonds.regard(speaker, listener, "resentment")) *
    (clashingTrait(world, speaker, listener) ? quarrels.opposed_traits : 1);
  const forbearance = world.kin.partner(speaker) === listener ? quarrels.partners : 1;
  const tact = 1.25 - people.stat(speaker, "charisma") / 20;
  if (luck.chance(catalog.tuning.quarrel_chance * friction * temper * tact * forbearance)) return "disagreement";
  const isKind = luck.chance(
    catalog.tuning.support_chance * temperament.kindness.factorOn(world, speaker) * (1 + Math.max(0, affinity)),
  );
  return isKind ? "support" : "conversation";
}

export function strikeUpTalk(world: World, { person: speaker }: { person: PersonId }): void {
  const { tuning } = world.catalog;
  const place = world.whereabouts.place(speaker);
  if (place === NONE || world.whereabouts.boundFor(place).length < 2) return;
  const luck = rollsOf(world, speaker, TALKING);
  const housemate = housemateToTell(world, speaker);
  if (housemate !== undefined) {
    const meeting = { world, speaker, listener: housemate, last: undefined, luck };
    return hold(meeting, "conversation", taleTopic(meeting));
  }
  if (!isFreeToTalk(world, speaker)) return;
  const longing = 0.5 + levelFor(world, speaker, "company");
  if (!luck.chance(tuning.talk_chance * longing * temperament.talk.factorOn(world, speaker))) return;
  const listener = chooseListener(world, speaker, luck);
  if (listener === NONE) return;

  const bond = bondBetween(world, speaker, listener);
  const meeting = { world, speaker, listener, last: world.history.find(bond.lastEvent), luck };
  const tone = chooseTone(meeting, bond.affinity);
  const fitting = chooseTopic(meeting, tone);
  hold(meeting, fitting ? tone : "conversation", fitting ?? chooseTopic(meeting, "conversation"));
}

function hold({ world, speaker, listener }: Meeting, tone: Tone, topic: ReturnType<typeof chooseTopic>): void {
  if (!topic) return;
  const { tuning } = world.catalog;
  topic.effect?.();
  const event = record(world, {
    kind: `social.${tone}`,
    settlement: world.people.settlement(speaker),
    text: topic.text,
    people: [speaker, listener],
    place: world.whereabouts.place(speaker),
    causes: [topic.cause ?? NONE],
    subject: topic.subject,
    good: topic.good,
    tale: topic.tale,
  });
  const warmth = tone === "disagreement" ? -1 : 0.4 + 1.2 * rapport(world, speaker, listener);
  const { lastEvent } = bondBetween(world, speaker, listener);
  deepenBond(world, speaker, listener, tuning.affinity[tone] * warmth, event);
  regardAfterTalk(world, speaker, listener, tone);
  if (tone !== "conversation") watchFeud(world, speaker, listener, tone, [event, lastEvent]);
  advanceRomance(world, speaker, listener, tone, event);
  const isClose = world.people.household(speaker) === world.people.household(listener);

  const until = world.agenda.tick + minutes(tuning.talk_minutes);
  for (const [person, partner] of [
    [speaker, listener],
    [listener, speaker],
  ]) {
    world.bonds.startTalk(person, { partner, tone, until });
    holdUp(world, person, until);
    chanceContagion(world, person, partner);
    if (tone === "disagreement") continue;
    relieveAll(world, person, "company", tuning.talk_relief);
    if (isClose || tone === "support") relieveAll(world, person, "closeness", tuning.talk_relief);
  }
}

export function talkInWords(world: World, person: PersonId): string | undefined {
  const talk = world.bonds.talk(person, world.agenda.tick);
  return talk && sentence(world.catalog, `doing.talk.${talk.tone}`, { b: mention(world, talk.partner) });
}
