// The planner: how an expedition might go, and who is fit for it.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, page, pageSchema, paging } from "../../api/paging.ts";
import { listed, sentence } from "../../api/phrases.ts";
import { greatestBy } from "../../core/extremes.ts";
import { distance, type Point } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { cornersOf, durationOf, type Path } from "../../core/path.ts";
import { toHundredths } from "../../core/plain.ts";
import { rising } from "../../core/sorted-ids.ts";
import { hourOfDay, TICKS_PER_HOUR } from "../../core/time.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { USUAL_PACE } from "../../kernel/people/plan.ts";
import { wayOverland } from "../../kernel/travel/afield.ts";
import { fullName, mention, roleOf } from "../../kernel/vocabulary/names.ts";
import { isResident } from "../../kernel/vocabulary/rejections.ts";
import { line } from "../../kernel/vocabulary/shapes.ts";
import { wordsFor } from "../../kernel/vocabulary/tales.ts";
import { aimOf, cohesionOf, nerveOf, paceOnFoot } from "../combat/abilities.ts";
import { stockOf } from "../economy/shortages.ts";
import type { Venture } from "../expeditions/destinations.ts";
import { isIncapable, unfitness } from "../expeditions/fitness.ts";
import { manner, mannerOf } from "../expeditions/manner-words.ts";
import { readinessOf } from "../expeditions/order-queries.ts";
import { mealsFor, nextToFetch } from "../expeditions/outfitting.ts";
import { naturalLeader } from "../expeditions/parties.ts";
import { checkDestination, checkExpedition, expeditionArguments, unfitnessInWords } from "../expeditions/requests.ts";
import { peril, perilOf } from "../health/risk-words.ts";
import { dreadInWords } from "../memory/memory-words.ts";
import { fieldsAsKnown, risk, riskOf, tiles } from "../wilds/charted.ts";
import { knowledgeOf } from "../wilds/charting.ts";
import { knownRegionAt } from "../wilds/entering.ts";
import { isGame, leftByEscort } from "../wilds/fields.ts";
import { shunnedBy } from "../wilds/shunning.ts";
import { dangerOf, lengthOf, samplesAlong } from "../wilds/trails.ts";
import { brokenOffBy, costOfChoosing } from "./commitments.ts";
import { oddsOfExpedition } from "./party-odds.ts";
import { breakingOffInWords } from "./queries.ts";
import type { World } from "./world.ts";

const candidate = z
  .object({
    id,
    name: z.string(),
    profession: z.string(),
    able: z.boolean().describe("Whether they could be sent at all."),
    unfit: z.string().optional().describe("What speaks against it."),
    nerve: fraction,
    aim: fraction,
    pace: z.number(),
    weapon: z.string().optional(),
    manner: z.array(manner),
    conduct: line
      .extend({ held: z.boolean() })
      .optional()
      .describe("How they did in the last fight that they remember."),
    dread: line.optional().describe("What they fear on the way."),
  })
  .meta({ title: "Candidate" });

function conductOf(world: World, person: PersonId): z.output<typeof candidate>["conduct"] {
  const own = world.memories
    .of(person, world.agenda.tick)
    .filter(({ teller, kind }) => teller === NONE && ["first", "people"].includes(kind.from?.held_by[0] ?? ""));
  const latest = greatestBy(
    own.filter(({ kind }) => kind.from?.text === "fight.ended" || kind.from?.text === "fight.broke"),
    (each) => each.event,
  );
  const held = latest?.kind.from?.text === "fight.ended";
  return (
    latest && {
      ...wordsFor(world, held ? "conduct.held" : "conduct.broke", { place: mention(world, latest.place) }),
      event: latest.event,
      held,
    }
  );
}

function objectionTo(world: World, person: PersonId): string | undefined {
  const commitment = isIncapable(world, person) ? undefined : brokenOffBy(world, person);
  return commitment ? breakingOffInWords(world, person, commitment) : unfitnessInWords(world, person);
}

function candidateOf(
  world: World,
  person: PersonId,
  company: readonly PersonId[],
  way: readonly Point[],
): z.output<typeof candidate> {
  const together = [...new Set([...company, person])];
  const feared = shunnedBy(world, person).find((spot) => way.some((tile) => distance(spot, tile) < spot.radius));
  return {
    id: person,
    name: fullName(world, person),
    profession: roleOf(world, person),
    able: !isIncapable(world, person),
    unfit: objectionTo(world, person),
    nerve: toHundredths(nerveOf(world, person, together)),
    aim: toHundredths(aimOf(world, person)),
    pace: paceOnFoot(world, person) / USUAL_PACE,
    weapon: readinessOf(world, person).weapon,
    manner: mannerOf(world, person, together),
    conduct: conductOf(world, person),
    dread: feared && {
      ...wordsFor(world, "conduct.dreads", { place: mention(world, feared.place) }),
      event: dreadInWords(world, person, feared.place)?.event,
    },
  };
}

function warningsOf(
  world: World,
  venture: Venture,
  people: readonly PersonId[],
  way: readonly Point[],
  hoursAway: number,
  isFed: boolean,
): string[] {
  const { tick } = world.agenda;
  const home = world.settlements.players().id;
  const region = knownRegionAt(world, venture);
  const unarmed = people.filter(
    (person) => !world.workers.wearing(person, "weapon", tick) && !nextToFetch(world, person, venture)?.gear,
  );
  const foe = people.find((person) => people.includes(world.bonds.tiedTo(person, "feud"))) ?? NONE;
  const hasGame =
    region &&
    world.catalog.beasts.all.some(
      (species) => isGame(world, species) && fieldsAsKnown(world).count(region, species) > 0,
    );
  const { dusk_at } = world.catalog.tuning.availability.forecast;
  const applies = {
    unseen: way.some(({ x, y }) => world.charts.groundSeenAt(home, x, y) === undefined),
    stale: knowledgeOf(world, home, region?.id ?? NONE) === "stale",
    food: !isFed,
    night: hourOfDay(tick) + hoursAway > dusk_at,
    winter: world.sky.at(tick).season.is_lean,
    unarmed: unarmed.length > 0,
    alone: people.length === 1,
    no_game: venture.aim === "hunt" && !hasGame,
    feud: foe !== NONE,
  };
  const values = {
    people: listed(
      world.catalog,
      unarmed.map((person) => mention(world, person)),
    ),
    a: mention(world, foe),
    b: mention(world, world.bonds.tiedTo(foe, "feud")),
  };
  return Object.entries(applies).flatMap(([text, does]) =>
    does ? sentence(world.catalog, `warning.${text}`, values) : [],
  );
}

const forecast = z.object({
  points: tiles,
  length: z.int().describe("In tiles, one way."),
  hours: z.number().describe("There, a while there, and back."),
  risk: risk.describe("Of the way as it is known, for this party."),
  risk_alone: risk,
  peril: peril
    .optional()
    .describe("For this party, left to itself: on the way and at what it goes for. Nil with nobody in it."),
  meals: z.int().describe("That they would take."),
  meals_in_store: z.int(),
  leader: id.optional(),
  cohesion: fraction,
  warnings: z.array(z.string()),
});

function forecastOf(
  world: World,
  venture: Venture,
  people: readonly PersonId[],
  path: Path,
  quarry: string | undefined,
): z.output<typeof forecast> {
  const home = world.settlements.players().id;
  const pace = people.length > 0 ? Math.min(...people.map((person) => paceOnFoot(world, person))) / USUAL_PACE : 1;
  const { hours_at_destination } = world.catalog.tuning.availability.forecast;
  const hoursAway = (2 * durationOf(path)) / pace / TICKS_PER_HOUR + hours_at_destination;
  const danger = dangerOf(fieldsAsKnown(world), path);
  const meals = people.length * mealsFor(world, distance(world.settlements.green(home), venture));
  const { stored } = stockOf(world, home, world.catalog.wares.food);
  return {
    points: cornersOf(path),
    length: Math.round(lengthOf(path)),
    hours: Math.round(10 * hoursAway) / 10,
    risk: riskOf(world, danger * leftByEscort(world, people)),
    risk_alone: riskOf(world, danger),
    peril:
      people.length > 0 ? perilOf(world, oddsOfExpedition(world, people, { ...venture, quarry }, path)) : undefined,
    meals,
    meals_in_store: stored,
    leader: people.at(0),
    cohesion: toHundredths(cohesionOf(world, people)),
    warnings: warningsOf(world, venture, people, samplesAlong(path), hoursAway, stored >= meals),
  };
}

export const expeditionQueries = [
  defineQuery({
    name: "expeditions.plan",
    since: 1,
    description:
      "How `expeditions.send` might go with the same arguments, by what the settlement knows. It also takes an empty list of people.",
    example: `local home = query.settlements.list({}).items[1]\nlocal plan = query.expeditions.plan({ people = {}, aim = "scout", x = home.x - 120, y = home.y })\nprint(plan.forecast.risk.text, plan.candidates.items[1].name)`,
    arguments: expeditionArguments.extend(paging),
    result: z
      .object({
        refusal: z.string().optional().describe("Why it could not be sent."),
        forecast: forecast.optional().describe("Nil if it is the destination that is refused."),
        candidates: pageSchema(candidate).describe(
          "Those old enough to go: the free and the fit first, and then by nerve.",
        ),
      })
      .meta({ title: "Expedition" }),
    run(world: World, given) {
      const home = world.settlements.players().id;
      const green = world.settlements.green(home);
      const destination = checkDestination(world, given);
      const venture = "code" in destination ? undefined : destination;
      const muster = checkExpedition(world, given);
      const chosen = [...new Set(given.people)].filter((person) => isResident(world, person)).sort(rising);
      const leader =
        chosen.find((person) => person === given.leader) ??
        (chosen.length > 0 ? naturalLeader(world, chosen) : undefined);
      const people = leader === undefined ? [] : [...new Set([leader, ...chosen])];
      const path = venture && wayOverland(world, leader ?? NONE, green, venture);
      const direct = venture && world.navigator.pathOverland(green, venture);
      const way = direct ? samplesAlong(direct) : [];
      const rankOf = (person: PersonId) =>
        nerveOf(world, person, [person]) - (unfitness(world, person) ? 1 : 0) - costOfChoosing(world, person);
      const grown = world.people.residentsOf(home).filter((person) => isOldEnoughToWork(world, person));
      const ranked = grown
        .map((person) => ({ person, rank: rankOf(person) }))
        .sort((first, second) => second.rank - first.rank);
      return {
        refusal: "code" in muster ? muster.message : undefined,
        forecast: venture && path ? forecastOf(world, venture, people, path, given.quarry) : undefined,
        candidates: page(ranked, given, ({ person }) => candidateOf(world, person, people, way)),
      };
    },
  }),
];
