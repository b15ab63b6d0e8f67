// The one vocabulary of conditions, checks and effects, in which everything that is scripted is written.
import { z } from "zod";
import { contentId, count, fraction, hourOfDay } from "../../catalog/fields.ts";
import { stat } from "../../kernel/content/terms.ts";
import { AIMS } from "../errands/aims.ts";
import { SPHERES } from "../towns/schema.ts";

const anyOf = z.array(contentId).min(1);
const signed = z.number().min(-1).max(1);
const change = z.int().min(-100_000).max(100_000);

/** What someone may know, and tell of in everyday talk. */
export const TOPICS = ["news", "deed", "shortage", "site", "friend", "rival"] as const;
export type Knowable = (typeof TOPICS)[number];

export const QUEST_STATES = ["active", "done", "failed"] as const;

/** The names that stand for several people. */
export const GROUPS: readonly string[] = ["both", "party", "everyone"];
/** Those who are named by their part in what is happening. */
export const AT_HAND: readonly string[] = ["first", "second", ...GROUPS];

export const who = contentId.describe(
  "A character, `<town>.<role>`, a quest's `giver` or `subject`, `first` or `second`.",
);
export const anchor = contentId.describe(
  "`home`, a town, `<town>.<kind of building>`, `<town>.road`, or a person. A quest's own towns are `town` and `destination`.",
);
const range = { at_least: z.int().min(-100).max(100).optional(), below: z.int().min(-100).max(101).optional() };

export const ownConditions = z
  .strictObject({
    hours: z.strictObject({ from: hourOfDay, until: hourOfDay }).describe("They may run past midnight."),
    seasons: anyOf,
    weather: anyOf,
    lands: anyOf,
    sites: anyOf.describe("One of these kinds of site is close by."),
    beasts: anyOf.describe("The region has one of these."),
    trades: anyOf.describe("The first person is at a source of one of these."),
    traits: anyOf.describe("The first person has one of these."),
    stats: z.partialRecord(stat, z.int().min(1).max(10)).describe("The first person has at least these."),
    alone: z.boolean().describe("Nobody is within call of the first person."),
    on_route: z.boolean(),
    lying_out: z.boolean().describe("The first person lies hurt, away from home."),
    carrying: contentId.describe("A good or a group."),
    stores: z.record(contentId, count).describe("The settlement can spare at least these, by good or group."),
    short_of: contentId.describe("An essential group."),
    coins: count.describe("The treasury has at least this."),
    buildings: anyOf.describe("One of these stands in the settlement."),
    keeps_animals: z.boolean(),
    rich_in: z.array(contentId).describe("Endowments. The settlement's land is rich in one of them."),
    lacks: z.array(contentId).describe("Endowments. Its land lacks one of them."),
    day: count.describe("It is at least this day of the world."),
    professions: anyOf.describe("The first person's is one of these."),
    life_stages: anyOf.describe("The first person is in one of these."),
    outlooks: anyOf.describe("The second person's is one of these."),
    grown: z.boolean().describe("Whether the second person is an adult."),
    neighbours: z.boolean().describe("The first person and the second live in one settlement."),
    knows: z.enum(TOPICS).describe("The second person has something to fill this placeholder with."),
    flags: z.record(contentId, z.boolean()).describe("Whether each is set. A flag exists once some effect sets it."),
    items: z.record(contentId, z.boolean()).describe("Whether some villager has each."),
    used: contentId.describe("This item has been used."),
    quests: z.record(contentId, z.enum(["unbegun", "ended", ...QUEST_STATES])),
    at: anchor.describe("The first person is at this anchor. In a quest, any villager will do."),
    near: z.strictObject({ who, tiles: z.int().min(1).max(200).default(6) }).describe("The same, near someone."),
    arrived: z.strictObject({ who, at: anchor }),
    state: z
      .record(contentId, z.enum(["here", "gone", "hurt", "down", "up", "carried"]))
      .describe("By whom. The first is alive and in the world."),
    disposition: z.strictObject({ of: who.default("second"), ...range }).describe("Toward the first person."),
    standing: z.strictObject({
      faction: contentId,
      in: contentId.optional().describe("A town. Where the first person is, unless given."),
      ...range,
    }),
    renown: z.strictObject({ sphere: z.enum(SPHERES), ...range }),
    elapsed: z.strictObject({
      hours: z.number().min(0).max(100_000),
      since: z.enum(["step", "quest"]).default("step"),
    }),
    reached: z
      .array(z.string())
      .min(1)
      .describe("One of these `<dialogue>/<node>` has been come to, since the quest began."),
    fought: z.enum(["won", "lost"]).describe("How the quest's latest fight ended for the villagers."),
    has_brought: z.boolean().describe("The first person has in hand what the quest's step says to `bring`."),
  })
  .partial();
export type Conditions = z.output<typeof ownConditions>;

export const ownEffect = z
  .strictObject({
    who: contentId.describe(
      "Whom it befalls: `first` unless given, `second`, `both`, `party`, `everyone`, or anyone who can be named. In an incident, a group is those of it who are there.",
    ),
    remember: contentId.describe("A kind of memory."),
    stir: z.record(contentId, fraction).describe("By feeling."),
    needs: z.record(contentId, signed).describe("Added to each need."),
    practise: z.record(contentId, count).describe("Minutes, by trade."),
    hurt: fraction.describe("A wound that takes this share of the health that they have. At 1 it kills."),
    sicken: contentId.describe("An ailment. If they have one that is as grave, it comes on when that is over."),
    carry: z
      .record(contentId, change)
      .describe("Into their hands or out of them, by good or group. What they cannot carry is left on their green."),
    heirloom: contentId,
    delay_minutes: z.int().min(1).max(1440).describe("They are kept where they are."),
    strand_hours: z.number().min(0.1).max(48).describe("They cannot walk for so long, unless they are carried home."),
    goodwill: z
      .int()
      .min(-100)
      .max(100)
      .describe("Points of their disposition toward the first person, through the bond between them."),
    affinity: signed.describe("Between the first person and the second."),
    stores: z.record(contentId, change).describe("Left on the green or taken from the stores, by good or group."),
    coins: change.describe("Into the treasury or out of it."),
    damage: signed.describe(
      "Taken off the condition of the building where it happens, or else of the first person's home. With none left it is a ruin.",
    ),
    lose_animal: z
      .union([z.literal(true), z.enum(["perished", "slaughtered"])])
      .describe("A kept animal is carried off, or dies as is said."),
    report: z
      .enum(["site", "region"])
      .describe("The settlement hears of the nearest that it does not know, or has let go stale."),
    beasts: z.record(contentId, change).describe("Added to the region's, by kind."),
    ambush: contentId.describe(
      "Beasts of this kind set on the first person: as many as `beasts` has just brought, or else all that the region has of a fierce kind, or one of any other. If it has none, one strays in.",
    ),
    venture: z
      .enum(AIMS)
      .describe(
        "The settlement sends a party, if it has the people and knows where to. If not, the chronicle says so.",
      ),
    set_flag: contentId,
    clear_flag: contentId,
    give_item: contentId.describe("To the first person."),
    take_item: contentId,
    hand_over: z
      .literal(true)
      .describe("What the quest's step says to `bring` goes from the first person to the second."),
    town_pays: change.describe(
      "Coins from the treasury of the second person's town, or the quest's, to the settlement's. Below 0, the other way.",
    ),
    deed: contentId.describe(
      "The first person does it, to `who` or else the second person. With neither it concerns the quest's giver, but is no debt to them.",
    ),
    reveal: contentId.describe("A hidden faction."),
    tell: z.enum(["news", "site"]).describe("The first person really learns what the second has told."),
    pass_heirloom: z.strictObject({ from: who, to: who }).describe("The quest's own."),
    reconcile: z.literal(true).describe("The quest's giver and subject give up their feud."),
    spawn: z
      .strictObject({ character: contentId, at: anchor })
      .describe("They come into the world and wait there, for up to seven days. One who is in it already walks there."),
    send: z.strictObject({ who, to: anchor }).describe("They walk there, and wait for up to seven days."),
    follow: who.describe("They go wherever the first person does."),
    release: who.describe("They stop waiting or following. So does everyone when the quest ends."),
    despawn: who.describe("They leave the world for good."),
    resettle: who.describe("They come to live in the player's settlement."),
    fight: z
      .array(who)
      .min(1)
      .max(6)
      .describe("They set on the first person and any villagers at hand. Nobody dies of it."),
    project: contentId.describe("A site for this kind of building is laid out in the settlement."),
    ignite: anchor.describe("This building, or the nearest that will burn, is set alight."),
    start_quest: contentId.describe("It begins as soon as there is room for it, and its cast can be found."),
    end_quest: contentId,
    fail_quest: contentId,
    then: z
      .strictObject({ incident: contentId, hours: z.number().min(0).max(2000) })
      .describe(
        "It follows for the same people, if its conditions hold then. It waits up to 14 days more for them to be there and free.",
      ),
  })
  .partial();
export type Effect = z.output<typeof ownEffect>;

export const check = z
  .strictObject({
    stat,
    trade: contentId.optional().describe("Its rank is added."),
    sphere: z.enum(SPHERES).optional().describe("A tenth of the settlement's name there is added, up to 3 either way."),
    against: z.int().min(1).max(40),
  })
  .describe("A die of twenty, plus the stat less five, must come to `against`.");
export type Check = z.output<typeof check>;

/** With what higher systems have added. Their types show only this system's own fields. An added one is read by its name. */
export interface ScriptSchemas {
  readonly conditions: typeof ownConditions;
  readonly effect: typeof ownEffect;
}
