// One file of a translation beside the two that `extract` keeps for it, and how each of its keys stands.
import { hasWords, isSameWording } from "../../../engine/catalog/translation/comparing.ts";
import type { Entry } from "../../../engine/catalog/translation/entries.ts";
import type { Wording } from "../../../engine/catalog/translation/translation.ts";
import type { Package } from "../../../engine/scripting/packages/package.ts";
import {
  besidePath,
  type TranslationFile,
  translationFileAt,
  translationPathsIn,
  TRANSLATIONS,
} from "../../../engine/scripting/packages/translations.ts";

export class Sheet {
  readonly path: string;
  /** Undefined until it is written. */
  readonly file: TranslationFile | undefined;
  /** The English as it was when the file was last brought up to date. */
  readonly english: ReadonlyMap<string, Wording>;
  /** The translations that were made from an earlier English, as they stood then. */
  private readonly outdated: ReadonlyMap<string, Wording>;

  /** Throws a Refusal if any of the three cannot be read. */
  constructor(own: Package, tag: string, subject: string) {
    // The folder and the file may be spelled in another way, such as pt_BR.
    const ofLanguage = translationPathsIn(own.source).filter((each) => each.tag === tag);
    const folder = ofLanguage.at(0)?.path.split("/")[1] ?? tag;
    this.path =
      ofLanguage.find((each) => each.subject === subject)?.path ?? `${TRANSLATIONS}/${folder}/${subject}.json`;
    const read = (path: string) => (Object.hasOwn(own.source.files, path) ? translationFileAt(own, path) : undefined);
    this.file = read(this.path);
    this.english = read(besidePath(this.path, "english"))?.wordings ?? new Map();
    this.outdated = read(besidePath(this.path, "outdated"))?.wordings ?? new Map();
  }

  /** Undefined while it is absent, blank or still the English, of today or of the last extract. */
  translationOf(key: string, english?: Wording): Wording | undefined {
    const written = this.file?.wordings.get(key);
    return [english, this.english.get(key)].some((each) => isSameWording(written, each)) ? undefined : written;
  }

  isMissing({ key, english }: Entry): boolean {
    return this.translationOf(key, english) === undefined && hasWords(english);
  }

  /** It stays so until the translator changes it, or takes it off the list. */
  isOutOfDate({ key, english }: Entry): boolean {
    const translation = this.translationOf(key, english);
    if (translation === undefined) return false;
    const hasEnglishChanged = this.english.has(key) && !isSameWording(this.english.get(key), english);
    return hasEnglishChanged || isSameWording(this.outdated.get(key), translation);
  }
}
