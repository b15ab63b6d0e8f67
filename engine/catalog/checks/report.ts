// How a check says what is wrong, and where.
import type { JsonPath } from "../json-file.ts";
import type { Kind } from "../schemas/content-file.ts";

export type Report = (definition: object, field: JsonPath, problem: string) => void;

/** Reports an id that is not among the definitions of that kind. */
export type Refer = (definition: object, field: JsonPath, kind: Kind | "wares", id: string | undefined) => void;
