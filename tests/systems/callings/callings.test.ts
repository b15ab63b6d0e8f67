import { describe, expect, it } from "vitest";
import { moodOf } from "../../../engine/kernel/mind/feelings.ts";
import { calmCatalog, Village } from "../../support/village.ts";

/** A hamlet that wants both food and firewood. */
function busy() {
  const village = Village.on(1, calmCatalog).stopBuilding();
  village.raise("woodpile");
  village.empty(village.building("woodpile"));
  return village;
}

const callingOf = (village: Village, id: number) => village.query("people.calling", { id });
const skillAt = ({ world }: Village, person: number, trade: string) =>
  world.workers.skill(person, world.catalog.trades.get(trade));

describe("a calling", () => {
  it("puts someone to a trade that they dislike, which tells on them, and keeps another from theirs", () => {
    const [free, led] = [busy(), busy()];
    const withTaste = (taste: string) =>
      led.residents.find((id) => {
        const { taste_id } = callingOf(led, id).trades.find((trade) => trade.id === "woodcutting");
        return taste_id === taste && led.world.people.stage(id).standing === "adult";
      });
    const [loath, keen] = [withTaste("dislikes"), withTaste("likes")];
    expect(led.command("people.set_profession", { person: loath, profession: "woodcutter" }).result.minds).toBe(true);
    led.arrange("people.set_preference", { person: loath, trade: "woodcutting", preference: "preferred" });
    led.arrange("people.set_preference", { person: keen, trade: "woodcutting", preference: "shunned" });
    expect(callingOf(led, loath).complaint).toContain("dislikes woodcutting");

    const village = led.reloaded();
    const chafed = village.until(() => village.events("person.chafed")[0], 30, 600);
    free.game.step(village.game.tick - free.game.tick);
    expect(skillAt(village, loath, "woodcutting")).toBeGreaterThan(skillAt(free, loath, "woodcutting"));
    expect(skillAt(village, keen, "woodcutting")).toBeLessThan(skillAt(free, keen, "woodcutting"));
    expect(village.ancestry(chafed.id)).toContain("person.retrained");
    expect(moodOf(village.world, loath)).toBeLessThan(moodOf(free.world, loath));
    expect(callingOf(village, loath)).toMatchObject({
      is_grudging: true,
      complaint: expect.stringContaining("hates it"),
    });

    village.arrange("dev.end_life", { person: loath });
    expect(village.game.audit()).toEqual([]);
  });
});
