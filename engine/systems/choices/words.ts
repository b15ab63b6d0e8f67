// A choice and its options, in words.
import { rounded } from "../../api/paging.ts";
import { asSentence, inSentence, listed, say, sentence, textOf, type Values } from "../../api/phrases.ts";
import type { PersonId } from "../../core/ids.ts";
import { mix, purpose } from "../../core/random.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import { castValues } from "../../kernel/vocabulary/casts.ts";
import { amountOf, mention } from "../../kernel/vocabulary/names.ts";
import { stackOf } from "../../kernel/vocabulary/shapes.ts";
import { worded, wordsFor } from "../../kernel/vocabulary/tales.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { stockOf } from "../economy/shortages.ts";
import { perilOf } from "../health/risk-words.ts";
import { checkInWords } from "../stories/check-words.ts";
import { chanceOf } from "../stories/checks.ts";
import type { Effect } from "../stories/script-schema.ts";
import type { Choice, Offer } from "./choices.ts";
import { moreStakes, optionRisk, residentsGained } from "./hooks.ts";
import { type Backer, leaningsIn } from "./leanings.ts";
import { oddsOfOption } from "./odds.ts";
import { goodsIn, hindranceTo, type Option, optionsOf, settingOfChoice, twistsOf } from "./options.ts";
import type { ChoiceShape, OptionShape } from "./shapes.ts";
import { LABEL, textOfChoice } from "./texts.ts";
import type { World } from "./world.ts";

const HARMS = ["ambush", "hurt", "sicken"] as const;

/** The warning for effects that could cost a life, if any could. */
export function riskIn({ catalog }: World, effects: readonly Effect[]): string | undefined {
  const harm = HARMS.find((name) => effects.some((effect) => effect[name] !== undefined));
  return harm && sentence(catalog, `choice.risk.${harm}`);
}

function castOf(world: World, choice: Choice): PersonId[] {
  return choice.ending && choice.people.length === 0 ? [choice.speaker] : [...settingOfChoice(world, choice).people];
}

function valuesOf(world: World, choice: Choice, offer?: Offer): Values {
  const cast = { ...choice.cast, ...offer?.cast };
  return valuesFor(world, { ...choice, people: castOf(world, choice), amount: offer?.amount ?? choice.amount, cast });
}

/** {chosen}, for the chronicle's words about an option that has none of its own. */
export function chosenInWords(world: World, event: HistoryEvent): Values | undefined {
  if (event.kind !== "choice.made" || event.term === undefined) return undefined;
  return { chosen: say(world.catalog, event.term.slice(LABEL.length), valuesFor(world, event)) };
}

function valuesFor(
  world: World,
  told: Pick<HistoryEvent, "id" | "people" | "place" | "settlement" | "amount" | "cast">,
): Values {
  const people = told.people.map((person) => mention(world, person));
  return {
    a: people[0],
    b: people[1],
    c: people[2],
    people: listed(world.catalog, people),
    place: mention(world, told.place, told.id),
    settlement: mention(world, told.settlement).text,
    amount: told.amount ?? 0,
    ...castValues(world, told.cast, told.id),
  };
}

function optionWords(world: World, choice: Choice, { offer, kind }: Option, ending: string) {
  return wordsFor(world, textOfChoice(choice.topic, kind.id, ending), valuesOf(world, choice, offer));
}

export function refusalInWords(world: World, choice: Choice, option: Option): string | undefined {
  const { catalog } = world;
  const hindrance = hindranceTo(world, choice, option);
  switch (hindrance?.why) {
    case undefined:
      return undefined;
    case "other":
      return textOf(asSentence(hindrance.parts));
    case "unmet":
      return option.kind.unmet === undefined
        ? sentence(catalog, `unmet.${hindrance.condition}`, valuesOf(world, choice))
        : optionWords(world, choice, option, "unmet").text;
    case "coins":
      return sentence(catalog, "choice.lacks.coins", { wanted: hindrance.wanted, stored: hindrance.stored });
    case "goods":
      return sentence(catalog, "choice.lacks.goods", {
        goods: amountOf(hindrance.ware, hindrance.wanted),
        stored: hindrance.stored,
      });
  }
}

function riskInWords(world: World, choice: Choice, option: Option): string | undefined {
  const { offer, kind } = option;
  const parts = optionRisk.first(world, choice, offer);
  if (parts) return textOf(asSentence(parts));
  if (kind.risk !== undefined) return optionWords(world, choice, option, "risk").text;
  const outcomes = [kind, kind.failure, ...twistsOf(world, choice, option)];
  return riskIn(
    world,
    outcomes.flatMap((outcome) => outcome?.effects ?? []),
  );
}

function backerInWords(world: World, { person, reason, trait }: Backer): OptionShape["backers"][number] {
  const { catalog } = world;
  const a = mention(world, person);
  const why = sentence(catalog, `choice.backs.${reason}`, {
    a,
    trait: inSentence(catalog, catalog.traits.find(trait ?? "")?.name),
  });
  return { person, name: a.text, reason_id: reason, trait_id: trait, why };
}

function stakesInWords(world: World, choice: Choice, option: Option): string {
  const { text } = optionWords(world, choice, option, "stakes");
  const more = moreStakes.first(world, choice, option.offer);
  return more ? `${text} ${textOf(asSentence(more))}` : text;
}

function settledOption(world: World, choice: Choice, option: Option): OptionShape {
  const costs = choice.ending?.paid ?? option.costs;
  return {
    id: option.offer.id,
    label: optionWords(world, choice, option, "label").text,
    stakes: stakesInWords(world, choice, option),
    costs: goodsIn(world, costs).map(({ ware, amount }) => ({
      ...stackOf(ware, amount),
      stored: stockOf(world, choice.settlement, ware).stored,
    })),
    coins: costs.coins,
    gains: [],
    residents: 0,
    is_risky: false,
    hints: [],
    backers: [],
    is_refused: false,
  };
}

function openOption(world: World, choice: Choice, option: Option, backers: readonly Backer[]): OptionShape {
  const { check, effects } = option.kind;
  const odds = oddsOfOption(world, choice, option);
  const sure = check ? [] : effects;
  const [risk, refusal] = [riskInWords(world, choice, option), refusalInWords(world, choice, option)];
  return {
    ...settledOption(world, choice, option),
    gains: sure
      .flatMap(({ stores = {} }) => goodsIn(world, { goods: stores, coins: 0 }))
      .map(({ ware, amount }) => stackOf(ware, amount)),
    residents: residentsGained.first(world, choice, sure) ?? 0,
    risk,
    peril: odds && perilOf(world, odds),
    is_risky: risk !== undefined,
    check: check && checkInWords(world, check),
    chance: check && rounded(chanceOf(world, settingOfChoice(world, choice).people[0], check)),
    hints: twistsOf(world, choice, option).map(({ id, chance }) => ({
      id,
      text: optionWords(world, choice, option, `hint.${id}`).text,
      chance,
    })),
    backers: backers.filter((each) => each.option === option.offer.id).map((each) => backerInWords(world, each)),
    refusal,
    is_refused: refusal !== undefined,
  };
}

function resultsOf(world: World, choice: Choice, chosen: Option | undefined): ChoiceShape["results"] {
  const { ending } = choice;
  if (!ending) return [];
  if (chosen) return ending.told.map((told) => optionWords(world, choice, chosen, told));
  const a = mention(world, ending.gone ?? choice.speaker);
  return ending.option === undefined ? ending.told.map((why) => wordsFor(world, `choice.closed.${why}`, { a })) : [];
}

export function timesOf(world: World, askedAt: number, dueAt: number) {
  return {
    asked_at: askedAt,
    due_at: dueAt,
    due: whenOf(world.catalog, dueAt),
    minutes_left: Math.max(0, Math.ceil((dueAt - world.agenda.tick) / TICKS_PER_MINUTE)),
  };
}

export function choiceInWords(world: World, choice: Choice): ChoiceShape {
  const { id, topic, ending } = choice;
  const { kind, icon, is_grave } = world.catalog.choices.get(topic);
  const values = valuesOf(world, choice);
  const text = textOfChoice(topic);
  const options = optionsOf(world, choice);
  const chosen = options.find(({ offer }) => offer.id === ending?.option);
  const leanings = ending ? undefined : leaningsIn(world, choice);
  return {
    id,
    kind_id: kind,
    topic_id: topic,
    state_id: !ending ? "open" : ending.option === undefined ? "closed" : "made",
    icon,
    title: sentence(world.catalog, textOfChoice(topic, "title"), values),
    ...worded(asSentence(say(world.catalog, text, values, (mix(world.seed, purpose(text)) >>> 8) + choice.turn))),
    is_grave,
    people: castOf(world, choice),
    place: choice.place || undefined,
    event: id,
    ...timesOf(world, choice.askedAt, ending?.at ?? choice.dueAt),
    treasury: world.money.held(choice.settlement),
    options: leanings
      ? options.map((option) => openOption(world, choice, option, leanings.backers))
      : [chosen ?? []].flat().map((option) => settledOption(world, choice, option)),
    leaning_id: leanings?.favourite?.offer.id,
    chosen_id: ending?.option,
    chosen_by_id: ending?.by,
    outcome: ending?.event,
    results: resultsOf(world, choice, chosen),
    consequences: [],
  };
}
