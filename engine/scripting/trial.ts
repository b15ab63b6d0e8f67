// Starting a package in a game of its own, to see whether it works.
import { engineSays } from "../core/engine-words.ts";
import { Refusal } from "../core/refusal.ts";
import { TICKS_PER_DAY } from "../core/time.ts";
import type { Application } from "../game/application/application.ts";
import { USUAL_SCENARIO } from "../game/genesis.ts";
import { rulesIn } from "../systems/rules/calling.ts";
import { dependenciesOf, openPackage, type Package } from "./packages/package.ts";
import type { Problem, Problems } from "./runtime/problems.ts";
import type { ShelfSetup } from "./shelf/shelf.ts";

interface TrialClient {
  readonly application: Application;
  readonly problems: Problems;
  refresh(): unknown;
  select(ids: readonly number[]): void;
}

/** Makes a client that touches nothing of the player's. */
type ScratchClientMaker = (shelf: ShelfSetup) => Promise<TrialClient>;

/** Starts a new client's packages wherever they run, with a resident selected, and runs the views that then show and any rules. */
export function problemsOnStarting(client: TrialClient): Problem[] {
  const problems: Problem[] = [];
  client.problems.onEach = (problem) => problems.push(problem);
  client.application.showFrontEnd();
  client.refresh();

  client.application.startWorld({ scenario: USUAL_SCENARIO, seed: 1, towns: 0 });
  client.refresh();
  client.select(client.application.game?.world.people.ids.slice(0, 1) ?? []);
  client.refresh();
  // Whatever rules may not do is refused when they try it, and most of their handlers have run within a day.
  const { game } = client.application;
  if (game && rulesIn(game.world).length > 0) game.step(TICKS_PER_DAY);
  client.refresh();
  return problems;
}

/** The standard interface, and the package with all that it depends on, switched on. */
function shelfAround(own: Package, others: readonly Package[], { packages, content }: ShelfSetup): ShelfSetup {
  const wanted = [own];
  for (const each of wanted) {
    for (const id of dependenciesOf(each)) {
      const found = others.find((other) => other.id === id && other.source.origin !== "standard");
      if (found && !wanted.some((other) => other.id === id)) wanted.push(found);
    }
  }
  return {
    packages: [
      ...packages.filter(({ origin }) => origin === "standard"),
      ...wanted.map(({ source }) => ({ ...source, origin: "flag" as const })),
    ],
    content,
    // A development package can reach out of the sandbox, so it is never started unasked.
    isDevelopment: false,
  };
}

/** Refuses a version that does not start, if it would take the place of an installed one that does. */
export async function refuseBrokenUpdate(
  arriving: Package,
  shelf: ShelfSetup,
  makeClient: ScratchClientMaker,
): Promise<void> {
  const known = shelf.packages.map(openPackage).filter((each) => "manifest" in each);
  const installed = known.find(({ id, source }) => id === arriving.id && source.origin === "installed");
  if (!installed) return;
  const problemOf = async (own: Package) =>
    problemsOnStarting(await makeClient(shelfAround(own, known, shelf))).find((problem) => problem.package === own.id);
  const problem = await problemOf(arriving);
  if (!problem || (await problemOf(installed))) return;
  throw new Refusal(
    engineSays("package.kept", {
      name: arriving.source.location,
      installed: `${installed.id} ${installed.manifest.version}`,
      reason: problem.text,
    }),
  );
}
