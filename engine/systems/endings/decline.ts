// Keeping count of how the player's settlement fares, so that its decline can be dated and told.
import type { PersonId, SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { weightiest } from "../../kernel/history/annals.ts";
import type { EventKind, HistoryEvent } from "../../kernel/history/event.ts";
import { isShortOfFood } from "../work/scarcity.ts";
import type { World } from "./world.ts";

const MOST_TOLD = 12;

/** The first of each of these is a turn for the worse. */
const TURNS: readonly EventKind[] = [
  "trouble.omen",
  "trouble.worst",
  "goods.ran_out",
  "settlement.rationing",
  "harvest.lost",
  "building.burnt",
];
const LOSSES: readonly EventKind[] = ["person.died", "person.left", "household.left", "household.migrated"];

export function takeCensus(world: World, settlement: SettlementId): void {
  if (settlement !== world.settlements.players().id) return;
  const { well_from, well_from_peak, lately_days } = world.catalog.tuning.endings;
  const now = { at: world.agenda.tick, residents: world.people.residentsOf(settlement).length };
  const before = world.fortunes.latest ?? { peak: now, well: now, highs: [] };
  if (now.residents === 0 && world.fortunes.latest) return;
  const isStanding = ({ at, residents }: typeof now) =>
    residents > now.residents && now.at - at < lately_days * TICKS_PER_DAY;
  const highs = [...before.highs.filter(isStanding), now];
  const peak = now.residents >= before.peak.residents ? now : before.peak;
  const isWell =
    now.residents >= Math.max(well_from * highs[0].residents, well_from_peak * peak.residents) &&
    !isShortOfFood(world, settlement) &&
    !Object.values(world.assessments.of(settlement).shortages).some(({ isOut }) => isOut) &&
    world.troubles.runningIn(settlement).length === 0;
  world.fortunes.note({ peak, highs, well: isWell ? now : before.well });
}

/** In a world that was saved before anyone kept count, they are those who neither came later nor were born there. */
export function noteFounders(world: World): void {
  const { people, annals } = world;
  const { id: settlement } = world.settlements.players();
  const at =
    world.history.landmarksIn(settlement).find(({ kind }) => kind === "settlement.founded")?.tick ?? world.agenda.tick;
  const cameLater = (person: PersonId) =>
    annals.lifeOf(person).some(({ kind }) => kind === "person.arrived" || kind === "household.migrated");
  const founders = people.ids.filter(
    (person) =>
      people.settlement(person) === settlement &&
      !people.isVisitor(person) &&
      people.bornAt(person) <= at &&
      !cameLater(person),
  );
  world.fortunes.noteFounding({ at, people: founders.slice(0, world.catalog.tuning.charter.most_signatories) });
  takeCensus(world, settlement);
}

/** A save from this tick or before leaves time to avert whatever has gone wrong since. */
export function safeUntil({ fortunes, catalog }: World): number {
  return (fortunes.latest?.well.at ?? 0) - catalog.tuning.endings.warning_days * TICKS_PER_DAY;
}

/** Since its last good day, oldest first: the turns for the worse, the answers to them, and the first and last losses. */
export function stepsOfDecline(world: World): HistoryEvent[] {
  const { history } = world;
  const since = world.fortunes.latest?.well.at ?? 0;
  const events = history
    .notableIn(world.settlements.players().id)
    .map((id) => history.get(id))
    .filter(({ tick }) => tick >= since);
  const firstOfItsSort = (event: HistoryEvent) =>
    events.find(({ text, good }) => text === event.text && good === event.good) === event;
  const turns = events.filter((event) => TURNS.includes(event.kind) && firstOfItsSort(event));
  const isOfTrouble = ({ reason }: HistoryEvent) =>
    history.find(reason?.causes.at(0) ?? 0)?.kind.startsWith("trouble.");
  const answers = events.filter((event) => event.kind === "choice.made" && isOfTrouble(event));
  const losses = events.filter(({ kind }) => LOSSES.includes(kind));
  const marks = [...turns.slice(0, 3), ...losses.slice(0, 1), ...losses.slice(-1)];
  return weightiest(
    [...turns, ...answers, ...losses.filter((loss) => firstOfItsSort(loss) || marks.includes(loss))],
    MOST_TOLD,
    (event) => marks.includes(event),
  );
}
