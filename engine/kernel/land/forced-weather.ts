// Owns a spell of weather and a season that have been set, in place of what the seed and the date would give.
import { NamedRecords } from "../../core/named-records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

interface Spell {
  /** The id of a kind of weather. */
  readonly weather: string;
  readonly from: number;
  readonly until: number;
}

export class ForcedWeather implements Owner {
  private readonly spells = new NamedRecords<Spell>();
  /** Derived, since the sky is read at every step. */
  private spell: Spell | undefined = undefined;
  private readonly seasons = new NamedRecords<string>();
  readonly stores: Stores = { spells: this.spells, seasons: this.seasons };
  readonly indexes: Indexes = {
    spell: {
      rebuild: () => void (this.spell = this.spells.get("latest")),
      equalsRebuild: () => this.spell === this.spells.get("latest"),
    },
  };

  force(spell: Spell): void {
    this.spell = this.spells.set("latest", spell);
  }

  /** The id of the season that is held, whatever the date. */
  get season(): string | undefined {
    return this.seasons.get("held");
  }

  holdSeason(season: string | undefined): void {
    if (season === undefined) this.seasons.delete("held");
    else this.seasons.set("held", season);
  }

  /** The id of the weather, if it is forced then. */
  at(tick: number): string | undefined {
    const { spell } = this;
    return spell && tick >= spell.from && tick < spell.until ? spell.weather : undefined;
  }
}
