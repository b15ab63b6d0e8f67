// How far a translation has come.
import type { Entry } from "../../../engine/catalog/translation/entries.ts";
import type { Sheet } from "./sheet.ts";

export class Tally {
  unusable = 0;
  private translated = 0;
  private missing = 0;
  private outOfDate = 0;
  /** A language with the same letters may well leave these alone. */
  private names = 0;

  count(sheet: Sheet, entry: Entry): void {
    if (sheet.translationOf(entry.key, entry.english) !== undefined) this.translated++;
    else if (entry.sort === "name") this.names++;
    else if (sheet.isMissing(entry)) this.missing++;
    if (sheet.isOutOfDate(entry)) this.outOfDate++;
  }

  inWords(): string {
    return [
      `${this.translated} translated`,
      `${this.missing} missing`,
      `${this.outOfDate} out of date`,
      ...(this.unusable > 0 ? [`${this.unusable} unusable`] : []),
      ...(this.names > 0 ? [`${this.names} names as in English`] : []),
    ].join(", ");
  }
}
