// What any scripted content can ask about troubles, and about how a settlement stands.
import { z } from "zod";
import { contentId } from "../../catalog/fields.ts";
import { mapValues, valueAt } from "../../core/plain.ts";
import { matching } from "../../core/json-schema.ts";
import type { ConditionRules } from "../stories/additions.ts";
import type { Setting } from "../stories/setting.ts";
import { GAUGES, stockPerHead } from "./gauges.ts";
import { PHASES } from "./kinds.ts";
import type { World } from "./world.ts";

export const bounds = z.strictObject({ at_least: z.number().optional(), below: z.number().optional() });
export type Bounds = z.output<typeof bounds>;

export function isWithin(value: number, { at_least = -Infinity, below = Infinity }: Bounds): boolean {
  return value >= at_least && value < below;
}

export function condition<Wanted>(
  schema: z.ZodType<Wanted>,
  holds: (world: World, setting: Setting, wanted: Wanted) => boolean,
): ConditionRules<World, Wanted> {
  return { schema, testFor: (wanted) => (world, setting) => holds(world, setting, wanted) };
}

export const troubleCondition = z.strictObject({
  id: contentId.optional().describe("Any, unless given."),
  phases: z.array(z.enum(PHASES)).min(1).optional(),
  severity: bounds.prefault({}),
});

export const answeredCondition = z
  .array(matching(/^[^/]+\/[^/]+$/, "a choice and an option, as <choice>/<option>"))
  .min(1);

export const CONDITIONS = {
  trouble: condition(troubleCondition.describe("Such a trouble is in hand."), (world, { settlement }, wanted) =>
    world.troubles
      .runningIn(settlement)
      .some(
        ({ kind, phase, severity }) =>
          kind === (wanted.id ?? kind) &&
          (wanted.phases?.includes(phase) ?? true) &&
          isWithin(severity / 100, wanted.severity),
      ),
  ),
  answered: condition(
    answeredCondition.describe("A trouble that is in hand was answered with one of these `<choice>/<option>`."),
    (world, { settlement }, wanted) =>
      world.troubles
        .runningIn(settlement)
        .some(({ answers }) => answers.some(({ topic, option }) => wanted.includes(`${topic}/${option}`))),
  ),
  gauges: condition(
    z
      .strictObject(mapValues(GAUGES, ({ description }) => bounds.optional().describe(description)))
      .describe("Bounds on numbers about the settlement."),
    (world, { settlement }, wanted) =>
      Object.entries(GAUGES).every(([name, { read }]) => {
        const given = valueAt(wanted, [name]);
        return given === undefined || isWithin(read(world, settlement), bounds.parse(given));
      }),
  ),
  stock_per_head: condition(
    z.record(contentId, bounds).describe("By good or group, what the settlement's buildings hold for each resident."),
    (world, { settlement }, wanted) =>
      Object.entries(wanted).every(([id, given]) =>
        isWithin(stockPerHead(world, settlement, world.catalog.wares.get(id)), given),
      ),
  ),
};
