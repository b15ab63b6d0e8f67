// All that the loader knows of content, gathered from what the systems declare.
import { z } from "zod";
import { mapValues } from "../core/plain.ts";
import { contentId } from "./fields.ts";
import type { Catalog, Kind, Kinds } from "./catalog.ts";
import type { Checking, Report } from "./checking.ts";
import { contentFileOf } from "./content-file.ts";
import type { FileSchema } from "./file-schema.ts";
import type { JsonPath } from "./json-file.ts";
import type { ScriptWriters } from "./scripts.ts";
import { textSchema } from "./texts.ts";
import { tuningSchema, type TuningShape } from "./tuning.ts";

export type KindSchemas = Readonly<Record<string, z.ZodObject>>;

export type Message = [definition: object, field: JsonPath, message: string];

type Check = (catalog: Catalog, checking: Checking) => void;

/** What a system knows of its content besides the schemas. */
export interface ContentRules {
  /** Kinds that no column holds, so that a world does without one that has gone. */
  readonly unsaved?: readonly Kind[];
  /** Kinds of which the content may have none. */
  readonly optional?: readonly Kind[];
  /** Kinds whose fields are only words, pictures or sound, so that changing them changes nothing that happens. */
  readonly wording?: readonly Kind[];
  /** Kinds of which a replacement is more than a change of name, so that a `contentChanged` chore makes it. */
  readonly replacedByChores?: readonly Kind[];
  /** The fields of a former definition of which only the id is known, where another's would mislead. */
  readonly standIns?: { readonly [OfKind in Kind]?: (name: string) => object };
  /** What rules ask at every turn, worked out once. It may reuse what is the same in `earlier`. Lists of one name are joined. */
  readonly lookups?: (kinds: Kinds, earlier?: Catalog) => object;
  readonly scripts?: ScriptWriters;
  /** Its ICU messages that are neither texts nor scripts. */
  readonly messages?: (catalog: Catalog) => Iterable<Message>;
  /** What the content as a whole lacks. Each follows the name of the base pack. */
  readonly gaps?: (catalog: Catalog) => string[];
  /** What a schema cannot see, because it spans fields or definitions. */
  readonly checks?: readonly Check[];
  /** These run only if no other check has found anything, since a broken reference would only show again. */
  readonly laterChecks?: readonly Check[];
  /** Reports what loads, and is probably a slip. */
  readonly doubts?: (catalog: Catalog, report: Report) => void;
}

const was = z.array(contentId).optional().describe("Its former ids. A save that has one of them carries it over.");

function withFormerIds(schema: z.ZodObject): z.ZodObject {
  return schema.extend({ was }).meta(schema.meta() ?? {});
}

export class ContentSchema {
  readonly kinds: KindSchemas;
  readonly kindNames: readonly Kind[];
  readonly tuning: z.ZodObject;
  readonly scripts: ScriptWriters;
  readonly file: FileSchema<z.ZodType>;

  constructor(
    kinds: KindSchemas,
    tunings: readonly TuningShape[],
    readonly rules: readonly ContentRules[],
    /** The ids of the systems, which say which of the base pack's files are read. */
    readonly systems: readonly string[],
  ) {
    this.kinds = mapValues({ ...kinds, texts: textSchema }, (schema: z.ZodObject) => withFormerIds(schema));
    this.kindNames = Object.keys(this.kinds) as Kind[];
    this.tuning = tuningSchema(tunings);
    this.scripts = Object.fromEntries(rules.flatMap(({ scripts = {} }) => Object.entries(scripts)));
    this.file = contentFileOf(this.kinds, this.tuning);
  }

  kindsThatAre(sort: "unsaved" | "wording" | "optional" | "replacedByChores"): Kind[] {
    const declared = this.rules.flatMap((rules) => rules[sort] ?? []);
    return sort === "replacedByChores" ? declared : ["texts", ...declared];
  }
}

/** What a schema's `namesFrom` says, for a field that names a kind of content. */
export const CONTENT_KINDS = "kinds of content";
