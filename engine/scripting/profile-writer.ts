// Getting the player's choices and each package's profile into storage, even if that is out of reach for a while.
import { messageOf } from "../core/refusal.ts";
import type { Profile, Storage } from "../game/saves/storage.ts";
import type { Problems } from "./runtime/problems.ts";

function textsOf(profile: Profile): Map<string, string> {
  return new Map([...profile].map(([id, bytes]) => [id, new TextDecoder().decode(bytes)]));
}

export class ProfileWriter {
  /** By id, the newest text of each that storage has not taken yet. */
  private readonly owed = new Map<string, string>();
  private readonly underWay = new Set<string>();
  /** By id, the text whose failure the player was last told of. */
  private readonly reported = new Map<string, string>();

  /** By id, the text that storage had when this tab last read or wrote it. */
  private readonly stored: Map<string, string>;

  constructor(
    profile: Profile,
    private readonly storage: Storage,
    private readonly problems: Problems,
  ) {
    this.stored = textsOf(profile);
  }

  /** By id, what another tab or the player has stored since, where this tab has nothing newer to write. */
  async changedElsewhere(): Promise<Map<string, string>> {
    const before = new Map(this.stored);
    const isSettled = (id: string) => !this.owed.has(id) && this.stored.get(id) === before.get(id);
    const changed = [...textsOf(await this.storage.readProfile())].filter(
      ([id, text]) => isSettled(id) && text !== before.get(id),
    );
    for (const [id, text] of changed) this.stored.set(id, text);
    return new Map(changed);
  }

  /** Also tries again those that have failed. Only a change that fails is reported, and not each new try. */
  async write(changed: ReadonlyMap<string, string>): Promise<void> {
    for (const [id, text] of changed) this.owed.set(id, text);
    for (const [id, text] of this.owed) {
      // Two writes of one profile could end in either order.
      if (this.underWay.has(id)) continue;
      this.underWay.add(id);
      try {
        await this.storage.writeProfile(id, text);
        this.stored.set(id, text);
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
