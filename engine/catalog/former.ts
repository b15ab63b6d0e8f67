// Definitions that the content no longer has, and that a world still needs in order to tell its own history.
import { isRecord } from "../core/plain.ts";
import { Refusal } from "../core/refusal.ts";
import type { Kind, Written, WrittenDefinition } from "./catalog.ts";
import type { ContentSchema } from "./content-schema.ts";
import type { Drafts } from "./drafts.ts";
import { ONCE } from "./file-schema.ts";
import { withPresentation } from "./presentation.ts";
import { capitalised } from "./translation/parts.ts";

/** For one of which only the id is known, as of one that the base content has dropped, or in a save of format 1. */
function standIn(content: ContentSchema, { byKind, removed }: Drafts, kind: Kind, id: string): WrittenDefinition {
  const [model] = [...(byKind.get(kind)?.values() ?? []), ...(removed.get(kind)?.values() ?? [])];
  if (!isRecord(model?.value))
    throw new Refusal(`it uses "${id}", and the content has no ${kind} at all. Put back the content that defines it.`);
  const words = id.replace(/[._-]+/g, " ");
  const title = capitalised(words);
  // With its model's words, history would tell of things that never happened.
  const reworded = withPresentation(content.kinds[kind], model.value, (field, as) =>
    as === "appearance" ? field : Array.isArray(field) ? [title] : title,
  );
  const name = "name" in model.value ? { name: title } : {};
  const own = content.rules.map(({ standIns }) => standIns?.[kind]?.(words)).find((fields) => fields !== undefined);
  return { ...(isRecord(reworded) && reworded), was: undefined, id, ...name, ...own };
}

/** Each as the save has it, or as an earlier pack wrote it, or else made up. */
export function completed(content: ContentSchema, drafts: Drafts, wanted: Written): Written {
  const whole = (kind: Kind, saved: WrittenDefinition): WrittenDefinition => {
    const { id } = saved;
    const known = [saved, drafts.removed.get(kind)?.get(id)?.value].find(
      (value) => content.kinds[kind].safeParse(value, ONCE).success,
    );
    return isRecord(known) ? { ...known, id } : standIn(content, drafts, kind, id);
  };
  return Object.fromEntries(
    content.kindNames.flatMap((kind) =>
      wanted[kind]?.length ? [[kind, wanted[kind].map((each) => whole(kind, each))]] : [],
    ),
  );
}

/** Those that these packs have added. */
export function addedBy({ byKind }: Drafts, fits: (pack: string, kind: Kind) => boolean): Written {
  const lists = [...byKind].map(([kind, drafts]): [Kind, WrittenDefinition[]] => [
    kind,
    [...drafts].flatMap(([id, { value, history }]) =>
      fits(history[0].pack, kind) && isRecord(value) ? { ...value, id } : [],
    ),
  ]);
  return Object.fromEntries(lists.filter(([, list]) => list.length > 0));
}
