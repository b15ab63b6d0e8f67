// People who find themselves at the same place may stop to talk.
import { NONE, type PersonId } from "../../core/ids.ts";
import { purpose, type RandomStream } from "../../core/random.ts";
import { minutes } from "../../core/time.ts";
import type { Tone } from "../../world/bonds/bonds.ts";
import type { World } from "../../world/world.ts";
import { luckOf } from "../common/luck.ts";
import { record } from "../common/record.ts";
import { relieveAll } from "../mind/body.ts";
import { rankOf } from "../mind/pressure.ts";
import { holdUp } from "../mind/steps.ts";
import { bondBetween, deepenBond } from "./bonding.ts";
import { chooseTopic, clashingTrait, rapport, type Meeting } from "./topics.ts";

const TALKING = purpose("talking");
const MOST_CANDIDATES = 8;
const CLASH_QUARRELS = 2.5;

function isFreeToTalk(world: World, person: PersonId): boolean {
  const lastEnded = world.bonds.talkEndsAt(person);
  if (lastEnded > 0 && world.agenda.tick < lastEnded + minutes(world.catalog.tuning.talk_pause_minutes)) return false;
  const step = world.minds.step(person);
  const isInPeril = (world.minds.plan(person)?.authority ?? 0) > rankOf("order");
  return step?.kind === "do" && step.pose !== "sleep" && !isInPeril;
}

/** People turn to those they like. */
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
  return luck.pickWeighted(candidates, (other) => 1.1 + (world.bonds.between(speaker, other)?.affinity ?? 0));
}

function chooseTone({ world, speaker, listener, luck }: Meeting, affinity: number): Tone {
  const { people, catalog } = world;
  const friction = (1.8 - 1.6 * rapport(world, speaker, listener)) * (1 - affinity * 0.8);
  const temper = people.leaning(speaker, "quarrel") * (clashingTrait(world, speaker, listener) ? CLASH_QUARRELS : 1);
  const tact = 1.25 - people.stat(speaker, "charisma") / 20;
  if (luck.chance(catalog.tuning.quarrel_chance * friction * temper * tact)) return "disagreement";
  const isKind = luck.chance(catalog.tuning.support_chance * people.leaning(speaker, "kindness") * (1 + affinity));
  return isKind ? "support" : "conversation";
}

export function strikeUpTalk(world: World, { person: speaker }: { person: PersonId }): void {
  const { tuning, servedBy } = world.catalog;
  const place = world.whereabouts.place(speaker);
  if (world.whereabouts.boundFor(place).length < 2 || !isFreeToTalk(world, speaker)) return;
  const luck = luckOf(world, speaker, TALKING);
  const longing = 0.5 + world.bodies.level(speaker, servedBy.company[0], world.agenda.tick);
  if (!luck.chance(tuning.talk_chance * longing * world.people.leaning(speaker, "talk"))) return;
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
  });
  const warmth = tone === "disagreement" ? -1 : 0.4 + 1.2 * rapport(world, speaker, listener);
  deepenBond(world, speaker, listener, tuning.affinity[tone] * warmth, event);

  const until = world.agenda.tick + minutes(tuning.talk_minutes);
  for (const [person, partner] of [
    [speaker, listener],
    [listener, speaker],
  ]) {
    world.bonds.startTalk(person, { partner, tone, until });
    holdUp(world, person, until);
    if (tone !== "disagreement") relieveAll(world, person, "company", tuning.talk_relief);
  }
}
