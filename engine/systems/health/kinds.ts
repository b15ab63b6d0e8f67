// The kinds of content that this system adds, by their names in a content file.
import type { Definition } from "../../catalog/catalog.ts";
import { bodyPart, mark, woundKind } from "./schema.ts";

export const KINDS = { body_parts: bodyPart, wounds: woundKind, marks: mark };

export type BodyPart = Definition<"body_parts">;
export type WoundKind = Definition<"wounds">;
export type MarkKind = Definition<"marks">;
