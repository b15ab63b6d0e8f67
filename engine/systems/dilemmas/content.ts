// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import { checkMentionsOutsideStories } from "../stories/mention-checks.ts";
import type { Passage } from "../stories/passages.ts";
import { checkPassage } from "../stories/reference-checks.ts";
import { choiceOf, type Dilemma } from "./kinds.ts";

export function passageOfDilemma(definition: Dilemma): Passage {
  const { when, unless, onset } = definition;
  return { definition, path: [], when, unless, effects: onset, effectsAt: "onset" };
}

function checkDilemmas(catalog: Catalog, { added, refer, report }: Checking): void {
  for (const definition of added.dilemmas.all) {
    const { first, strangers } = definition;
    const passage = passageOfDilemma(definition);
    checkPassage(passage, refer);
    checkMentionsOutsideStories(catalog, passage, report);
    refer(definition, [definition.choice === undefined ? "id" : "choice"], "choices", choiceOf(definition));
    referAll(refer, definition, ["first"], first, { feels: "feelings" });
    referAll(refer, definition, ["strangers"], strangers, {
      profession: "professions",
      traits: "traits",
      practised: "trades",
      ailment: "ailments",
    });
    if (strangers && definition.with)
      report(definition, ["with"], "cannot go with `strangers`, who are the second person.");
    if (strangers && strangers.youngest > strangers.oldest)
      report(definition, ["strangers", "youngest"], "is more than `oldest`.");
  }
}

export const CONTENT: ContentRules = {
  lookups: ({ dilemmas }) => ({ effectsOutsideStories: dilemmas.all.flatMap(({ onset }) => onset) }),
  optional: ["dilemmas"],
  unsaved: ["dilemmas"],
  checks: [checkDilemmas],
};
