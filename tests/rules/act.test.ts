// The first act, played from end to end with the commands that a player has.
import { describe, expect, it } from "vitest";
import { minutes } from "../../engine/core/time.ts";
import { isIncapable } from "../../engine/rules/control/ventures.ts";
import { standingIn } from "../../engine/rules/towns/standing.ts";
import { Envoys } from "../support/envoy.ts";
import { catalog, catalogWithPack } from "../support/village.ts";

const smallTowns = catalogWithPack({
  patches: {
    tuning: { wilds: { quiet_days: 10_000 } },
    town_sizes: catalog.town_sizes.ids.map((id) => ({ id, population: 20 })),
  },
});
const ACT = ["light_sack", "every_scale", "true_pound", "under_the_hill", "what_the_lead_fed", "closing_the_account"];

/** At every step of a quest it is saved and loaded. The copy gets the same commands, and must come to the same. */
class Playthrough extends Envoys {
  private copy: Envoys | undefined;
  private savedAt = "";
  savesInDialogue = 0;
  private chosen: number[] = [];

  static begin(seed: number, content = smallTowns) {
    const play = new Playthrough(Envoys.among(seed, 2, content).game);
    play.reach("light_sack", "short");
    return play;
  }

  /** Those who can be sent anywhere, strongest first. */
  get grownUps() {
    const { world } = this;
    return this.residents
      .filter((person) => world.people.stage(person).id === "adult" && !isIncapable(world, person))
      .sort((first, second) => world.people.stat(second, "strength") - world.people.stat(first, "strength"));
  }

  /** The same three throughout, unless one falls ill or is hurt. */
  get party() {
    const able = this.grownUps;
    this.chosen = [...new Set([...this.chosen.filter((person) => able.includes(person)), ...able])].slice(0, 3);
    return this.chosen;
  }

  /** The quest of the act that is going on. */
  get current() {
    return this.query("quests.list", { active: true }).items.find(({ kind }) => ACT.includes(kind));
  }

  get endings() {
    return ACT.map((kind) => this.quest(kind)?.step);
  }

  character(id: string) {
    return this.world.offices.personOf(id);
  }

  private catchUp() {
    this.copy?.game.step(this.game.tick - this.copy.game.tick);
  }

  compare() {
    this.catchUp();
    if (this.copy) expect(this.copy.game.hash(), `since ${this.savedAt}`).toBe(this.game.hash());
  }

  private save(at: string) {
    this.compare();
    [this.copy, this.savedAt] = [this.reloaded(), at];
    if (this.talk?.over === false) this.savesInDialogue++;
  }

  private saveIfMoved() {
    const quest = this.world.quests.active.find(({ kind }) => ACT.includes(kind));
    const at = quest ? `${quest.kind}/${quest.step}` : "";
    if (at !== this.savedAt) this.save(at);
  }

  saveNow() {
    this.save(this.savedAt);
  }

  override command(name: string, args: object) {
    this.catchUp();
    this.copy?.command(name, args);
    const outcome = super.command(name, args);
    this.saveIfMoved();
    return outcome;
  }

  override until<Found>(find: () => Found, mostHours = 72, stride = minutes(2)) {
    return super.until(() => (this.saveIfMoved(), find()), mostHours, stride);
  }

  reach(kind: string, ...steps: string[]) {
    this.until(() => steps.includes(this.world.quests.activeOf(kind)?.step));
  }

  /** A character, or a kind of building in Tansy Cross. */
  pursue(name: string, [person, ...companions] = this.party) {
    const { buildings } = this.world;
    const target =
      this.character(name) ||
      buildings.standingIn(this.town("tansy_cross").id).find((id) => buildings.kind(id).id === name);
    const { id, leads } = this.current;
    const lead = leads.findIndex((each) => each.target === target) + 1;
    this.must("quests.pursue", { quest: id, lead, person, companions });
  }

  open(name: string, party = this.party) {
    this.pursue(name, party);
    this.untilTalking();
  }

  /** Says these things to them, and walks away. */
  visit(name: string, options: string[], party = this.party) {
    this.open(name, party);
    this.finish(...options);
  }

  finish(...options: string[]) {
    this.say(...options);
    this.must("dialogue.leave");
  }

  use(item: string) {
    this.must("items.use", { item });
  }

  /** How their own dialogue begins for a villager who calls on them. */
  greeting(name: string) {
    const other = this.character(name);
    this.must("dialogue.begin", { person: this.party[0], with: other });
    const [{ text }] = this.untilTalking().lines;
    this.finish();
    return text;
  }

  standing(faction: string) {
    return standingIn(this.world, this.town("aldermoot").id, faction);
  }

  hasDone(deed: string) {
    return this.world.deeds.all.some(({ kind }) => kind === deed);
  }

  hasBegun(building: string) {
    return this.query("projects.list").items.some(({ id }) => this.world.buildings.kind(id).id === building);
  }

  complain() {
    this.visit("reeve", ["set_down", "offer"]);
  }

  investigate() {
    this.visit("weighmaster", ["writ"]);
    this.use("pound_weight");
    this.visit("tapster", ["pots"]);
    this.visit("lamplighter", ["oil"]);
    this.visit("reeve", ["prove"]);
  }

  fetchTheStandard(plea: string) {
    this.open("assayer");
    this.say("wait");
    this.saveNow();
    this.finish("rummage", plea);
  }

  enterTheWorkings(party = this.party) {
    this.pursue("old_workings", party);
    this.reach("under_the_hill", "found");
  }

  fight(party = this.party) {
    this.visit("caster", ["fight"], party);
    this.until(() => this.current.step !== "blows");
  }

  judge(verdict: string) {
    for (const name of ["pit_steward", "hayward", ...(verdict === "fence" ? ["freeholder"] : [])])
      this.visit(name, ["want"]);
    this.visit("reeve", [verdict]);
  }

  /** Whoever is at home goes out to her. */
  receive(step = "caller") {
    this.reach("closing_the_account", step);
    this.open("agent", [this.grownUps.find((person) => !this.party.includes(person))]);
  }

  /** What every ending has in common. */
  expectOver() {
    this.pass(0.5).compare();
    expect(this.current).toBeUndefined();
    expect(this.query("factions.list").items.map(({ id }) => id)).toContain("thumb");
    expect(this.query("items.get", { id: "ledger" })).toBeUndefined();
    expect(this.savesInDialogue).toBeGreaterThan(0);
    expect(this.game.audit()).toEqual([]);
  }
}

describe("Short Weight", () => {
  it("ends before the Bench, after a fight that three villagers win", () => {
    const play = Playthrough.begin(1);
    expect(play.query("factions.list").items.map(({ id }) => id)).not.toContain("thumb");
    play.complain();
    play.investigate();
    play.fetchTheStandard("loud");
    play.enterTheWorkings();
    play.fight();
    expect([play.current.step, play.events("fight.ended").length]).toEqual(["won", 1]);
    play.visit("caster", ["charge"]);
    play.judge("seal");
    play.receive();
    play.finish("arrest", "rouse");

    expect(play.endings).toEqual(["heard", "proved", "loudly", "charged", "seal", "tried"]);
    for (const name of ["caster", "bruiser", "sentry", "agent"])
      expect(play.world.people.isAlive(play.character(name))).toBe(false);
    expect(play.standing("bench")).toBeGreaterThan(30);
    expect(play.hasBegun("granary")).toBe(true);
    expect(play.greeting("reeve")).toContain("Nine days of evidence");
    play.expectOver();
  });

  it("ends in a bargain, after a wrong accusation and a fight that one villager loses", () => {
    const play = Playthrough.begin(2);
    play.complain();
    const coins = () => play.world.money.held(play.home.id);
    play.open("reeve");
    const before = coins();
    play.finish("weighmaster");
    expect([before - coins(), play.hasDone("accused_the_weighmaster")]).toEqual([10, true]);
    play.investigate();
    play.fetchTheStandard("loud");
    const alone = play.party.at(-1);
    play.enterTheWorkings([alone]);
    play.fight([alone]);
    expect(play.quest("under_the_hill").step).toBe("lost");
    play.judge("dig");
    play.receive();
    const unpaid = coins();
    play.finish("terms", "accept");

    expect(play.endings).toEqual(["heard", "proved", "loudly", "lost", "dig", "bargain"]);
    // Some of the eighty goes straight to the new site.
    expect(coins() - unpaid).toBeGreaterThan(50);
    expect(play.standing("thumb")).toBeGreaterThan(30);
    expect(play.standing("bench")).toBeLessThan(0);
    expect(play.hasBegun("storehouse")).toBe(true);
    play.expectOver();
  });

  it("ends with a new neighbour and no blow struck, though conversations are walked out of", () => {
    const play = Playthrough.begin(3);
    const inTwoVisits = (name: string, first: string[], second: string[]) => {
      play.visit(name, first);
      play.visit(name, second);
    };
    inTwoVisits("reeve", ["set_down"], ["offer"]);
    play.pursue("watch_house");
    play.reach("every_scale", "glove");
    play.pursue("old_workings");
    play.reach("every_scale", "ashes_too");
    play.use("grey_glove");
    inTwoVisits("weighmaster", [], ["writ"]);
    play.use("pound_weight");
    inTwoVisits("reeve", ["advice"], ["prove"]);
    // A gossip would promise silence, and blunder.
    const isDiscreet = (person: number) => play.world.people.traits(person).every(({ id }) => id !== "gossip");
    play.visit("assayer", ["wait", "rummage"]);
    play.visit("assayer", ["quiet"], play.party.filter(isDiscreet));
    play.enterTheWorkings();
    inTwoVisits("caster", ["standard"], ["wages"]);
    inTwoVisits("caster", ["who"], ["spare"]);
    play.judge("fence");
    play.receive();
    play.say("glove", "sit");
    play.saveNow();
    play.finish();
    play.receive();
    play.finish("debt", "sit", "burn");

    expect(play.endings).toEqual(["heard", "proved", "quietly", "spared", "fence", "stayed"]);
    expect(play.events("fight.began")).toEqual([]);
    expect(play.world.people.isAlive(play.character("caster"))).toBe(true);
    expect(play.standing("thumb")).toBeLessThan(-30);
    expect(play.hasBegun("cabin")).toBe(true);
    play.pass(12);
    expect(play.residents).toContain(play.character("agent"));
    play.expectOver();
  });

  it("burns the woodpile if the caller is kept waiting, and can still be ended on the second night", () => {
    const play = Playthrough.begin(4);
    play.complain();
    play.investigate();
    play.fetchTheStandard("loud");
    play.enterTheWorkings();
    play.visit("caster", ["wages"]);
    play.visit("caster", ["charge"]);
    play.judge("dig");
    const villagers = play.residents;
    play.reach("closing_the_account", "fire");
    expect(play.world.fires.at(play.building("woodpile"))).toBeDefined();
    play.use("ledger");
    play.receive("second_call");
    play.finish("debt", "sit", "burn");

    expect(play.endings.at(-1)).toBe("stayed");
    expect(play.residents).toEqual(expect.arrayContaining([...villagers, play.character("agent")]));
    play.expectOver();
  });

  it("comes to an end though each quest is given up, and nobody answers the door", () => {
    const play = Playthrough.begin(5);
    play.open("reeve");
    play.saveNow();
    play.finish("set_down", "grain");
    for (const kind of ACT.slice(1, -1)) play.must("quests.abandon", { quest: play.quest(kind).id });
    play.until(() => !play.world.quests.activeOf("closing_the_account"));

    expect(play.endings).toEqual(["heard", "dropped", "by_post", "slipped", "adjourned", "unanswered"]);
    expect(play.world.people.isAlive(play.character("agent"))).toBe(false);
    play.expectOver();
  });
});
