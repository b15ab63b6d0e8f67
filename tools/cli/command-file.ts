// A --commands file: one JSON object a line, each a command to apply at a tick.
import { z } from "zod";
import { checkArguments } from "../../engine/api/arguments.ts";
import { JsonFile } from "../../engine/catalog/json-file.ts";
import { decodeText } from "../../engine/core/files.ts";
import type { Plain } from "../../engine/core/plain.ts";
import { Refusal, suggestion } from "../../engine/core/refusal.ts";
import { JSON_TEXT } from "../../engine/core/value-words.ts";
import { COMMANDS } from "../../engine/game/registry.ts";
import type { Command } from "../../engine/game/world.ts";
import { displayPath, readFileOrRefuse } from "../../engine/node/folders.ts";
import { packageCommand } from "../../engine/systems/rules/entries.ts";

export interface TimedCommand {
  readonly tick: number;
  readonly command: Command;
  readonly args: Plain;
  /** File and line. */
  readonly origin: string;
}

const lineSchema = z.strictObject({ tick: z.int().min(0), command: z.string(), args: z.custom<Plain>().default({}) });

/** A list, or an object that is spread over several lines. */
const NOT_ONE_OBJECT = /^\s*(\[|\{\s*$)|\}\s*,\s*$/;

function parseLine(line: string): unknown {
  try {
    const file = new JsonFile("", new TextEncoder().encode(line));
    if (file.repeatedFields().length === 0) return file.value;
  } catch (error) {
    if (!NOT_ONE_OBJECT.test(line)) throw error;
    throw new Refusal(
      "write each command as one whole object on its own line, with no list round them and no comma between.",
    );
  }
  throw new Refusal("a field is given twice. Remove one.");
}

function readLine(line: string, origin: string): TimedCommand {
  try {
    const { tick, command: name, args } = checkArguments(lineSchema, parseLine(line), "the line", JSON_TEXT);
    const command = name.includes("/") ? packageCommand(name) : COMMANDS.get(name);
    if (!command) throw new Refusal(`there is no command "${name}".${suggestion(name, [...COMMANDS.keys()])}`);
    checkArguments(command.arguments, args, '"args"', JSON_TEXT);
    return { tick, command, args, origin };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${origin}: ${error.message.replace(/^(:1:)? /, "")}`) : error;
  }
}

/** By tick. Those of one tick keep the order of the file. Blank lines and // comments are skipped. */
export function readCommandFile(path: string, bytes = readFileOrRefuse(path)): TimedCommand[] {
  const name = displayPath(path);
  const lines = decodeText(bytes, name).split(/\r\n?|\n/);
  return lines
    .flatMap((line, index) => (/^\s*(\/\/|$)/.test(line) ? [] : readLine(line, `${name}:${index + 1}`)))
    .sort((first, second) => first.tick - second.tick);
}
