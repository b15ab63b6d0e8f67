// A fight's beginning and end, who is drawn into it, and whose nerve holds.
import { nearestTile } from "../../core/geometry.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { recordIn, recordAbout } from "../../kernel/history/record.ts";
import { feltAs } from "../../kernel/mind/feelings.ts";
import { worstOf } from "../../kernel/modifiers/factors.ts";
import { isDown, neighboursNear, positionOf, rouse } from "../../kernel/people/presence.ts";
import { strongestStirring } from "../memory/recalling.ts";
import { type Alert, alert } from "../planning/alert.ts";
import type { Beast } from "../wilds/beasts.ts";
import { speciesOf } from "../wilds/ecology.ts";
import { beastsNear } from "../wilds/entering.ts";
import { warm } from "../wilds/heat.ts";
import { Heat } from "../wilds/regions.ts";
import { tileOfBeast } from "../wilds/roaming.ts";
import { landmarkAt } from "../wilds/trails.ts";
import type { Fight } from "./fights.ts";
import { nerveFactors, nerveOf } from "./abilities.ts";
import type { World } from "./world.ts";

export function hostilesIn(world: World, fight: Fight): Beast[] {
  return fight.beasts
    .flatMap((id) => world.beasts.find(id) ?? [])
    .filter(({ mode, event }) => mode === "fighting" && event === fight.id);
}

/** `cause` is the event that did it, if that was not the charge itself. */
export function loseNerve(world: World, person: PersonId, shock: number, how: string, cause: EventId = NONE): void {
  const fighter = world.fights.fighter(person);
  if (!fighter || fighter.broke !== NONE || isDown(world, person)) return;
  const nerve = Math.max(0, fighter.nerve - Math.round(1000 * shock));
  world.fights.amendFighter(person, { nerve });
  if (nerve > 0) return;
  const fight = world.fights.get(fighter.fight);
  const fright = strongestStirring(world, person, ({ role }) => role === "fear");
  const weakness = worstOf(nerveFactors(world, person).filter(([, value]) => value < -0.1));
  const { old_fright_blamed_above, companion_flees } = world.catalog.tuning.combat.shocks;
  const isHaunted =
    feltAs(world, person, "fear") > old_fright_blamed_above &&
    fright !== undefined &&
    fright.happenedAt < fight.beganAt;
  const broke = recordAbout(
    world,
    "fight.broke",
    `fight.broke.${isHaunted ? "fear" : how === "charge" && weakness !== "fear" ? (weakness ?? how) : how}`,
    [person],
    {
      place: fight.place,
      term: `beasts/${fight.species}`,
      causes: [cause, fight.id, isHaunted ? fright.event : NONE],
    },
  );
  world.fights.amendFighter(person, { broke });
  rouse(world, person);
  for (const other of world.fights.fightersIn(fight.id)) loseNerve(world, other.person, companion_flees, "rout", broke);
}

function drawIn(world: World, fight: Fight, people: readonly PersonId[]): void {
  const newcomers = people.filter((person) => !world.fights.fighter(person));
  const { each_further_beast } = world.catalog.tuning.combat.shocks;
  const fright = world.catalog.beasts.get(fight.species).fright + each_further_beast * (fight.beasts.length - 1);
  for (const person of newcomers) {
    world.fights.join(person, fight.id, Math.round(1000 * nerveOf(world, person)));
    rouse(world, person);
  }
  // The faintest heart goes first, and the others then have that to bear too.
  const nerveIn = (person: PersonId) => world.fights.fighter(person)?.nerve ?? 0;
  for (const person of newcomers.sort((first, second) => nerveIn(first) - nerveIn(second)))
    loseNerve(world, person, fright, "charge");
}

function beginFight(world: World, pack: readonly Beast[], person: PersonId, how: string, cause: EventId): Fight {
  const here = positionOf(world, person);
  const [{ species }] = pack;
  const place = landmarkAt(world, person, here);
  const seen = world.forewarnings.eventOf(person, "beast");
  const id = recordAbout(world, "fight.began", `fight.began.${how}`, [person], {
    place,
    term: `beasts/${species}`,
    amount: pack.length,
    causes: [
      cause,
      world.parties.of(person)?.log[0] ?? NONE,
      world.forewarnings.eventOf(person, "sent"),
      world.history.find(seen)?.term === `beasts/${species}` ? seen : NONE,
    ],
  });
  world.regions.noteTrouble(place, nearestTile(here));
  return {
    id,
    settlement: world.people.settlement(person),
    place,
    species,
    beganAt: world.agenda.tick,
    beasts: [],
    slain: 0,
    rivals: [],
    quest: NONE,
  };
}

/** It and those of its kind that would come at its call, nearest first. */
export function packOf(world: World, beast: Beast): Beast[] {
  if (speciesOf(world, beast).temper !== "fierce") return [beast];
  const isOfThePack = (other: Beast) =>
    other.species === beast.species && other.id !== beast.id && isFitToFight(world, other);
  const { pack_within, largest_pack } = world.catalog.tuning.combat.beasts;
  return [beast, ...beastsNear(world, tileOfBeast(world, beast), pack_within).filter(isOfThePack)].slice(
    0,
    largest_pack,
  );
}

export function isFitToFight({ catalog }: World, { mode, health }: Beast): boolean {
  return mode !== "dead" && mode !== "fighting" && health > catalog.tuning.combat.beasts.fights_above_health;
}

/** A beast turns on someone. It joins the fight that they are in, if they are in one. */
export function setOn(world: World, beast: Beast, person: PersonId, how: "hurt" | "crowded"): void {
  if (beast.mode === "dead" || world.fights.find(world.fights.fighter(person)?.fight ?? NONE)?.rivals.length) return;
  if (beast.mode === "fighting") drawIn(world, world.fights.get(beast.event), [person]);
  else setPackOn(world, packOf(world, beast), person, how, NONE);
}

/** They must not be in a brawl. */
export function setPackOn(
  world: World,
  pack: readonly Beast[],
  person: PersonId,
  how: "hurt" | "crowded" | "ambush",
  cause: EventId,
): void {
  const ongoing =
    world.fights.find(world.fights.fighter(person)?.fight ?? NONE) ?? beginFight(world, pack, person, how, cause);
  const fight = { ...ongoing, beasts: [...new Set([...ongoing.beasts, ...pack.map(({ id }) => id)])] };
  world.fights.set(how === "ambush" ? { ...fight, isAmbush: true } : fight);
  for (const { id } of pack) {
    world.beasts.amend(id, { mode: "fighting", foe: person, event: fight.id });
    world.agenda.wakeAt("beast", id, world.agenda.tick + 1);
  }
  // Warming a region brings its numbers up to date, which may take any beast that is still roaming.
  for (const { region } of pack) warm(world, region, Heat.hot, "danger");
  const { alarm_tiles } = world.catalog.tuning.combat.beasts;
  drawIn(world, fight, [
    ...new Set([person, ...neighboursNear(world, fight.settlement, positionOf(world, person), alarm_tiles)]),
  ]);
}

/** Call whenever a beast drops out. */
export function endIfOver(world: World, id: EventId): void {
  const fight = world.fights.find(id);
  if (!fight || hostilesIn(world, fight).length > 0) return;
  const fighters = world.fights.fightersIn(id);
  const stood = fighters.flatMap(({ person, broke }) => (broke === NONE && !isDown(world, person) ? person : []));
  const ending = stood.length === 0 ? "lost" : fight.slain > 0 ? "won" : "drawn";
  recordIn(world, fight.settlement, "fight.ended", {
    text: `fight.ended.${ending}`,
    people: stood,
    place: fight.place,
    term: `beasts/${fight.species}`,
    amount: fight.slain,
    causes: [id],
  });
  world.fights.end(id);
  const people = fighters.map(({ person }) => person);
  world.signals.emit({ type: "fight_ended", people, routed: people.filter((person) => !stood.includes(person)) });
}

export function fightAlerts({ people, fights }: World, settlement: SettlementId): Alert[] {
  const fighting = people.everyoneIn(settlement).filter((id) => fights.fighter(id));
  return alert("fight", 3, fighting);
}
