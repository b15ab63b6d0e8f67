// The words that are written inside works, as texts that events and choices can name.
import type { Writer } from "../../catalog/scripts.ts";
import type { Work } from "./kinds.ts";

const FAMILY = "large_work";

export function textOfWork({ id }: Work, ...ending: (string | number)[]): string {
  return [FAMILY, id, ...ending].join(".");
}

export function writeWork({ benefit, stages, reasons }: Work, writer: Writer): void {
  const write = writer(FAMILY, ["place", "settlement"]);
  write(".benefit", benefit, "benefit");
  stages.forEach(({ says }, at) => write(`.stage.${at + 1}`, says, "stages", at, "says"));
  reasons.forEach(({ id, says }, at) => write(`.reason.${id}`, says, "reasons", at, "says"));
}
