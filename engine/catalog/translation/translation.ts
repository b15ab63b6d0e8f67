// What the packages have to say in one language, and the tags that languages go by.

export const SOURCE_TAG = "en";

/** A message, or several that say the same. */
export type Wording = string | readonly string[];

export interface Translation {
  readonly tag: string;
  /** By keys such as `goods.wood.name`. None has been compared with its English yet. */
  readonly content: ReadonlyMap<string, Wording>;
  /** The locale keys of a package, for just the language that `tag` names. */
  ofPackage(id: string, tag: string): ReadonlyMap<string, Wording>;
}

export function noTranslation(tag: string): Translation {
  return { tag, content: new Map(), ofPackage: () => new Map() };
}

/** "pt-BR" for that, for "pt_BR" as Weblate writes it, and for "PT-br". Undefined if it is no language's tag. */
export function canonicalTag(written: string): string | undefined {
  if (!/^[a-z]{2,3}([-_]|$)/i.test(written)) return undefined;
  try {
    return new Intl.Locale(written.replaceAll("_", "-")).baseName;
  } catch {
    return undefined;
  }
}

/** From the widest to the tag itself: "zh", "zh-Hant", "zh-Hant-TW". */
export function tagsLeadingTo(tag: string): string[] {
  const subtags = tag.split("-");
  return subtags.map((_, position) => subtags.slice(0, position + 1).join("-"));
}
