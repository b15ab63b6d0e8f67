// The one kind of content that the loader itself knows: the engine's words.
import { z } from "zod";
import { contentId } from "./fields.ts";
import { wording } from "./presentation.ts";

export const textSchema = z
  .strictObject({
    id: contentId,
    says: wording(z.array(z.string().min(1)).min(1)).describe("ICU messages that say the same."),
  })
  .describe(
    "Words that the engine asks for by id. If `talk.trait.shy` is missing, `talk.trait` stands in, then `talk`.",
  );
