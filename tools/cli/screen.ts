// steading screen: the composed interface as text.
import type { Command } from "commander";
import { messageOf, Refusal } from "../../engine/core/refusal.ts";
import { textOf } from "../../engine/interface/screen.ts";
import { displayPath, readFileOrRefuse } from "../../engine/node/folders.ts";
import { headlessClient, shelfFor } from "../../engine/node/launch.ts";
import type { Client } from "../../engine/scripting/client.ts";
import { Driver } from "../../engine/scripting/driver.ts";
import { outline } from "./screen-outline.ts";
import { parseStep, type Step, STEP_FORMS } from "./screen-steps.ts";
import { genesisOf, packageChoiceOf, type PackageFlags, storytellingAsked, withPackageFlags } from "./world-flags.ts";

/** Those that were meant to run here. One that waits for another is as good as refused. */
function reportsOf({ packages }: Client) {
  return packages.reports().flatMap(({ id, status, error = null, waits_for }) => {
    if (status === "paused")
      return { id, status: "refused", error: `${id}: it requires ${waits_for}, which is switched off.` };
    return status === "disabled" || status === "elsewhere" ? [] : { id, status, error };
  });
}

async function printScreen(flags: PackageFlags & { do?: Step[]; json?: boolean }): Promise<void> {
  const client = await headlessClient(shelfFor(packageChoiceOf(flags)), console.error);
  if (flags.load === undefined) client.application.startWorld(genesisOf(client.application.catalog, flags));
  else {
    await client.application.loadBytes(
      readFileOrRefuse(flags.load),
      displayPath(flags.load),
      client.application.epoch,
      flags.dropMissing,
    );
    client.application.game?.chooseStorytelling(storytellingAsked(client.application.catalog, flags));
  }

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
      : tree.flatMap((node) => outline(node, "", client.composer.attention.focused)).join("\n"),
  );
  if (reports.some(({ error }) => error !== null)) process.exitCode = 1;
}

export function addScreen(program: Command): void {
  withPackageFlags(program.command("screen").description("print the composed interface as text"))
    .option("--do <step>", `${STEP_FORMS.join(", ")} (repeatable)`, (text: string, steps: Step[] = []) => [
      ...steps,
      parseStep(text),
    ])
    .option("--json", "print hash, text, tree and packages as JSON")
    .action(printScreen);
}
