// What two people have to say to each other. Every topic comes from something true of them or their settlement.
import type { Tale } from "../../core/cast.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Trait } from "../../kernel/content/kinds.ts";
import { areOpposed } from "../../kernel/content/lookups.ts";
import type { Relief } from "../../kernel/content/people-schema.ts";
import { give } from "../../kernel/goods/transfers.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import { feltAs, soothe } from "../../kernel/mind/feelings.ts";
import { Band, bandFor } from "../../kernel/mind/pressure.ts";
import { temperament } from "../../kernel/modifiers/figures.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { SIGHTINGS_KEPT } from "../../kernel/people/knowledge.ts";
import type { Tone } from "../bonds/bonds.ts";
import { IN_PLAIN_SIGHT } from "../memory/first-hand.ts";
import { strongestStirring } from "../memory/recalling.ts";
import { asTold, taleFor, tell } from "../memory/rumour.ts";
import type { Job } from "../work/work.ts";
import type { World } from "./world.ts";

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
  readonly tale?: Tale;
  /** What comes of it, besides the change in their bond. */
  readonly effect?: () => void;
}

const NEWS_CONSIDERED = 12;

function feels({ world }: Meeting, person: PersonId, relief: Relief): boolean {
  return bandFor(world, person, relief) > Band.nominal;
}

/** A trait of the speaker's that the listener has the opposite of. */
export function clashingTrait(world: World, speaker: PersonId, listener: PersonId): Trait | undefined {
  const theirs = world.people.traits(listener);
  return world.people.traits(speaker).find((own) => theirs.some((other) => areOpposed(own, other)));
}

/** One of the settlement's recent notable events, that is not about either of them. */
function someNews({ world, speaker, listener, luck }: Meeting): HistoryEvent | undefined {
  const notable = world.history.notableIn(world.people.settlement(speaker));
  const event = world.history.find(notable.at(-luck.between(1, Math.min(NEWS_CONSIDERED, notable.length))) ?? NONE);
  const isFresh = event && world.agenda.tick - event.tick < world.catalog.tuning.society.news_days * TICKS_PER_DAY;
  return isFresh && !event.people.includes(speaker) && !event.people.includes(listener) ? event : undefined;
}

function newsTopic(meeting: Meeting): Topic | undefined {
  const news = someNews(meeting);
  if (!news || !IN_PLAIN_SIGHT.has(news.kind)) return undefined;
  const subject = news.kind.startsWith("project.") || news.people.length === 0 ? news.place : news.people[0];
  const { topics } = meeting.world.catalog.tuning.society;
  return { text: `talk.news.${news.kind}`, weight: topics.news, cause: news.id, subject, good: news.good };
}

/** Passing on a memory really gives it to the listener, in whatever version is told. */
export function taleTopic({ world, speaker, listener, luck }: Meeting): Topic | undefined {
  const memory = taleFor(world, speaker, listener, luck);
  if (!memory) return undefined;
  const version = asTold(world, speaker, memory, luck);
  const isAtHome = world.people.household(speaker) === world.people.household(listener);
  const isOwn = memory.about === speaker || memory.other === speaker;
  const manner = isOwn ? "own" : memory.retellings === 0 ? "seen" : "heard";
  return {
    text: `talk.tale.${version.tone}.${isAtHome && !isOwn ? "home" : manner}`,
    weight: world.catalog.tuning.society.topics.tale * temperament.gossip.factorOn(world, speaker),
    cause: memory.event,
    tale: { version: version.id, about: memory.about, other: memory.other, place: memory.place },
    effect: () => tell(world, speaker, listener, memory, version),
  };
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
  return { text: "talk.tip", weight: world.catalog.tuning.society.topics.tip, subject: place, good: good.id, effect };
}

function conversations(meeting: Meeting): (Topic | false | undefined)[] {
  const { world, speaker, listener, luck } = meeting;
  const { temperature, weather } = world.sky.at(world.agenda.tick);
  const job = world.work.findJob(world.claims.of(speaker)?.job ?? NONE);
  const traits = world.people.traits(speaker);
  const isChild = (person: PersonId) => !isOldEnoughToWork(world, person);
  const { topics, talk_of_cold_at, talk_of_warmth_at } = world.catalog.tuning.society;
  if (isChild(speaker) || isChild(listener)) {
    const text = isChild(speaker) ? (isChild(listener) ? "talk.child.both" : "talk.child.asks") : "talk.child.hears";
    return [{ text, weight: topics.child }, taleTopic(meeting)];
  }
  const tie = world.bonds.tie(speaker, listener);
  if (tie === "feud") return [{ text: "talk.tie.feud", weight: 1 }];
  return [
    tie !== "none" && { text: `talk.tie.${tie}`, weight: topics.sweethearts },
    world.kin.partner(speaker) === listener && { text: "talk.tie.wed", weight: topics.marriage },
    taleTopic(meeting),
    { text: `talk.trade.${world.people.profession(speaker).id}`, weight: topics.profession },
    traits.length > 0 && { text: `talk.trait.${luck.pick(traits).id}`, weight: topics.trait },
    world.people.household(speaker) === world.people.household(listener) && {
      text: "talk.household",
      weight: topics.household,
    },
    temperature <= talk_of_cold_at && { text: "talk.cold", weight: topics.cold },
    { text: `talk.weather.${weather.look}`, weight: topics.weather },
    temperature >= talk_of_warmth_at && { text: "talk.warm", weight: topics.warmth },
    job && {
      text: `talk.job.${job.kind}`,
      weight: topics.job,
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
  if (world.bonds.tie(speaker, listener) === "feud") return [{ text: "support.amends", weight: 1, cause: last?.id }];
  const share = () => food && give(world, speaker, listener, food, 1);
  const { society } = world.catalog.tuning;
  const loss =
    feltAs(world, listener, "grief") > society.consoles_above
      ? strongestStirring(world, listener, ({ role }) => role === "grief")
      : undefined;
  if (!isOldEnoughToWork(world, speaker) || !isOldEnoughToWork(world, listener))
    return [{ text: isOldEnoughToWork(world, speaker) ? "support.child.to" : "support.child.from", weight: 1 }];
  return [
    loss &&
      world.memories.hasHeardOf(speaker, loss.event) && {
        text: "support.grief",
        weight: society.kindnesses.grief,
        cause: loss.event,
        subject: loss.about,
        effect: () => soothe(world, listener, society.consolation),
      },
    world.bonds.regard(speaker, listener, "resentment") > society.makes_amends_above && {
      text: "support.amends",
      weight: society.kindnesses.amends,
      cause: last?.id,
    },
    canFeed &&
      feels(meeting, listener, "food") && {
        text: "support.food",
        weight: society.kindnesses.food,
        good: food.id,
        effect: share,
      },
    last?.kind === "social.disagreement" && {
      text: "support.apology",
      weight: society.kindnesses.apology,
      cause: last.id,
    },
    feels(meeting, listener, "sleep") && { text: "support.tired", weight: society.kindnesses.tired },
    feels(meeting, listener, "company") && { text: "support.lonely", weight: society.kindnesses.lonely },
    feels(meeting, listener, "warmth") && { text: "support.cold", weight: society.kindnesses.cold },
    world.claims.of(listener) && { text: "support.praise", weight: society.kindnesses.praise },
  ];
}

function grievances(meeting: Meeting): (Topic | false | undefined)[] {
  const { world, speaker, listener, last } = meeting;
  if (!isOldEnoughToWork(world, speaker) || !isOldEnoughToWork(world, listener)) {
    const side = isOldEnoughToWork(world, speaker) ? "scolds" : isOldEnoughToWork(world, listener) ? "sulks" : "both";
    return [{ text: `quarrel.child.${side}`, weight: 1 }];
  }
  if (world.bonds.tie(speaker, listener) === "feud") return [{ text: "quarrel.feud", weight: 1, cause: last?.id }];
  const clash = clashingTrait(world, speaker, listener);
  const job: Job | undefined = meeting.luck.pick(world.work.marketOf(world.people.settlement(speaker)));
  const { society } = world.catalog.tuning;
  return [
    last?.kind === "social.disagreement" && {
      text: "quarrel.again",
      weight: society.grievances.last_quarrel,
      cause: last.id,
    },
    clash && { text: `quarrel.trait.${clash.id}`, weight: society.grievances.trait },
    feels(meeting, speaker, "food") && { text: "quarrel.hungry", weight: society.grievances.hungry },
    feels(meeting, speaker, "sleep") && { text: "quarrel.tired", weight: society.grievances.tired },
    world.people.household(speaker) === world.people.household(listener) && {
      text: "quarrel.household",
      weight: society.grievances.household,
    },
    job && {
      text: `quarrel.job.${job.kind}`,
      weight: society.grievances.job,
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
