// The words that are written inside troubles, as texts that events and modifiers can name.
import type { Writer } from "../../catalog/scripts.ts";
import { PHASES, type TroubleKind } from "./kinds.ts";

const FAMILY = "troubles";

export function textOfTrouble(kind: string, ...ending: string[]): string {
  return [FAMILY, kind, ...ending].join(".");
}

export function writeTrouble(trouble: TroubleKind, writer: Writer): void {
  const write = writer(FAMILY, ["a", "place", "settlement"]);
  write(".because", trouble.because, "because");
  trouble.causes.forEach(({ id, says }, at) => write(`.cause.${id}`, says, "causes", at, "says"));
  for (const phase of PHASES) {
    write(`.${phase}`, trouble[phase].says, phase, "says");
    write(`.advice.${phase}`, trouble[phase].advice, phase, "advice");
    trouble[phase].happenings.forEach(({ id, says }, at) =>
      write(`.${phase}.${id}`, says, phase, "happenings", at, "says"),
    );
  }
}
