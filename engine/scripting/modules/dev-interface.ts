// steading.dev: the workings of the interface and its packages.
import { z } from "zod";
import { toHundredths, type Plain } from "../../core/plain.ts";
import type { Composer } from "../../interface/composer.ts";
import { defineFunction } from "./definition.ts";

const line = z.object({ file: z.string(), line: z.int() });
const LONGEST_PROP = 200;

function widgetReport({ placed }: Composer, id: number | undefined) {
  const found = id === undefined ? undefined : placed.get(id);
  if (id === undefined || !found) return undefined;
  const { widget, contribution, parent } = found;
  const { provider, name, slot } = contribution;
  const describe = ([prop, value]: [string, unknown]): [string, string] => [
    prop,
    prop in widget.handlers ? "function" : JSON.stringify(value ?? null).slice(0, LONGEST_PROP),
  ];
  return {
    id,
    kind: widget.look.kind,
    package: provider.id,
    contribution: name,
    slot,
    ...widget.origins.at(0),
    callers: widget.origins.slice(1),
    props: Object.fromEntries(Object.entries(widget.look.props).map(describe)),
    parent,
    children: [...placed].flatMap(([child, each]) => (each.parent === id ? child : [])),
  } satisfies Plain;
}

export const devInterfaceFunctions = [
  defineFunction({
    name: "dev.inspect",
    since: 1,
    effect: "acts",
    description:
      "With true, the pointer chooses among widgets in place of working them, until a click or Escape; so does the keyboard's " +
      "focus. With a widget's id, that one is chosen. With false, none is.",
    example: `dev.inspect(true)`,
    parameters: { choice: z.union([z.boolean(), z.int()]) },
    run({ environment: { viewpoint } }, { choice }) {
      viewpoint.isInspecting = choice === true;
      viewpoint.inspected = typeof choice === "number" ? choice : undefined;
    },
  }),
  defineFunction({
    name: "dev.inspected",
    since: 1,
    effect: "reads",
    description:
      "Whether the pointer is choosing among widgets, and the id of the one that is chosen. That one is outlined.",
    example: `print(dev.inspected().widget)`,
    parameters: {},
    returns: z.object({ choosing: z.boolean(), widget: z.int().optional() }),
    run: ({ environment: { viewpoint } }) => ({ choosing: viewpoint.isInspecting, widget: viewpoint.inspected }),
  }),
  defineFunction({
    name: "dev.widget",
    since: 1,
    effect: "reads",
    description: "A widget as it was on the last screen, and the line that made it. Nil if it has gone.",
    example: `local widget = dev.widget(dev.inspected().widget or 1)\nprint(widget and widget.file)`,
    parameters: { id: z.int() },
    returns: z
      .object({
        id: z.int(),
        kind: z.string(),
        package: z.string(),
        contribution: z.string(),
        slot: z.string(),
        ...line.partial().shape,
        callers: z.array(line).describe("The lines that led there, innermost first."),
        props: z.record(z.string(), z.string()).describe("Each as text."),
        parent: z.int().optional(),
        children: z.array(z.int()),
      })
      .optional(),
    run: ({ environment }, { id }) => widgetReport(environment.composer, id),
  }),
  defineFunction({
    name: "dev.profile",
    since: 1,
    effect: "commands",
    description:
      "What each running package has cost since it started, or since `reset` was last true. Call it from a timer.",
    example: `for _, package in ipairs(dev.profile()) do\n  print(package.id, package.milliseconds)\nend`,
    parameters: { options: z.strictObject({ reset: z.boolean().optional() }).default({}) },
    returns: z.array(
      z.object({
        id: z.string(),
        milliseconds: z.number(),
        rate: z.number().describe("Milliseconds in the last second."),
        kilobytes: z.int(),
        widgets: z.int().describe("How many it has on screen."),
        listeners: z.int(),
        timers: z.int(),
        accounts: z
          .array(z.object({ name: z.string(), calls: z.int(), milliseconds: z.number(), slowest: z.number() }))
          .describe("Each view by its id, and its handlers and list rows together. Dearest first."),
      }),
    ),
    run({ environment: { packages, composer } }, { options }) {
      const shown = [...composer.placed.values()];
      return packages.running.map((runtime) => {
        const { id, cost, state, listeners, timers } = runtime;
        if (options.reset) cost.accounts.clear();
        const accounts = [...cost.accounts]
          .map(([name, { calls, milliseconds, slowest }]) => ({
            name,
            calls,
            milliseconds: toHundredths(milliseconds),
            slowest: toHundredths(slowest),
          }))
          .sort((first, second) => second.milliseconds - first.milliseconds);
        return {
          id,
          milliseconds: toHundredths(accounts.reduce((sum, account) => sum + account.milliseconds, 0)),
          rate: toHundredths(cost.rate),
          kilobytes: Math.round(cost.bytes(() => state.bytesHeld()) / 1024),
          widgets: shown.filter(({ contribution }) => contribution.provider === runtime).length,
          listeners: listeners.size,
          timers: timers.count,
          accounts,
        };
      });
    },
  }),
];
