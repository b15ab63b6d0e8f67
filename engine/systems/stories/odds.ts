// The risk in scripted content: of some effects, of an answer to an incident, and of the incidents on a way.
import { greatestBy } from "../../core/extremes.ts";
import { clamp, type Point } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../../core/time.ts";
import { isDown, neighboursNear, positionOf } from "../../kernel/people/presence.ts";
import { oddsOfFight, type Terms } from "../combat/odds.ts";
import { companyOf } from "../errands/company.ts";
import type { Way } from "../expeditions/hooks.ts";
import { careInProspect } from "../health/care.ts";

import { anyOf, deadlinessOf, type Odds, oddsOfWound, oneOf, SAFE, withChance } from "../health/risk.ts";
import { fieldsAsKnown } from "../wilds/charted.ts";
import { leftByEscort } from "../wilds/fields.ts";
import type { Species } from "../wilds/kinds.ts";
import { beastsLeftBy } from "./ambush.ts";
import { noveltyOf } from "./chances.ts";
import { chanceOf } from "./checks.ts";
import { questionsIn } from "./conditions.ts";

import type { Choice, IncidentKind } from "./kinds.ts";
import { personNamed } from "./naming.ts";
import type { Conditions, Effect } from "./script-schema.ts";
import type { Setting } from "./setting.ts";
import type { World } from "./world.ts";

/** How many of them the settlement believes to be about there. Undefined where it has not looked. */
export function believedAbout(world: World, point: Point, species: Species): number | undefined {
  const fields = fieldsAsKnown(world);
  const region = fields.regionKnownAt(point);
  return region && fields.count(region, species);
}

/** Works out odds for the people of one setting. Fights are dear to rehearse, so each is kept. */
export class Reckoner {
  private readonly fights = new Map<string, Odds>();

  /** `company` would be drawn into a fight. Unless it is given, that is whoever is near the first person now. */
  constructor(
    private readonly world: World,
    private readonly company?: readonly PersonId[],
    private readonly terms?: Terms,
  ) {}

  ofEffects(setting: Setting, effects: readonly Effect[], earlier: Readonly<Record<string, number>> = {}): Odds {
    return anyOf(
      effects.flatMap((effect, position) => {
        const { hurt, sicken, ambush } = effect;
        const people = hurt === undefined && sicken === undefined ? [] : this.befallen(setting, effect);
        const brought = beastsLeftBy([...effects.slice(0, position), { beasts: effect.beasts }], earlier);
        return [
          ...people.map((person) => this.ofHurt(person, hurt)),
          ...people.map((person) => this.ofSickness(person, sicken)),
          ambush === undefined
            ? SAFE
            : this.ofAmbush(setting, ambush, Object.hasOwn(brought, ambush) ? brought[ambush] : undefined),
        ];
      }),
    );
  }

  /** With no choice, it is ignored. */
  ofAnswer(setting: Setting, kind: IncidentKind, choice?: Choice, actor = setting.people[0]): Odds {
    const outcome = (effects: readonly Effect[]) => this.ofEffects(setting, effects, beastsLeftBy(kind.onset));
    if (!choice) return outcome(kind.ignored.effects);
    const passes = choice.check ? chanceOf(this.world, actor, choice.check) : 1;
    return oneOf([
      [passes, outcome(choice.success.effects)],
      [1 - passes, outcome((choice.failure ?? choice.success).effects)],
    ]);
  }

  /** They choose among those that are open to them, by their nature. */
  ofLeaving(setting: Setting, kind: IncidentKind, open: readonly Choice[], actor = setting.people[0]): Odds {
    const weightOf = ({ favoured_by }: Choice) =>
      this.world.people.traits(actor).reduce((weight, { id }) => weight * (favoured_by[id] ?? 1), 1);
    return open.length === 0
      ? this.ofAnswer(setting, kind)
      : oneOf(open.map((choice) => [weightOf(choice), this.ofAnswer(setting, kind, choice, actor)] as const));
  }

  /** A group is those who would be there, which for a forecast is not those who are there now. */
  private befallen(setting: Setting, { who = "first" }: Effect): readonly PersonId[] {
    const { world } = this;
    const groups: Partial<Record<string, () => readonly PersonId[]>> = {
      both: () => setting.people,
      party: () => this.company ?? companyOf(world, setting.people[0]),
      everyone: () => this.company ?? world.people.residentsOf(setting.settlement),
    };
    const chosen = Object.hasOwn(groups, who) ? groups[who]?.() : [personNamed(world, setting, who)];
    return chosen?.filter((person) => world.people.isAlive(person)) ?? [];
  }

  private ofHurt(person: PersonId, share: number | undefined): Odds {
    if (share === undefined) return SAFE;
    const harm = share * this.world.bodies.health(person, this.world.agenda.tick);
    return share === 1 ? { wound: 1, death: 1 } : oddsOfWound(this.world, person, "accident", harm);
  }

  private ofSickness(person: PersonId, id: string | undefined): Odds {
    const { world } = this;
    const first = world.catalog.ailments.find(id ?? "");
    return first
      ? { wound: 0, death: deadlinessOf(world, person, first.leads_to ?? first.id, careInProspect(world, person)) }
      : SAFE;
  }

  private ofAmbush(setting: Setting, id: string, brought: number | undefined): Odds {
    const { world } = this;
    const [victim] = setting.people;
    if (!world.people.isAlive(victim)) return SAFE;
    const species = world.catalog.beasts.get(id);
    const { alarm_tiles, largest_pack } = world.catalog.tuning.combat.beasts;
    const pack = () => Math.max(1, believedAbout(world, setting, species) ?? Math.ceil(largest_pack / 2));
    const count = brought ?? (species.temper === "fierce" ? pack() : 1);
    const near = () => neighboursNear(world, setting.settlement, positionOf(world, victim), alarm_tiles);
    const people = [...new Set([victim, ...(this.company ?? near().filter((person) => !isDown(world, person)))])];
    const key = `${id} ${count} ${victim}`;
    const odds = this.fights.get(key) ?? oddsOfFight(world, people, species, count, this.terms);
    this.fights.set(key, odds);
    return odds;
  }
}

/** Conditions that can be asked of a place before anyone is there. Any other is taken to hold. */
const FORESEEABLE = ["seasons", "weather", "lands", "sites", "traits", "stats", "day"];

function mayHold(world: World, setting: Setting, conditions: Conditions | undefined, size: number): boolean {
  if (conditions?.alone === size > 1) return false;
  const questions = conditions ? questionsIn(world, conditions) : [];
  return questions.every((each) => !FORESEEABLE.includes(each.name) || each.holds(world, setting));
}

function isRuledOut(world: World, setting: Setting, { unless }: IncidentKind): boolean {
  const questions = unless ? questionsIn(world, unless) : [];
  return (
    unless !== undefined && questions.every((each) => FORESEEABLE.includes(each.name) && each.holds(world, setting))
  );
}

function canHarm({ onset, choices, ignored }: IncidentKind): boolean {
  const outcomes = [ignored, ...choices.flatMap(({ success, failure }) => [success, failure])];
  return [...onset, ...outcomes.flatMap((outcome) => outcome?.effects ?? [])].some(
    ({ hurt, ambush }) => hurt ?? ambush,
  );
}

/** A factor on an incident's chance there, by what the settlement believes. */
function likelihoodAt(world: World, kind: IncidentKind, setting: Setting, people: readonly PersonId[]): number {
  if (!mayHold(world, setting, kind.when, people.length) || isRuledOut(world, setting, kind)) return 0;
  const fields = fieldsAsKnown(world);
  const { beast_at_hand, beast_in_unseen_country } = world.catalog.tuning.stories.incidents;
  const counts = kind.when.beasts?.map((id) => believedAbout(world, setting, world.catalog.beasts.get(id)));
  const presence = !counts
    ? 1
    : counts.some(Boolean)
      ? beast_at_hand
      : counts.includes(undefined)
        ? beast_in_unseen_country
        : 0;
  if (kind.scales_with === "danger") return presence * fields.danger(setting) * leftByEscort(world, people);
  return presence * (kind.scales_with ? fields.opportunity(setting) : 1);
}

/** Of each kind of beast that may turn on them for coming too near. */
function oddsOfStumblingOn(world: World, people: readonly PersonId[], way: Way, terms?: Terms): Odds[] {
  const { tuning, beasts } = world.catalog;
  const { stumbles_on_beast, beast_in_unseen_country } = tuning.stories.incidents;
  const fields = fieldsAsKnown(world);
  const hoursAtEach = way.ticks / TICKS_PER_HOUR / way.points.length;
  return beasts.all
    .filter(({ temper }) => temper !== "shy")
    .map((species) => {
      const counts = way.points.map((point) => believedAbout(world, point, species) ?? beast_in_unseen_country);
      const spared = counts.reduce(
        (none, count, at) =>
          none * Math.max(0, 1 - stumbles_on_beast * hoursAtEach * count * fields.exposure(way.points[at])),
        1,
      );
      const pack =
        species.temper === "fierce"
          ? clamp(Math.floor(Math.max(...counts) / 2), 1, tuning.combat.beasts.largest_pack)
          : 1;
      return spared === 1 ? SAFE : withChance(1 - spared, oddsOfFight(world, people, species, pack, terms));
    });
}

/** Of what may befall people on a way, if they are left to answer it themselves. The first of them leads. */
export function oddsOnTheWay(world: World, people: readonly PersonId[], way: Way, terms?: Terms): Odds {
  const settlement = world.people.settlement(people[0]);
  const reckoner = new Reckoner(world, people, terms);
  const dangers = world.catalog.incidents.all.filter(canHarm).map((kind) => {
    const points = kind.where === "afield" ? way.points : kind.where === "site" && way.explored ? [way.explored] : [];
    const share = kind.where === "site" ? 1 : way.ticks / TICKS_PER_DAY / points.length;
    const usual = share * kind.chance * noveltyOf(world, settlement, kind);
    let notYet = 1;
    const meetings = points.map(({ x, y }) => {
      const setting = { settlement, people: [people[0]], place: NONE, x, y };
      const chance = notYet * Math.min(1, usual * likelihoodAt(world, kind, setting, people));
      notYet -= chance;
      return { setting, chance };
    });
    // It rests once it has come, so it comes at most once. It is reckoned where it is likeliest.
    const likeliest = greatestBy(meetings, ({ chance }) => chance);
    if (!likeliest || notYet === 1) return SAFE;
    const { setting } = likeliest;
    const open = kind.choices.filter(({ when }) => mayHold(world, setting, when, people.length));
    return withChance(
      1 - notYet,
      anyOf([reckoner.ofEffects(setting, kind.onset), reckoner.ofLeaving(setting, kind, open)]),
    );
  });
  return anyOf([...dangers, ...oddsOfStumblingOn(world, people, way, terms)]);
}
