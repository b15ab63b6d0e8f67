// What two people have to say to each other. Every topic comes from something true of them or their settlement.

import type { Trait } from "../../catalog/catalog.ts";
import { NONE, type EventId, type PersonId } from "../../core/ids.ts";
import { mix, type RandomStream } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Tone } from "../../world/bonds/bonds.ts";
import type { HistoryEvent } from "../../world/history/event.ts";
import type { World } from "../../world/world.ts";
import { SIGHTINGS_KEPT } from "../../world/knowledge/knowledge.ts";
import { give } from "../common/transfers.ts";
import { Band, pressureOf } from "../mind/pressure.ts";
import type { Job } from "../../world/work/work.ts";

export interface Meeting {
  readonly world: World;
  readonly speaker: PersonId;
  readonly listener: PersonId;
  /** The last thing that passed between them, if it is still remembered. */
  readonly last: HistoryEvent | undefined;
  readonly luck: RandomStream;
}

export interface Topic {
  readonly text: string;
  readonly weight: number;
  readonly cause?: EventId;
  readonly subject?: number;
  readonly good?: string;
  /** What comes of it, besides the change in their bond. */
  readonly effect?: () => void;
}

const NEWS_LASTS = 2 * TICKS_PER_DAY;
const NEWS_CONSIDERED = 12;
const CHILLY = 10;
const BALMY = 19;

function feels({ world }: Meeting, person: PersonId, relief: keyof World["catalog"]["servedBy"]): boolean {
  return pressureOf(world, person, world.catalog.servedBy[relief][0]).band > Band.nominal;
}

/** A trait of the speaker's that the listener has the opposite of. */
export function clashingTrait(world: World, speaker: PersonId, listener: PersonId): Trait | undefined {
  const theirs = world.people.traits(listener);
  return world.people
    .traits(speaker)
    .find((own) => theirs.some((other) => other.opposes === own.id || own.opposes === other.id));
}

/** From 0 to 1, and the same from both sides: some people simply get on. */
export function rapport(world: World, first: PersonId, second: PersonId): number {
  return (mix(world.people.birthSeed(first) ^ world.people.birthSeed(second), 1) >>> 24) / 255;
}

/** One of the settlement's recent notable events, that is not about either of them. */
function someNews({ world, speaker, listener, luck }: Meeting): HistoryEvent | undefined {
  const notable = world.history.notableIn(world.people.settlement(speaker));
  const event = world.history.find(notable.at(-luck.between(1, Math.min(NEWS_CONSIDERED, notable.length))) ?? NONE);
  const isFresh = event && world.agenda.tick - event.tick < NEWS_LASTS;
  return isFresh && !event.people.includes(speaker) && !event.people.includes(listener) ? event : undefined;
}

function newsTopic(meeting: Meeting): Topic | undefined {
  const news = someNews(meeting);
  if (!news || news.kind === "person.failing") return undefined;
  const subject = news.kind.startsWith("project.") || news.people.length === 0 ? news.place : news.people[0];
  return { text: `talk.news.${news.kind}`, weight: 2, cause: news.id, subject, good: news.good };
}

/** Passing on where something grows really teaches it. */
function tipTopic({ world, speaker, listener, luck }: Meeting): Topic | undefined {
  const { knowledge } = world;
  const slot = luck.between(0, SIGHTINGS_KEPT - 1);
  const [good, place, amount] = [
    knowledge.goodAt(speaker, slot),
    knowledge.placeAt(speaker, slot),
    knowledge.amountAt(speaker, slot),
  ];
  if (!good || amount === 0 || knowledge.slotOf(listener, place) >= 0) return undefined;
  const effect = () => knowledge.remember(listener, good, place, amount, knowledge.tickAt(speaker, slot));
  return { text: "talk.tip", weight: 1.2, subject: place, good: good.id, effect };
}

function conversations(meeting: Meeting): (Topic | false | undefined)[] {
  const { world, speaker, listener, luck } = meeting;
  const { temperature, weather } = world.sky.at(world.agenda.tick);
  const job = world.work.findJob(world.claims.of(speaker)?.job ?? NONE);
  const traits = world.people.traits(speaker);
  return [
    { text: `talk.trade.${world.people.profession(speaker).id}`, weight: 1.5 },
    traits.length > 0 && { text: `talk.trait.${luck.pick(traits).id}`, weight: 3 },
    world.people.household(speaker) === world.people.household(listener) && { text: "talk.household", weight: 3 },
    temperature <= CHILLY && { text: "talk.cold", weight: 1 },
    { text: `talk.weather.${weather.look}`, weight: 0.6 },
    temperature >= BALMY && { text: "talk.warm", weight: 1 },
    job && {
      text: `talk.job.${job.kind}`,
      weight: 1.5,
      cause: job.cause,
      subject: job.building,
      good: job.ware || undefined,
    },
    newsTopic(meeting),
    tipTopic(meeting),
  ];
}

function kindnesses(meeting: Meeting): (Topic | false | undefined)[] {
  const { world, speaker, listener, last } = meeting;
  const food = world.goods.hands.food(speaker);
  const canFeed = food && world.goods.held(speaker, food) > 1 && !world.goods.hands.food(listener);
  const share = () => food && give(world, speaker, listener, food, 1);
  return [
    canFeed && feels(meeting, listener, "food") && { text: "support.food", weight: 6, good: food.id, effect: share },
    last?.kind === "social.disagreement" && { text: "support.apology", weight: 4, cause: last.id },
    feels(meeting, listener, "sleep") && { text: "support.tired", weight: 1 },
    feels(meeting, listener, "company") && { text: "support.lonely", weight: 2 },
    feels(meeting, listener, "warmth") && { text: "support.cold", weight: 2 },
    world.claims.of(listener) && { text: "support.praise", weight: 1 },
  ];
}

function grievances(meeting: Meeting): (Topic | false | undefined)[] {
  const { world, speaker, listener, last } = meeting;
  const clash = clashingTrait(world, speaker, listener);
  const job: Job | undefined = meeting.luck.pick(world.work.marketOf(world.people.settlement(speaker)));
  return [
    last?.kind === "social.disagreement" && { text: "quarrel.again", weight: 2, cause: last.id },
    clash && { text: `quarrel.trait.${clash.id}`, weight: 4 },
    feels(meeting, speaker, "food") && { text: "quarrel.hungry", weight: 1 },
    feels(meeting, speaker, "sleep") && { text: "quarrel.tired", weight: 1 },
    world.people.household(speaker) === world.people.household(listener) && { text: "quarrel.household", weight: 2 },
    job && {
      text: `quarrel.job.${job.kind}`,
      weight: 1.5,
      cause: job.cause,
      subject: job.building,
      good: job.ware || undefined,
    },
  ];
}

const TOPICS = { conversation: conversations, support: kindnesses, disagreement: grievances };

/** Undefined if nothing of that tone is true of them. A conversation always has a topic. */
export function chooseTopic(meeting: Meeting, tone: Tone): Topic | undefined {
  const topics = TOPICS[tone](meeting).filter((topic) => topic !== undefined && topic !== false);
  return topics.length === 0 ? undefined : meeting.luck.pickWeighted(topics, (topic) => topic.weight);
}
