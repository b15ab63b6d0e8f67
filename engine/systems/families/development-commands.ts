// The command that ends a life, for development.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { NONE } from "../../core/ids.ts";
import { notFound } from "../../kernel/vocabulary/rejections.ts";
import { OLD_AGE } from "../../kernel/people/people.ts";
import { die } from "./death.ts";
import type { World } from "./world.ts";

export const endLifeCommand = defineCommand({
  name: "dev.end_life",
  since: 1,
  description: "Has someone die of old age now, to see what a story does without them.",
  example: `dev.end_life({ person = query.people.list({}).items[1].id })`,
  arguments: z.strictObject({ person: id }),
  result: z.object({ person: id }),
  rejections: ["not_found"],
  prepare: (world: World, { person }) =>
    world.people.isAlive(person)
      ? { result: { person }, apply: () => die(world, person, OLD_AGE, NONE) }
      : notFound(world, "rejection.person.not_found"),
});
