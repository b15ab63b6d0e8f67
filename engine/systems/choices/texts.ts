// The words that are written inside choices, as texts that events can name.
import type { Writer } from "../../catalog/scripts.ts";
import type { ChoiceKind } from "./kinds.ts";

/** Begins the term by which `choice.made` names the label of its option. */
export const LABEL = "texts/";

const FAMILY = "choices";
const PLACEHOLDERS = ["a", "b", "c", "people", "place", "settlement", "amount"];

export function textOfChoice(topic: string, ...ending: string[]): string {
  return [FAMILY, topic, ...ending].join(".");
}

export function writeChoice({ says, title, cast, options }: ChoiceKind, writer: Writer): void {
  const write = writer(FAMILY, [...PLACEHOLDERS, ...cast]);
  write("", says, "says");
  write(".title", title, "title");
  options.forEach((option, at) => {
    for (const field of ["label", "stakes", "risk", "unmet", "says"] as const)
      write(`.${option.id}.${field}`, option[field], "options", at, field);
    write(`.${option.id}.failure`, option.failure?.says, "options", at, "failure", "says");
    option.twists.forEach(({ id, says, hint }, position) => {
      write(`.${option.id}.twist.${id}`, says, "options", at, "twists", position, "says");
      write(`.${option.id}.hint.${id}`, hint, "options", at, "twists", position, "hint");
    });
  });
}
