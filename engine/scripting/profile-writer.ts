// Getting the player's choices and each package's profile into storage, even if that is out of reach for a while.
import { messageOf } from "../core/refusal.ts";
import type { Storage } from "../game/saves/storage.ts";
import type { Problems } from "./runtime/problems.ts";

export class ProfileWriter {
  /** By id, the newest text of each that storage has not taken yet. */
  private readonly owed = new Map<string, string>();
  private readonly underWay = new Set<string>();
  /** By id, the text whose failure the player was last told of. */
  private readonly reported = new Map<string, string>();

  constructor(
    private readonly storage: Storage,
    private readonly problems: Problems,
  ) {}

  /** Also tries again those that have failed. Only a change that fails is reported, and not each new try. */
  async write(changed: ReadonlyMap<string, string>): Promise<void> {
    for (const [id, text] of changed) this.owed.set(id, text);
    for (const [id, text] of this.owed) {
      // Two writes of one profile could end in either order.
      if (this.underWay.has(id)) continue;
      this.underWay.add(id);
      try {
        await this.storage.writeProfile(id, text);
        if (this.owed.get(id) === text) this.owed.delete(id);
        this.reported.delete(id);
        this.problems.clear((problem) => problem.kind === "storage" && problem.package === id);
      } catch (error) {
        if (this.reported.get(id) !== text) this.problems.report("storage", { package: id, message: messageOf(error) });
        this.reported.set(id, text);
      } finally {
        this.underWay.delete(id);
      }
    }
  }
}
