// Which of the files in an author's folder belong to the package, and so go to other people.
import type { Folder } from "../../core/files.ts";
import { isNamedAsPicture, isPicture } from "./images.ts";
import { MANIFEST_FILE } from "./manifest.ts";
import { openPackage, type PackageSource } from "./package.ts";

const READ_BY_THE_GAME = /\.lua$|^(locale|translations|content)\/.*\.json$|^content\/.*\.png$/i;

/** Drawings, sprite sheets and sound. */
const NAMED_BY_CONTENT = /^assets\/.*\.(svg|json|wav|ogg|oga|opus|mp3)$/i;

/** With no extension, or that of a document. A licence may also end with its version, as in LICENSE-2.0. */
const DOCUMENT = /(^|\/)[^./]+$|\.(txt|md|markdown|rst|adoc|html?|rtf|pdf|\d+|mit|bsd|l?gpl|apache|lesser)$/i;
const PAPER_NAME =
  /(^|[^a-z])(read_?me|(un)?licen[cs]es?|copying|copyright|notices?|patents|authors|contributors|credits|changelog|changes)([^a-z]|$)/i;
const PAPER_EXTENSION = /\.(licen[cs]e|rockspec)$/i;
/** How the usual licences begin, for one that is named for itself, such as MIT.txt. */
const LICENCE_TEXT =
  /permission is (hereby )?granted|permission to use, copy|redistribution and use|(apache|public|font) license|into the public domain|creative commons/i;
const LICENCE_OPENING_BYTES = 2000;

/** A licence, a readme or the like: the package's own, or that of a library in it. */
function isPaper(path: string, bytes: Uint8Array): boolean {
  if (PAPER_EXTENSION.test(path)) return true;
  if (!DOCUMENT.test(path)) return false;
  const name = path.slice(path.lastIndexOf("/") + 1);
  return (
    PAPER_NAME.test(name) ||
    /(^|\/)licen[cs]es\//i.test(path) ||
    LICENCE_TEXT.test(new TextDecoder().decode(bytes.subarray(0, LICENCE_OPENING_BYTES)))
  );
}

function keeping<Source extends Folder>(source: Source, fits: (path: string, bytes: Uint8Array) => boolean): Source {
  return { ...source, files: Object.fromEntries(Object.entries(source.files).filter((file) => fits(...file))) };
}

/** All that the game can read of a package, and the papers that must travel with it. */
export function publishable(source: PackageSource): PackageSource {
  const opened = openPackage(source);
  const named = "manifest" in opened ? [opened.manifest.main, opened.manifest.rules] : [];
  return keeping(
    source,
    (path, bytes) =>
      path === MANIFEST_FILE ||
      named.includes(path) ||
      READ_BY_THE_GAME.test(path) ||
      isNamedAsPicture(path) ||
      NAMED_BY_CONTENT.test(path) ||
      (path.startsWith("assets/") && isPicture(bytes)) ||
      isPaper(path, bytes),
  );
}

export function publishableContent(folder: Folder): Folder {
  return keeping(folder, (path) => /\.(json|lua|png)$/i.test(path));
}
