// A translation that its author has named, with the English that it is for.
import type { Package } from "../../../engine/scripting/packages/package.ts";
import { CONTENT_SUBJECT } from "../../../engine/scripting/packages/translations.ts";
import { type WorkbenchFlags, workbenchFor } from "../addon/workbench.ts";
import { type Originals, originalsOn, originalsOwnTo } from "./originals.ts";

export interface TranslateFlags extends WorkbenchFlags {
  readonly own?: boolean;
}

export function openTranslation(path: string, flags: TranslateFlags): { own: Package; originals: Originals } {
  const { own, shelf } = workbenchFor(path, flags);
  if (flags.own) return { own, originals: originalsOwnTo(own, shelf) };
  const originals = new Map([...originalsOn(shelf)].map(([subject, entries]) => [subject, new Map(entries)]));
  // Its author has named it in its own language.
  for (const field of ["name", "description"]) originals.get(CONTENT_SUBJECT)?.delete(`packages.${own.id}.${field}`);
  return { own, originals };
}
