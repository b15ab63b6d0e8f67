// A quest's life: it begins, goes from step to step, and always comes to an end.
import type { Cast } from "../../core/cast.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { hours, minutes, TICKS_PER_DAY } from "../../core/time.ts";
import type { SignalOf } from "../../kernel/base/world.ts";
import type { EventKind } from "../../kernel/history/event.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { isLost } from "../../kernel/people/presence.ts";
import { castsFor } from "./casting.ts";
import { fits } from "./conditions.ts";
import { endConversation } from "./conversing.ts";
import { applyEffects } from "./effects.ts";
import { fill } from "./filling.ts";
import { isCatchingUp } from "./hooks.ts";
import type { QuestKind, QuestStep } from "./kinds.ts";
import { partsOf } from "./mentions.ts";
import { anchorNamed, namesAPerson, personNamed } from "./naming.ts";
import { forgetOldQuests } from "./old-quests.ts";
import { timeTakenOver } from "./quest-clock.ts";
import { MOST_ACTIVE, type Quest } from "./quests.ts";
import { type Setting, settingOfQuest } from "./setting.ts";
import { stepOf } from "./social-conditions.ts";
import { releaseFromPost } from "./social-effects.ts";
import type { World } from "./world.ts";

const QUESTING = purpose("questing");
/** The clock is looked at this often. Whatever else it waits on stirs it at once. */
const BETWEEN_REVIEWS = minutes(30);

const EVENTS = { active: "quest.advanced", done: "quest.done", failed: "quest.failed" } as const;

function enter(
  world: World,
  id: number,
  kind: EventKind,
  text: string,
  step: string,
  cause: EventId,
  more: Cast = {},
): EventId {
  const quest = world.quests.get(id);
  const setting = settingOfQuest(world, quest);
  const cast = { ...fill(world, setting, text).cast, ...more, quest: `quests/${quest.kind}` };
  const causes = [cause, quest.journal.at(-1)?.event ?? NONE];
  const event = recordIn(world, setting.settlement, kind, {
    text,
    people: kind === "quest.began" ? [] : setting.people.filter((person) => person !== NONE),
    causes,
    term: `quests/${quest.kind}`,
    cast,
  });
  world.quests.amend(id, { journal: [...quest.journal, { tick: world.agenda.tick, event, step, text, cast }] });
  return event;
}

function close(world: World, id: number, state: "done" | "failed"): void {
  for (const person of world.quests.get(id).posted) if (world.people.isAlive(person)) releaseFromPost(world, person);
  world.quests.end(id, state, world.agenda.tick);
  forgetOldQuests(world);
  world.agenda.cancel("quest", id);
}

/** For a reason of the rules' own, which is the last piece of the text `quest_ended.<piece>`. */
export function cutShort(
  world: World,
  id: number,
  state: "done" | "failed",
  why: string,
  cause: EventId,
  more?: Cast,
): void {
  enter(world, id, EVENTS[state], `quest_ended.${why}`, "", cause, more);
  close(world, id, state);
}

function goToStep(world: World, id: number, next: string, cause: EventId): void {
  const { tick } = world.agenda;
  const isFirst = world.quests.get(id).journal.length === 0;
  world.quests.amend(id, { step: next, steppedAt: tick, excused: 0, parts: {} });
  const quest = world.quests.get(id);
  const step = stepOf(world, quest);
  if (!step) return cutShort(world, id, "failed", "content", cause);
  const event = enter(
    world,
    id,
    isFirst ? "quest.began" : EVENTS[step.ends ?? "active"],
    `quest.${quest.kind}.${next}`,
    next,
    cause,
  );
  applyEffects(world, { ...settingOfQuest(world, quest), event }, step.effects);
  if (step.ends) close(world, id, step.ends);
  else world.agenda.wakeAt("quest", id, tick + Math.min(BETWEEN_REVIEWS, hours(step.deadline?.hours ?? Infinity)));
}

/** Whether there is room for it, and it is not going on already. */
export function mayBegin({ quests, people, settlements }: World, kind: QuestKind): boolean {
  return (
    quests.active.length < MOST_ACTIVE &&
    !quests.activeOf(kind.id) &&
    people.residentsOf(settlements.players().id).length > 0
  );
}

export function beginQuest(world: World, kind: QuestKind, lead: PersonId, cause: EventId): void {
  const casts = mayBegin(world, kind) ? castsFor(world, kind) : [];
  if (casts.length === 0) return;
  world.quests.setAwaited(kind.id, false);
  const { tick } = world.agenda;
  const id = world.quests.issueId();
  const cast = streamFor(world.seed, QUESTING, id, tick).pick(casts);
  const { giver } = cast;
  const isOwn =
    typeof giver === "number" &&
    world.people.has(giver) &&
    world.people.settlement(giver) === world.settlements.players().id;
  world.quests.add({
    id,
    kind: kind.id,
    state: "active",
    step: "",
    beganAt: tick,
    steppedAt: tick,
    cast,
    lead: isOwn ? giver : lead,
    parts: {},
    reached: [],
    fought: "",
    posted: [],
    journal: [],
  });
  goToStep(world, id, kind.steps[0].id, cause);
  world.signals.emit({ type: "story_moved" });
}

/** Whether it has been left too long, or the player has given it up. */
export function dropQuest(world: World, quest: Quest, why: "neglected" | "abandoned"): void {
  const next = world.catalog.quests.find(quest.kind)?.if_neglected;
  if (next === undefined) cutShort(world, quest.id, "failed", why, NONE);
  else goToStep(world, quest.id, next, enter(world, quest.id, "quest.changed", `quest_ended.${why}`, "", NONE));
}

/** Those whom a step cannot do without. */
function partsIn({ talk, go, ways }: QuestStep, world: World): string[] {
  const awaited = ways.flatMap(({ when }) => [when.near?.who ?? [], when.arrived?.who ?? []].flat());
  return [
    ...new Set([...talk.map((each) => each.with), ...go.filter((name) => namesAPerson(world, name)), ...awaited]),
  ];
}

/** What it waits on that will never come, as what fills {gone}. */
function missingFrom(world: World, setting: Setting, step: QuestStep): number | string | undefined {
  const isLost = (item: string) => world.quests.item(item)?.holder === NONE;
  const needs = (way: QuestStep["ways"][number]) => [
    ...Object.keys(way.when.items ?? {}).filter((item) => way.when.items?.[item]),
    ...[way.when.used ?? []].flat(),
  ];
  const lost = step.ways.map((way) => needs(way).find(isLost));
  if (lost.length > 0 && lost.every((item) => item !== undefined)) return `items/${lost[0]}`;
  for (const name of partsIn(step, world)) {
    const person = personNamed(world, setting, name);
    const character = world.catalog.characters.find(name);
    const mayYetCome = character?.is_absent && world.towns.ofKind(character.town) !== NONE;
    if (person === NONE ? !mayYetCome : !world.people.isAlive(person))
      return person || (character ? `characters/${name}` : NONE);
  }
  const nowhere = step.go.find((name) => !namesAPerson(world, name) && !anchorNamed(world, setting, name));
  return nowhere === undefined ? undefined : `towns/${partsOf(nowhere)[0]}`;
}

function noticeSuccessors(world: World, quest: Quest, step: QuestStep): void {
  const setting = settingOfQuest(world, quest);
  for (const name of partsIn(step, world)) {
    const [former, person] = [quest.parts[name], personNamed(world, setting, name)];
    if (person === former) continue;
    world.quests.amend(quest.id, { parts: { ...world.quests.get(quest.id).parts, [name]: person } });
    if (former && world.offices.of(person))
      enter(world, quest.id, "quest.changed", "quest_changed", "", NONE, { gone: former, successor: person });
  }
}

/** Returns whether it moved. */
function review(world: World, quest: Quest): boolean {
  const { id } = quest;
  const taken = timeTakenOver(world, quest);
  const [kind, step, setting] = [
    world.catalog.quests.find(quest.kind),
    stepOf(world, quest),
    settingOfQuest(world, quest),
  ];
  if (!kind || !step || setting.people[0] === NONE) {
    cutShort(world, id, "failed", step ? "nobody" : "content", NONE);
    return true;
  }
  for (const way of step.ways) {
    const isAnyones = (way.when.at ?? way.when.near) !== undefined;
    const candidates = isAnyones
      ? [
          ...setting.people,
          ...world.people
            .residentsOf(setting.settlement)
            .filter((person) => isOldEnoughToWork(world, person) && !isLost(world, person)),
        ]
      : setting.people;
    const lead = candidates.find((person) => fits(world, settingOfQuest(world, quest, person), way));
    if (lead === undefined) continue;
    const conversation = world.conversations.current;
    const cause = conversation?.quest === id ? conversation.id : (quest.journal.at(-1)?.event ?? NONE);
    world.quests.amend(id, { lead });
    applyEffects(world, { ...settingOfQuest(world, quest, lead), event: cause }, way.effects);
    goToStep(world, id, way.next, cause);
    return true;
  }

  const gone = missingFrom(world, setting, step);
  // Time does not run out on someone in mid-sentence.
  const { current } = world.conversations;
  if (gone === undefined && current?.quest === id && !current.isOver) return false;
  if (gone !== undefined) {
    if (current?.quest === id) endConversation(world, "parting.broken_off");
    if (step.if_gone === undefined) cutShort(world, id, "failed", "gone", NONE, { gone });
    else goToStep(world, id, step.if_gone, enter(world, id, "quest.changed", "quest_rerouted", "", NONE, { gone }));
  } else if (step.deadline && taken >= hours(step.deadline.hours)) goToStep(world, id, step.deadline.next, NONE);
  else if (taken >= kind.neglect_days * TICKS_PER_DAY) dropQuest(world, quest, "neglected");
  else {
    noticeSuccessors(world, quest, step);
    return false;
  }
  return true;
}

/** One may open the way for another. No step leads back, so this comes to rest. */
export function reviewQuests(world: World): void {
  while (world.quests.active.some((quest) => review(world, quest)));
}

/** The quest's wake-up. */
export function wakeQuest(world: World, id: number): void {
  const { tick } = world.agenda;
  const quest = world.quests.get(id);
  const dueAt = tick + hours(stepOf(world, quest)?.deadline?.hours ?? Infinity) - timeTakenOver(world, quest);
  world.agenda.wakeAt("quest", id, Math.min(tick + BETWEEN_REVIEWS, dueAt > tick ? dueAt : Infinity));
  if (review(world, quest)) reviewQuests(world);
}

/** Only a villager's whereabouts can matter, or those of someone whom a quest has sent. */
export function noticeWhereabouts(world: World, { person }: { person: PersonId }): void {
  if (world.towns.ids.length === 0) return;
  const isVillager = world.settlements.get(world.people.settlement(person)).isPlayers;
  if (isVillager || world.quests.active.some(({ posted }) => posted.includes(person))) reviewQuests(world);
}

export function answerCall(world: World, { kind, change, lead, event }: SignalOf<"quest_called">): void {
  const quest = world.quests.activeOf(kind);
  const definition = world.catalog.quests.get(kind);
  if (change !== "start") world.quests.setAwaited(kind, false);
  if (change !== "start" && quest) cutShort(world, quest.id, change, change, event);
  // A story is told once, however many roads lead to it.
  // Nor does any begin in the tick in which it ended, or two could start each other without end.
  const ending = world.quests.lastEnding(kind);
  if (change === "start" && !quest && (!ending || definition.cast)) {
    world.quests.setAwaited(kind, true);
    if (!ending || ending.tick < world.agenda.tick) beginQuest(world, definition, lead, event);
  }
  reviewQuests(world);
}

/** Each hour: those that were called for and had to wait, and in a world that has towns those that begin by themselves. */
export function offerQuests(world: World, settlement: SettlementId): void {
  const { tick } = world.agenda;
  if (!world.settlements.get(settlement).isPlayers || isCatchingUp.some(world)) return;
  for (const kind of world.catalog.quests.all) if (world.quests.isAwaited(kind.id)) beginQuest(world, kind, NONE, NONE);
  if (world.towns.ids.length === 0) return;
  const setting = settingOfQuest(world, undefined);
  const { most_repeatable } = world.catalog.tuning.stories.quests;
  for (const kind of world.catalog.quests.all) {
    const { begins } = kind;
    if (!begins || !mayBegin(world, kind)) continue;
    const ending = world.quests.lastEnding(kind.id);
    const unbidden = world.quests.active.filter((quest) => world.catalog.quests.find(quest.kind)?.begins?.rests_days);
    if (ending && tick < ending.tick + (begins.rests_days ?? Infinity) * TICKS_PER_DAY) continue;
    if (begins.rests_days !== undefined && unbidden.length >= most_repeatable) continue;
    const isDue = streamFor(world.seed, QUESTING, purpose(kind.id), tick).chance((begins.chance ?? 24) / 24);
    if (isDue && fits(world, setting, begins)) beginQuest(world, kind, NONE, NONE);
  }
}

export function noteBrawl({ quests }: World, quest: number, fought: Quest["fought"]): void {
  if (quests.find(quest)) quests.amend(quest, { fought });
}
