// Warnings of what rules probably got wrong. Words and absent content must never change what happens, so none is an error.
import { wordingsOf } from "../../api/phrases.ts";
import { suggestion } from "../../core/refusal.ts";
import type { Rules } from "./definition.ts";

export function warn(rules: Rules, message: string): void {
  rules.worldToRead().rulebook.noteSlip({ package: rules.id, ...rules.state.caller(), message });
}

export function warnIfNoText(rules: Rules, id: string): void {
  const { catalog, rulebook } = rules.worldToRead();
  // Finding a suggestion among all the texts is too slow to do at every call.
  if (wordingsOf(catalog, id) || !rulebook.wouldKeepSlip(rules.state.caller() ?? {})) return;
  const remedy = suggestion(id, catalog.texts.ids) || ' Write it under "texts" in a file of content.';
  warn(rules, `there is no text "${id}", so players see that id.${remedy}`);
}
