// The modding guide as steps, for the tests that follow it.
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { GAME_ROOT } from "../../engine/node/folders.ts";

export const GUIDE = readFileSync(join(GAME_ROOT, "docs/modding.md"), "utf8").replaceAll("\r\n", "\n");
const PICTURE = join(GAME_ROOT, "addons/examples/noticeboard/assets/board.png");

/** Each block of code, with the line that leads into it and the heading that it is under. */
export const BLOCKS = [...GUIDE.matchAll(/([^\n]*)\n\n```(\w+)\n([^]*?)```/g)].map((match) => {
  const [, lead, language, code] = match;
  const heading = [...GUIDE.slice(0, match.index + lead.length).matchAll(/^## (.*)/gm)].at(-1)[1];
  return { heading, lead, language, code };
});

export function writeBlock(folder: string, lead: string, code: string) {
  const picture = /PNG to `([^`]+)`/.exec(lead)?.[1];
  if (picture) cpSync(PICTURE, join(folder, picture));
  const instruction = /(Write|Replace|Add to) `([^`]+)`:$/.exec(lead);
  expect(instruction, `The guide does not say where this goes:\n${code}`).not.toBeNull();
  const [, verb, name] = instruction;
  const path = join(folder, name);
  expect(existsSync(path), lead).toBe(verb !== "Write");
  mkdirSync(dirname(path), { recursive: true });
  (verb === "Add to" ? appendFileSync : writeFileSync)(path, code);
}
