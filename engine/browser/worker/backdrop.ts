// The world that lives behind the front end. Nothing is ever kept of it.
import type { Catalog } from "../../catalog/catalog.ts";
import { Refusal } from "../../core/refusal.ts";
import { hours } from "../../core/time.ts";
import { Game } from "../../game/game.ts";
import { scenarioMeant, USUAL_SCENARIO } from "../../game/genesis.ts";

function started(catalog: Catalog): Game {
  const game = Game.start(catalog, { scenario: scenarioMeant(catalog), seed: 5, towns: 0 });
  game.step(hours(9.5));
  return game;
}

export class Backdrop {
  private game: Game | undefined;
  /** The identity of the total conversion that it was made for, if any. */
  private conversion: object | undefined;

  /** It is the base content's hamlet whatever packs there are, unless they have taken that away. */
  of(loaded: Catalog, base: () => Catalog): Game {
    const conversion = loaded.scenarios.find(USUAL_SCENARIO) ? undefined : loaded.identity;
    if (this.game && conversion === this.conversion) return this.game;
    this.conversion = conversion;
    try {
      this.game = started(conversion ? loaded : base());
    } catch (error) {
      // Its land may have no room on this one seed.
      if (!(error instanceof Refusal)) throw error;
      this.game = started(base());
    }
    return this.game;
  }
}
