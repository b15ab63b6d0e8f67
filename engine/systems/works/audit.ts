// What must always hold of works.
import type { World } from "./world.ts";

export function* auditWorks({ works, buildings }: World): Iterable<string> {
  for (const building of works.buildings()) {
    const { isShut, owed, arrears } = works.of(building);
    if (!buildings.exists(building)) yield `building ${building} is gone and still has an account as a work`;
    if (isShut && buildings.isFinished(building)) yield `work ${building} is both shut and in use`;
    if (Object.keys(owed).length > 0 && !arrears) yield `work ${building} is owed upkeep, and nobody was warned`;
    if (Object.values(owed).some((amount) => amount <= 0)) yield `work ${building} is owed nothing or less`;
  }
}
