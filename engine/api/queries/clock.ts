// Queries about time.
import { z } from "zod";
import { airTemperature, dateAt } from "../../catalog/calendar.ts";
import { daysPassed } from "../../core/time.ts";
import { defineQuery } from "../definition.ts";
import { clockAt, whenOf } from "../wording/times.ts";

export const clockQueries = [
  defineQuery({
    name: "clock.now",
    since: 1,
    description: "The date, the time and the temperature of the open air.",
    example: `local now = query.clock.now()\nprint(now.text, now.temperature)`,
    arguments: z.strictObject({}),
    result: z
      .object({
        tick: z.int().describe("Three game seconds each, since the world began."),
        day: z.int().describe("From 1, since the world began."),
        day_of_season: z.int(),
        hour: z.int(),
        minute: z.int(),
        time: z.string().describe("Such as 07:05."),
        season: z.string().describe("Its name."),
        season_icon: z.string(),
        year: z.int(),
        temperature: z.int().describe("In °C."),
        text: z.string(),
      })
      .meta({ title: "Clock" }),
    run({ agenda: { tick }, catalog }) {
      const { season, dayOfSeason, year } = dateAt(catalog, tick);
      return {
        tick,
        day: daysPassed(tick) + 1,
        day_of_season: dayOfSeason,
        ...clockAt(tick),
        season: season.name,
        season_icon: season.icon,
        year,
        temperature: airTemperature(catalog, tick),
        text: whenOf(catalog, tick),
      };
    },
  }),
];
