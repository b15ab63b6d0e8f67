// How this system's content is read and checked.
import type { ContentRules } from "../../catalog/content-schema.ts";
import { checkWards } from "./content-checks.ts";

export const CONTENT: ContentRules = {
  optional: ["wards", "civic_events"],
  scripts: {
    civic_events(event, writer) {
      const write = writer("civic_event", ["ward", "town", "road"]);
      for (const field of ["bulletin", "lifted"] as const) write(`.${field}`, event[field], field);
    },
  },
  checks: [checkWards],
};
