// Who and where a condition is asked of, or an effect befalls.
import type { Point } from "../../core/geometry.ts";
import type { PersonId, SettlementId } from "../../core/ids.ts";

export interface Setting extends Point {
  readonly settlement: SettlementId;
  /** The first person, and perhaps a second. They may have died since. */
  readonly people: readonly PersonId[];
  /** A building, source, site, route or region, or NONE. */
  readonly place: number;
}
