// The effects that move a story on: flags, items, deeds, and people who come, go, wait or fight.
import { PERSON_SLOTS } from "./mentions.ts";
import { nearestOf } from "../../core/geometry.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { heapNear } from "../../kernel/goods/heaps.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { carryOver, give } from "../../kernel/goods/transfers.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { rouse } from "../../kernel/people/presence.ts";
import { placeInFile, standingRoom } from "../../kernel/travel/footing.ts";
import { tileOfSpot } from "../../kernel/travel/spots.ts";
import { changeRegard, setTie } from "../bonds/regard.ts";
import { beginBrawl } from "../combat/brawls.ts";
import { startProject } from "../construction/sites.ts";
import { findSite } from "../construction/siting.ts";
import { endErrand } from "../errands/giving.ts";
import { clearTheWay, goAlong, journeyTo, waitAt } from "../expeditions/journeys.ts";
import { canBurn, ignite } from "../fire/blaze.ts";
import { hostAt } from "../highways/roads.ts";
import { versionOf } from "../memory/reputation.ts";
import { tell } from "../memory/rumour.ts";
import { kindForLand } from "../planning/doubts.ts";
import { isKnownFaction } from "../towns/allegiance.ts";
import { bringIn, dismiss } from "../towns/characters.ts";
import { changeGoodwill } from "../towns/disposition.ts";
import { doDeed } from "../towns/news.ts";
import { resettle } from "../towns/resettling.ts";
import { chart } from "../wilds/charting.ts";
import { knownOf, newsOf, siteKnownTo } from "./knowing.ts";
import { anchorNamed, isAt, personNamed, townNamed } from "./naming.ts";
import type { EffectTable, Occurrence } from "./setting.ts";
import { loadFor } from "./social-conditions.ts";
import { recordThwarted } from "./thwarting.ts";
import type { World } from "./world.ts";

const PLACING = purpose("story placing");

/** Does something with someone who is named, if they are in the world. */
function withNamed(act: (world: World, person: PersonId, occurrence: Occurrence) => void) {
  return (world: World, _: SettlementId, name: string, occurrence: Occurrence): void => {
    const person = personNamed(world, occurrence, name);
    if (world.people.isAlive(person)) act(world, person, occurrence);
  };
}

export function releaseFromPost(world: World, person: PersonId): void {
  for (const errand of world.errands.queueOf(person))
    if (!errand.isPlayers) endErrand(world, person, errand, "completed");
  rouse(world, person);
}

/** The quest lets them go when it ends. */
function post(world: World, person: PersonId, { quest: id }: Occurrence): void {
  const quest = world.quests.find(id);
  clearTheWay(world, person);
  if (quest && !quest.posted.includes(person)) world.quests.amend(quest.id, { posted: [...quest.posted, person] });
}

function sendTo(world: World, person: PersonId, name: string, occurrence: Occurrence): void {
  const anchor = anchorNamed(world, occurrence, name);
  if (!anchor) return;
  post(world, person, occurrence);
  const { longest_wait_minutes } = world.catalog.tuning.stories.quests;
  if (isAt(world, person, anchor)) waitAt(world, person, anchor, longest_wait_minutes);
  else journeyTo(world, person, anchor, { waits: longest_wait_minutes });
}

function call(change: "start" | "done" | "failed") {
  return (world: World, _: SettlementId, kind: string, { people, event }: Occurrence): void =>
    world.signals.emit({ type: "quest_called", kind, change, lead: people[0], event });
}

export function passItem(world: World, item: string, holder: PersonId, text: string, cause: EventId): void {
  const former = world.quests.item(item)?.holder ?? NONE;
  world.quests.setItem(item, { holder });
  if (holder !== former)
    recordAbout(world, "item.passed", `item_${text}`, [holder || former], {
      subject: former,
      term: `items/${item}`,
      causes: [cause],
    });
}

export const SOCIAL_EFFECTS: EffectTable<SettlementId> = {
  goodwill(world, _, points, occurrence) {
    const { group, toward, people, event } = occurrence;
    for (const person of group ?? [toward || personNamed(world, occurrence, "giver")])
      changeGoodwill(world, person, people[0], points, event);
  },
  set_flag: ({ quests }, _, flag) => quests.setFlag(flag, true),
  clear_flag: ({ quests }, _, flag) => quests.setFlag(flag, false),
  give_item: (world, _, item, { people, event }) =>
    world.people.isAlive(people[0]) && passItem(world, item, people[0], "gained", event),
  take_item: (world, _, item, { event }) => passItem(world, item, NONE, "given_up", event),
  hand_over(world, _, __, { quest, people: [first, second = NONE] }) {
    const load = loadFor(world, world.quests.find(quest));
    let owed = world.people.isAlive(second) ? (load?.amount ?? 0) : 0;
    for (const good of load?.ware.goods ?? []) owed -= give(world, first, second, good, owed);
    // What they have no hand free for is sent on after them.
    for (const good of owed > 0 ? (load?.ware.goods ?? []) : []) {
      const town = world.people.settlement(second);
      owed -= carryOver(world, "sold", first, heapNear(world, town, standingRoom(world, town)), good, owed);
    }
  },
  town_pays(world, home, amount, occurrence) {
    const town = townNamed(world, occurrence, "town");
    if (town !== NONE && town !== home)
      pay(world, home, "agreed", amount > 0 ? town : home, amount > 0 ? home : town, Math.abs(amount));
  },
  deed(world, _, id, occurrence) {
    const { people, toward = NONE, event } = occurrence;
    doDeed(
      world,
      world.catalog.deeds.get(id),
      people[0],
      toward,
      event,
      toward === NONE ? personNamed(world, occurrence, "giver") : NONE,
    );
  },
  reveal(world, _, faction, { people, event }) {
    if (!isKnownFaction(world, world.catalog.factions.get(faction)))
      recordAbout(world, "faction.revealed", "faction_revealed", people.slice(0, 1), {
        causes: [event],
        cast: { faction: `factions/${faction}` },
      });
    world.deeds.reveal(faction);
  },
  tell(world, home, topic, occurrence) {
    if (!knownOf(world, occurrence, topic)) return;
    const [listener, teller] = occurrence.people;
    const memory = topic === "news" && newsOf(world, teller, listener);
    const site = topic === "site" && siteKnownTo(world, teller, listener);
    if (memory) tell(world, teller, listener, memory, versionOf(world, memory));
    if (site)
      for (const id of [site.region, site.id]) if (!world.charts.sighting(home, id)) chart(world, home, id, false);
  },
  pass_heirloom(world, _, names, occurrence) {
    const [from, to] = [names.from, names.to].map((name) => personNamed(world, occurrence, name));
    const kind = String(world.quests.find(occurrence.quest)?.cast.heirloom).replace("heirlooms/", "");
    if (world.people.isAlive(to)) world.heirlooms.pass(from, to, kind);
  },
  reconcile(world, _, __, occurrence) {
    const [giver, subject] = PERSON_SLOTS.map((name) => personNamed(world, occurrence, name));
    if (!world.people.isAlive(subject) || world.bonds.tie(giver, subject) !== "feud") return;
    setTie(world, giver, subject, "none");
    const { resentment_forgiven } = world.catalog.tuning.stories.quests;
    changeRegard(world, giver, subject, "resentment", -resentment_forgiven);
    changeRegard(world, subject, giver, "resentment", -resentment_forgiven);
    recordAbout(world, "bond.reconciled", "feud.ended", [giver, subject], { causes: [occurrence.event] });
  },
  spawn(world, _, { character, at }, occurrence) {
    const anchor = anchorNamed(world, occurrence, at);
    if (!anchor) return;
    const number = world.quests.find(occurrence.quest)?.posted.length ?? 0;
    const tile =
      anchor.place === NONE
        ? placeInFile(world, anchor, 3 + (number % 6))
        : tileOfSpot(world, anchor.place, 1 + number);
    const person = bringIn(world, world.catalog.characters.get(character), tile);
    if (person !== NONE) sendTo(world, person, at, occurrence);
  },
  send: (world, home, { who, to }, occurrence) =>
    withNamed((_, person) => sendTo(world, person, to, occurrence))(world, home, who, occurrence),
  follow: withNamed((world, person, occurrence) => {
    post(world, person, occurrence);
    goAlong(world, person, occurrence.people[0], anchorNamed(world, occurrence, "destination") ?? occurrence, false);
  }),
  release: withNamed(releaseFromPost),
  despawn: withNamed((world, person, { event }) => dismiss(world, person, event)),
  resettle: withNamed((world, person, { settlement, event }) => resettle(world, [person], settlement, event)),
  fight(world, _, names, occurrence) {
    const rivals = names.map((name) => personNamed(world, occurrence, name));
    if (world.people.isAlive(occurrence.people[0]))
      beginBrawl(world, occurrence.people[0], rivals, occurrence.event, occurrence.quest ?? NONE);
  },
  project(world, settlement, id, occurrence) {
    const { event } = occurrence;
    const kind = kindForLand(world, settlement, world.catalog.buildings.get(id));
    const at = kind && findSite(world, world.settlements.get(settlement), kind, streamFor(world.seed, PLACING, event));
    if (kind && at)
      startProject(world, kind, at, {
        settlement,
        sponsor: settlement,
        text: "project.started.promised",
        cause: event,
      });
    else recordThwarted(world, "project", occurrence, { term: `buildings/${id}` });
  },
  ignite(world, _, name, occurrence) {
    const anchor = anchorNamed(world, occurrence, name);
    if (!anchor) return recordThwarted(world, "ignite", occurrence);
    const fuel = world.buildings
      .standingIn(hostAt(world, anchor))
      .filter((id) => canBurn(world, id))
      .map((id) => ({ id, ...world.places.door(id) }));
    const building = nearestOf(fuel, anchor);
    if (building) ignite(world, building.id, "set", occurrence.event);
    else recordThwarted(world, "ignite", occurrence);
  },
  start_quest: call("start"),
  end_quest: call("done"),
  fail_quest: call("failed"),
};
