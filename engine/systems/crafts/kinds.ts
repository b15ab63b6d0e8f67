// The kinds of content that this system adds, by their names in a content file.
import { z } from "zod";
import type { Catalog, Definition } from "../../catalog/catalog.ts";
import { contentId, named } from "../../catalog/fields.ts";
import { FINEST } from "../../kernel/content/goods-schema.ts";

const grade = z
  .strictObject({
    ...named,
    from: z.int().min(0).max(FINEST).describe("The lowest quality that has it. 50 is ordinary."),
    stirs: z
      .record(contentId, z.number().min(0).max(1))
      .default({})
      .describe("By feeling, what a meal or a drink of this grade stirs."),
  })
  .describe("What goods of some quality are called, such as fine. They are listed from the worst up.");

export const KINDS = { grades: grade };

export function gradeOf({ grades }: Catalog, quality: number): Definition<"grades"> | undefined {
  return grades.all.findLast(({ from }) => from <= quality);
}
