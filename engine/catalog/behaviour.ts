// Content without its words, pictures and sound, which leaves all that can change what happens.
import type { Kind } from "./catalog.ts";
import type { ContentSchema } from "./content-schema.ts";
import type { Drafts } from "./drafts.ts";
import { withPresentation } from "./presentation.ts";

export function behaviourOf(content: ContentSchema, kind: Kind, definition: unknown): string {
  return JSON.stringify(withPresentation(content.kinds[kind], definition, () => undefined));
}

export function playAlike(content: ContentSchema, before: Drafts, after: Drafts): boolean {
  const isAlike = (kind: Kind) => {
    const [had, has] = [before, after].map(({ byKind }) => [...(byKind.get(kind)?.values() ?? [])]);
    return (
      had.length === has.length &&
      has.every(
        (draft, position) =>
          draft === had[position] ||
          behaviourOf(content, kind, draft.value) === behaviourOf(content, kind, had[position].value),
      )
    );
  };
  const wording = content.kindsThatAre("wording");
  return (
    JSON.stringify(before.tuning?.value) === JSON.stringify(after.tuning?.value) &&
    content.kindNames.every((kind) => wording.includes(kind) || isAlike(kind))
  );
}
