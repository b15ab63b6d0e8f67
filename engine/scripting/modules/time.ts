// steading.time: the speed of the world, and timers on the real clock.
import { z } from "zod";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import { USUAL_STOPS } from "../../game/application/lookout.ts";
import { FASTEST_SPEED } from "../../game/application/pace.ts";
import { eventRecord, eventSnapshot } from "../../kernel/vocabulary/event-records.ts";
import { alertInWords } from "../../systems/planning/alert-queries.ts";
import type { LuaCallback, Runtime } from "../runtime/runtime.ts";
import { canceller, cancellerOf, defineFunction, gameOf, luaCallback } from "./definition.ts";

const SHORTEST_INTERVAL = 0.01;

const kinds = z.array(z.string().max(100)).max(64).default([]);

/** Returns its canceller. */
function startTimer(runtime: Runtime, seconds: number, kind: "once" | "repeating", callback: LuaCallback): unknown {
  const milliseconds = Math.round(seconds * 1000);
  const interval = kind === "repeating" ? milliseconds : undefined;
  return cancellerOf(runtime, runtime.timers.add(runtime.environment.now() + milliseconds, interval, callback));
}

export const timeFunctions = [
  defineFunction({
    name: "time.speed",
    since: 1,
    effect: "reads",
    description: "Game minutes for each real second. 0 is paused.",
    example: `print(time.speed() == 0 and "Paused" or "Running")`,
    parameters: {},
    returns: z.number(),
    run: ({ environment }) => environment.application.pace.speed,
  }),
  defineFunction({
    name: "time.shortfall",
    since: 1,
    effect: "reads",
    description:
      "The speed that the world has really kept over the last two seconds, if it cannot keep the chosen one. Otherwise nil.",
    example: `print(time.shortfall() or "Keeping up")`,
    parameters: {},
    returns: z.number().optional(),
    run({ environment }) {
      const { shortfall } = environment.application.pace;
      return shortfall && Math.round(10 * shortfall) / 10;
    },
  }),
  defineFunction({
    name: "time.set_speed",
    since: 1,
    effect: "acts",
    description: `Sets the speed, from 0, which pauses, to ${FASTEST_SPEED}.`,
    example: `time.set_speed(10)`,
    parameters: { speed: z.number().min(0).max(FASTEST_SPEED) },
    run: ({ environment }, { speed }) => void (environment.application.pace.speed = speed),
  }),
  defineFunction({
    name: "time.hurry",
    since: 1,
    effect: "acts",
    description:
      "Runs the world as fast as the machine can, and pauses it on the tick at which something needs the player: " +
      `a stage of the charter, a warning or an interrupting event that bodes ill, one of ${USUAL_STOPS.map((kind) => `\`${kind}\``).join(", ")}, ` +
      `or a new alert of level 2 or 3. An ill event or an alert that repeats within 12 hours is passed over. Meanwhile \`time.speed()\` is ${FASTEST_SPEED}, and setting a speed ends it.`,
    example: `time.hurry({ also = { "person.born" }, except = { "incident.began" } })`,
    parameters: {
      options: z
        .strictObject({
          also: kinds.describe("More kinds of event to stop for, as `events.on` takes them."),
          except: kinds.describe("Those not to stop for."),
        })
        .prefault({}),
    },
    run: (runtime, { options }) => runtime.environment.application.pace.hurry(gameOf(runtime), options),
  }),
  defineFunction({
    name: "time.is_hurrying",
    since: 1,
    effect: "reads",
    description: "Whether the world runs until something needs the player.",
    example: `print(time.is_hurrying())`,
    parameters: {},
    returns: z.boolean(),
    run: ({ environment }) => environment.application.pace.isHurrying,
  }),
  defineFunction({
    name: "time.stopped_by",
    since: 1,
    effect: "reads",
    description: "What ended the last hurry, until the world goes on. Nil if the player did.",
    example: `local stop = time.stopped_by()\nprint(stop and stop.text)`,
    parameters: {},
    returns: z
      .object({
        text: z.string(),
        event: eventRecord.optional(),
        alert: z.string().optional().describe("Its `key`, if it was no event."),
        about: z.array(z.int()).describe("Whom or what it concerns."),
      })
      .optional(),
    run({ environment }) {
      const { pace, game } = environment.application;
      if (!game || !pace.stop) return undefined;
      if ("alert" in pace.stop) {
        const { text, key, about } = alertInWords(game.world, pace.stop.alert);
        return { text, alert: key, about };
      }
      const event = eventSnapshot(game.world, pace.stop.event);
      return { text: event.text, event, about: event.people };
    },
  }),
  defineFunction({
    name: "time.step",
    since: 1,
    effect: "commands",
    description: "Pauses, and moves the world on by one game minute once the running handler has returned.",
    example: `time.step()`,
    parameters: {},
    run(runtime) {
      gameOf(runtime);
      runtime.environment.application.pace.speed = 0;
      runtime.environment.stepSoon(TICKS_PER_MINUTE);
    },
  }),
  defineFunction({
    name: "time.after",
    since: 1,
    effect: "acts",
    description: "Calls a function once, after so many real seconds. It runs while the world is paused too.",
    example: `local cancel = time.after(2, function() print("Two seconds later") end)\ncancel()`,
    parameters: { seconds: z.number().min(0), callback: luaCallback("fun()") },
    returns: canceller,
    run: (runtime, { seconds, callback }) => startTimer(runtime, seconds, "once", callback),
  }),
  defineFunction({
    name: "time.every",
    since: 1,
    effect: "acts",
    description: "Calls a function again and again, so many real seconds apart.",
    example: `time.every(5, function() print(query.clock.now().text) end)`,
    parameters: { seconds: z.number().min(SHORTEST_INTERVAL), callback: luaCallback("fun()") },
    returns: canceller,
    run: (runtime, { seconds, callback }) => startTimer(runtime, seconds, "repeating", callback),
  }),
];
