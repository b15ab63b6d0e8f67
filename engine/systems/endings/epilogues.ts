// What became of each founder, told from their own life.
import { z } from "zod";
import { id } from "../../api/paging.ts";
import { inSentence, listed, type Values } from "../../api/phrases.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { dateAt, ticksPerYearOfAge } from "../../kernel/content/calendar.ts";
import { weightiest } from "../../kernel/history/annals.ts";
import type { EventKind, HistoryEvent } from "../../kernel/history/event.ts";
import { ageOf } from "../../kernel/people/ages.ts";
import { EMIGRATED } from "../../kernel/people/people.ts";
import { eventSnapshot } from "../../kernel/vocabulary/event-records.ts";
import { fullName, mention, roleOf, termOf } from "../../kernel/vocabulary/names.ts";
import { line } from "../../kernel/vocabulary/shapes.ts";
import { wordsFor } from "../../kernel/vocabulary/tales.ts";
import { pledgesOf } from "../charter/course.ts";
import { askedBy } from "../charter/queries.ts";
import type { World } from "./world.ts";

const MOST_DEEDS = 3;
const PARTINGS: readonly EventKind[] = [
  "person.died",
  "person.left",
  "household.left",
  "household.migrated",
  "outpost.founded",
];
/** Other lines of an epilogue tell of these, or they are too slight for one. */
const UNTOLD: readonly EventKind[] = [
  ...PARTINGS,
  "person.born",
  "gathering.wedding",
  "charter.hope_met",
  "bond.courting",
  "household.founded",
  "works.backed",
];

export const epilogueShape = z
  .object({
    person: id,
    name: z.string(),
    fate_id: z.enum(["living", "dead", "gone"]),
    hope_id: z.string().optional().describe("The goal that they hoped for."),
    is_hope_met: z.boolean(),
    lines: z.array(line).describe("Sentences, to be read in order."),
  })
  .meta({ title: "Epilogue" });
type Epilogue = z.output<typeof epilogueShape>;
type Line = z.output<typeof line>;

/** The founders, and then whoever else signed the charter. */
export function peopleRemembered(world: World): PersonId[] {
  return [
    ...new Set([...world.fortunes.founding.people, ...world.charter.pledges.flatMap(({ person }) => person ?? [])]),
  ];
}

class Life {
  readonly fate: Epilogue["fate_id"];
  private readonly events: readonly HistoryEvent[];
  private lastYearTold: number | undefined;

  constructor(
    private readonly world: World,
    private readonly person: PersonId,
  ) {
    const death = world.people.death(person);
    // Nobody at home knows of a death until word of it comes.
    const isDead = death !== undefined && death.cause !== EMIGRATED && !death.unmourned;
    this.fate = this.isHere(person) ? "living" : isDead ? "dead" : "gone";
    this.events = world.annals.lifeOf(person);
  }

  get hope() {
    return pledgesOf(this.world).find(({ pledge }) => pledge.person === this.person);
  }

  lines(): Line[] {
    return [this.coming(), ...this.family(), ...this.deeds(), ...this.end(), ...this.hoping(), ...this.legacy()];
  }

  private isHere(person: PersonId): boolean {
    const { people, settlements } = this.world;
    return (
      people.isAlive(person) && !people.isVisitor(person) && people.settlement(person) === settlements.players().id
    );
  }

  private say(text: string, values: Values = {}, event?: number): Line {
    const { world, person } = this;
    const settlement = mention(world, world.settlements.players().id).text;
    return { ...wordsFor(world, `epilogue.${text}`, { a: mention(world, person), settlement, ...values }), event };
  }

  private yearOf(tick: number): number {
    return dateAt(this.world.catalog, tick).year;
  }

  private dated(event: HistoryEvent): Line {
    const year = this.yearOf(event.tick);
    if (event.kind === "works.opened")
      return this.say("proposed", { year, ...termOf(this.world, event.term) }, event.id);
    const text = year === this.lastYearTold ? "same_year" : "dated";
    this.lastYearTold = year;
    return this.say(text, { year, told: eventSnapshot(this.world, event).parts }, event.id);
  }

  private names(people: readonly PersonId[]) {
    return listed(
      this.world.catalog,
      people.map((each) => mention(this.world, each)),
    );
  }

  private coming(): Line {
    const { world, person } = this;
    const { at, people } = world.fortunes.founding;
    if (!people.includes(person)) return this.say("signed");
    const age = Math.floor((at - world.people.bornAt(person)) / ticksPerYearOfAge(world.catalog));
    const isChild = age < (world.catalog.life_stages.all.find(({ standing }) => standing === "adult")?.from ?? 0);
    return this.say(isChild ? "came.child" : "came", { age });
  }

  private family(): Line[] {
    const { world, person } = this;
    const wedding = this.events.findLast(({ kind }) => kind === "gathering.wedding");
    const spouse = wedding?.people.find((other) => other !== person);
    const children = world.kin.children(person);
    const partner = world.kin.partner(person);
    return [
      wedding && spouse !== undefined
        ? this.say("married", { b: mention(world, spouse), year: this.yearOf(wedding.tick) }, wedding.id)
        : partner === NONE
          ? []
          : this.say("partner", { b: mention(world, partner) }),
      children.length > 0 ? this.say("children", { count: children.length, children: this.names(children) }) : [],
    ].flat();
  }

  /** One of each kind, so that three wounds do not crowd out a rescue. */
  private deeds(): Line[] {
    const told = this.events.filter(
      ({ kind, people }) => !UNTOLD.includes(kind) && (kind !== "works.passed_over" || people[0] === this.person),
    );
    const unlike = told.filter((event) => told.findLast(({ kind }) => kind === event.kind) === event);
    return weightiest(unlike, MOST_DEEDS).map((event) => this.dated(event));
  }

  private end(): Line[] {
    const { world, person } = this;
    const age = ageOf(world, person);
    if (this.fate === "living")
      return [this.say("living", { age, role: inSentence(world.catalog, roleOf(world, person)) })];
    const death = world.people.death(person);
    if (death?.unmourned) return [this.say("missing", { year: this.yearOf(death.tick) })];
    const isOwn = ({ kind, people }: HistoryEvent) =>
      this.fate === "dead"
        ? kind === "person.died" && people[0] === person
        : kind !== "person.died" && PARTINGS.includes(kind);
    const parting = this.events.findLast(isOwn);
    return [parting ? this.dated(parting) : this.say(this.fate, { age })];
  }

  private hoping(): Line[] {
    const { world, hope } = this;
    if (!hope) return [];
    const { met } = hope.pledge;
    const asked = askedBy(world, hope.goal);
    const isOver = world.people.residentsOf(world.settlements.players().id).length === 0;
    if (!met)
      return [
        this.say(
          this.fate === "living" ? "hope.open" : isOver || hope.pledge.stage === undefined ? "hope.never" : "hope.left",
          { asked },
        ),
      ];
    const wasThere = met.at <= (world.people.death(this.person)?.tick ?? Infinity);
    return [this.say(wasThere ? "hope.met" : "hope.after", { asked, year: this.yearOf(met.at) }, met.event)];
  }

  private legacy(): Line[] {
    const { world, person } = this;
    if (this.fate === "living") {
      const friend = world.bonds.fondest(person, (other) => this.isHere(other) && !world.kin.areFamily(person, other));
      return friend === NONE ? [] : [this.say("friend", { b: mention(world, friend) })];
    }
    const descendantsOf = (parent: PersonId): PersonId[] =>
      world.kin.children(parent).flatMap((child) => [child, ...descendantsOf(child)]);
    const count = new Set(descendantsOf(person).filter((each) => this.isHere(each))).size;
    return count > 0 ? [this.say("descendants", { count })] : [];
  }
}

export function epilogueOf(world: World, person: PersonId): Epilogue {
  const life = new Life(world, person);
  const { hope } = life;
  return {
    person,
    name: fullName(world, person),
    fate_id: life.fate,
    hope_id: hope?.goal.id,
    is_hope_met: hope?.pledge.met !== undefined,
    lines: life.lines(),
  };
}
