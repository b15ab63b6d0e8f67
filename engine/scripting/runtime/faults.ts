// Finding the file and line in what Lua says went wrong.
import type { Fault } from "../../interface/provider.ts";

const LONGEST_MESSAGE = 2000;

export function faultFrom(packageId: string, said: string, traceback = ""): Fault {
  const message = said.slice(0, LONGEST_MESSAGE);
  const placed = /^([^\n:]+\.(?:lua|json)):(\d+): (.*)$/s.exec(message);
  // `error(message, 0)` and errors with tables name no place, but the traceback does.
  const [, file, line] = placed ?? /\t([^\n:\t]+\.lua):(\d+):/.exec(traceback) ?? [];
  return {
    package: packageId,
    file,
    line: line === undefined ? undefined : Number(line),
    message: placed ? placed[3] : message,
    traceback: traceback || undefined,
  };
}
