// steading screen: the composed interface as text.
import { InvalidArgumentError, type Command } from "commander";

import { messageOf, Refusal, suggestion } from "../../engine/core/refusal.ts";
import { hours } from "../../engine/core/time.ts";

import { normaliseKeys } from "../../engine/interface/keys.ts";
import { nodesIn, textOf, wordsOf, type ScreenNode } from "../../engine/interface/screen.ts";
import { displayPath, readFileOrRefuse } from "../../engine/node/folders.ts";
import { headlessClient, shelfFor } from "../../engine/node/launch.ts";
import type { Client } from "../../engine/scripting/client.ts";
import { Driver } from "../../engine/scripting/driver.ts";
import { genesisOf, packageChoiceOf, withPackageFlags, type PackageFlags } from "./world-flags.ts";

type Step = (driver: Driver) => void;

const HOURS_IN = { m: 1 / 60, h: 1, d: 24 };

function press(driver: Driver, keys: string): void {
  const bound = driver.client.input.boundKeys;
  if (driver.press(keys) || bound === "all" || bound.includes(normaliseKeys(keys))) return;
  throw new Refusal(`No action has the key "${keys}".${suggestion(keys, bound)}`);
}

/** Those that were meant to run here. One that waits for another is as good as refused. */
function reportsOf({ packages }: Client) {
  return packages.reports().flatMap(({ id, status, error = null, waits_for }) => {
    if (status === "paused")
      return { id, status: "refused", error: `${id}: it requires ${waits_for}, which is switched off.` };
    return status === "disabled" || status === "elsewhere" ? [] : { id, status, error };
  });
}

function select({ client }: Driver, id: number): void {
  client.select([id]);
  if (client.viewpoint.selection.length === 0)
    throw new Refusal(`Nothing has the id ${id}. Find one with: steading query people.list`);
}

function parseStep(text: string): Step {
  const [, verb, rest] = /^(\w+):(.+)$/s.exec(text) ?? [];
  const [, count, unit] = /^(\d{1,5}(?:\.\d+)?)([mhd])$/.exec(rest) ?? [];
  const [, label, typed] = /^([^=]+)=(.*)$/s.exec(rest) ?? [];
  if (verb === "advance" && (unit === "m" || unit === "h" || unit === "d"))
    return (driver) => driver.advance(hours(Number(count) * HOURS_IN[unit]));
  if (verb === "click") return (driver) => driver.click(rest);
  if (verb === "press") return (driver) => press(driver, rest);
  if (verb === "select" && /^\d{1,9}$/.test(rest)) return (driver) => select(driver, Number(rest));
  if ((verb === "type" || verb === "submit") && label) return (driver) => driver[verb](label, typed);
  throw new InvalidArgumentError(
    "Use advance:6h, advance:2d, click:TEXT, press:KEYS, select:ID, type:LABEL=TEXT or submit:LABEL=TEXT.",
  );
}

function ownWords(node: ScreenNode): string {
  const words = wordsOf(node) || node.props.label;
  switch (node.kind) {
    case "button":
      return `${node.props.selected ? "*" : ""}[${words ?? ""}${node.props.disabled ? ", disabled" : ""}]`;
    case "checkbox":
      return `[${node.props.value ? "x" : " "}] ${words}`;
    case "input":
    case "select":
      return `${node.props.label ?? ""}: <${wordsOf(node)}>`;
    case "progress":
      return `(${Math.round(node.props.value * 100)}%)`;
    case "slider":
      return `${words ?? ""}: <${node.props.value}>`;
    default:
      return wordsOf(node);
  }
}

/** A short row goes on one line. Each view is led by its name. */
function outline(node: ScreenNode, indent: string): string[] {
  const nodes = [...nodesIn([node])];
  const inline = nodes
    .map(ownWords)
    .filter((words) => words !== "")
    .join("  ");
  if (inline === "") return [];
  const inner = node.from ? `${indent}  ` : indent;
  const heading = node.from ? [`${indent}# ${node.from}`] : [];
  const fitsOneLine =
    ["row", "button"].includes(node.kind) && !nodes.slice(1).some((each) => each.from) && inline.length <= 200;
  if (fitsOneLine) return [...heading, inner + inline];
  const own = ownWords(node);
  return [...heading, ...(own ? [inner + own] : []), ...node.children.flatMap((child) => outline(child, inner))];
}

async function printScreen(flags: PackageFlags & { do?: Step[]; json?: boolean }): Promise<void> {
  const client = await headlessClient(shelfFor(packageChoiceOf(flags)), console.error);
  if (flags.load === undefined) client.application.startWorld(genesisOf(client.application.catalog, flags));
  else await client.application.loadBytes(readFileOrRefuse(flags.load), displayPath(flags.load));

  const driver = new Driver(client);
  try {
    for (const step of flags.do ?? []) {
      client.refresh();
      step(driver);
      await client.finishRequests();
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(messageOf(error));
    process.exitCode = 1;
  }

  const tree = driver.tree();
  const reports = reportsOf(client);
  const hash = client.application.game?.hash() ?? null;
  console.log(
    flags.json
      ? JSON.stringify({ hash, text: textOf(tree), tree, packages: reports })
      : tree.flatMap((node) => outline(node, "")).join("\n"),
  );
  if (reports.some(({ error }) => error !== null)) process.exitCode = 1;
}

export function addScreen(program: Command): void {
  withPackageFlags(program.command("screen").description("print the composed interface as text"))
    .option(
      "--do <step>",
      "advance:6h, click:TEXT, press:KEYS, select:ID, type:LABEL=TEXT (repeatable)",
      (text: string, steps: Step[] = []) => [...steps, parseStep(text)],
    )
    .option("--json", "print hash, text, tree and packages as JSON")
    .action(printScreen);
}
