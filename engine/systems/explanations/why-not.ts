// What stands between someone and something that they are not doing.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, id, page, pageSchema, paging } from "../../api/paging.ts";
import { format, inSentence, say, sentence, textOf, type Values } from "../../api/phrases.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { AUTHORITIES } from "../../kernel/content/people-schema.ts";
import type { Action, Variant } from "../../kernel/mind/action.ts";
import { considerOptions } from "../../kernel/mind/decide.ts";
import type { Option } from "../../kernel/mind/option.ts";
import { Band } from "../../kernel/mind/pressure.ts";
import { partOfDay } from "../../kernel/mind/routine.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { explain, sentenceFor } from "../../kernel/vocabulary/doings.ts";
import { mention, wareName } from "../../kernel/vocabulary/names.ts";
import { line } from "../../kernel/vocabulary/shapes.ts";
import { wordsFor } from "../../kernel/vocabulary/tales.ts";
import { fightFire } from "../fire/firefighting.ts";
import { dreadInWords } from "../memory/memory-words.ts";
import { blockerOf } from "../work/blockers.ts";
import { blockerText } from "../work/job-words.ts";
import { mayPly } from "../work/permission.ts";
import { isPressing, type Job } from "../work/work.ts";
import { offerJob, work } from "../work/working.ts";
import type { World } from "./world.ts";

const answer = line
  .extend({ doing: z.boolean().describe("True if nothing does: they are at it.") })
  .meta({ title: "Hindrance" });
type Answer = z.output<typeof answer>;

function because(world: World, text: string, values: Values = {}, event?: EventId): Answer {
  return { ...wordsFor(world, `why_not.${text}`, values), event, doing: text === "doing" };
}

/** It was on offer. Either something beats it, or they will come to it. */
function against(world: World, person: PersonId, option: Option, best: Option): Answer {
  if (option.score >= best.score) return because(world, "next");
  const authorityOf = ({ rank }: Option) => textOf(say(world.catalog, `authority.${AUTHORITIES[rank]}`));
  const values = {
    rival: sentenceFor(world, best),
    reason: explain(world, person, best, "why.reason"),
    own: authorityOf(option),
    theirs: authorityOf(best),
  };
  return because(world, option.rank < best.rank ? "outranked" : "outscored", values);
}

/** Each action, or else each of its variants. */
function choicesIn(world: World): { id: string; action: Action<World>; variant?: Variant<World> }[] {
  return world.actions.flatMap(
    (action) =>
      action.variants?.(world).map((variant) => ({ id: variant.id, action, variant })) ?? { id: action.id, action },
  );
}

function whyNotAction(world: World, person: PersonId, action: Action<World>, variant?: Variant<World>): Answer {
  const isMeant = (id: string | undefined, motive: string | undefined) =>
    id === action.id && (!variant || motive === variant.motive);
  const plan = world.minds.plan(person);
  if (isMeant(plan?.action, plan?.motive)) return because(world, "doing");
  const { situation, options } = considerOptions(world, person);
  const option = options.find((each) => isMeant(each.action.id, each.motive.id));
  if (option) return against(world, person, option, options[0]);
  if (situation.isVisitor && !action.suitsVisitors) return because(world, "visitor");
  if (situation.isAfield && !action.worksAfield) return because(world, "afield");
  const pressure = action.serves && situation.pressures[action.serves];
  if (pressure?.band === Band.nominal) return because(world, "no_need", { feeling: pressure.word });
  return because(world, `${action.id}.${(variant ?? action).hindrance?.(situation) ?? "none"}`);
}

function unfitFor(world: World, person: PersonId, job: Job): Answer | undefined {
  const trade = world.catalog.trades.find(job.trade);
  const blocker = blockerOf(world, job);
  if (!job.isOpen) return because(world, "job.closed");
  if (blocker) return because(world, "job.blocked", { reason: blockerText(world, blocker) });
  if (isAfield(world, person)) return because(world, "afield");
  if (!isOldEnoughToWork(world, person)) return because(world, "work.young");
  if (isAbed(world, person)) return because(world, "work.ill", {}, world.ailments.of(person)?.event);
  if (job.kind === "douse") return whyNotAction(world, person, fightFire);
  if (job.household !== NONE && job.household !== world.people.household(person))
    return because(world, "job.theirs", { subject: mention(world, job.household) });
  if (trade && !mayPly(world, person, trade))
    return because(world, "job.forbidden", { trade: inSentence(world.catalog, trade.name) });
  const { part } = partOfDay(world, person);
  if (part === "sleep" || (part === "leisure" && job.household === NONE && !isPressing(job)))
    return because(world, `work.${part}`);
  return undefined;
}

function whyNotJob(world: World, person: PersonId, job: Job): Answer {
  if (world.minds.plan(person)?.job === job.id) return because(world, "doing");
  const unfit = unfitFor(world, person, job);
  if (unfit) return unfit;
  const { options } = considerOptions(world, person, {
    ...work,
    offer: (situation, options) => void offerJob(situation, options, job),
  });
  const option = options.find((each) => each.job === job.id);
  if (option) return against(world, person, option, options[0]);
  const { shunned } = world.deliberation;
  const dread = shunned === NONE ? undefined : dreadInWords(world, person, shunned);
  if (dread) return { text: dread.text, parts: dread.parts, event: dread.event, doing: false };
  const load = world.goods.hands.load(person);
  if (load) return because(world, "job.laden", { good: wareName(world, load.id) });
  return because(world, world.claims.workers(job.id).length > 0 ? "job.taken" : "job.unknown");
}

export const whyNotQueries = [
  defineQuery({
    name: "people.why_not",
    since: 1,
    description:
      "What keeps someone from a job or an action, were they to decide now. Give one of the two. Nil if the person is not alive, or there is no such job or action.",
    example: `local id = query.people.list({}).items[1].id
print(query.people.why_not({ id = id, action = "eat" }).text)
print(query.people.why_not({ id = id, job = query.work.list({}).items[1].id }).text)`,
    arguments: byId.extend({
      job: id.optional(),
      action: z.string().optional().describe("An id from `people.actions`."),
    }),
    result: answer.optional(),
    run(world: World, given) {
      const job = world.work.findJob(given.job ?? NONE);
      const choice = choicesIn(world).find(({ id }) => id === given.action);
      if (!world.people.isAlive(given.id)) return undefined;
      if (job)
        return job.settlement === world.people.settlement(given.id)
          ? whyNotJob(world, given.id, job)
          : because(world, "job.elsewhere");
      return choice && whyNotAction(world, given.id, choice.action, choice.variant);
    },
  }),
  defineQuery({
    name: "people.actions",
    since: 1,
    description: "The sorts of thing that people do. An activity from the content is `activity.<id>`.",
    example: `for _, action in ipairs(query.people.actions({}).items) do\n  print(action.id, action.name)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(z.object({ id: z.string(), name: z.string() }).meta({ title: "Activity" })),
    run: (world: World, given) =>
      page(choicesIn(world), given, ({ id, variant }) => ({
        id,
        name: variant
          ? textOf(
              format(world.catalog, world.catalog.motives.get(variant.motive).action, {
                b: say(world.catalog, "name.someone"),
              }),
            )
          : sentence(world.catalog, `action.${id}`),
      })),
  }),
];
