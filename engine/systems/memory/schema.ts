// Content about what people remember, and what they think of each other.
import { z } from "zod";
import { contentId, fraction, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { signed } from "../../kernel/content/people-schema.ts";
import { REGARDS } from "../bonds/schema.ts";

const AUDIENCES = ["first", "second", "people", "household", "family", "witnesses", "company", "everyone"] as const;
export type Audience = (typeof AUDIENCES)[number];

export const memory = z
  .strictObject({
    id: contentId,
    says: wording(z.string()).describe(
      "What is believed, as it follows 'that': {about} sat up with {other} at {place}.",
    ),
    own: wording(z.string())
      .optional()
      .describe("The same for one who lived it, as a line of their life: Was nursed by {about}."),
    from: z
      .strictObject({
        text: contentId.describe("Events whose text has this id, or begins with it and a dot."),
        held_by: z
          .array(z.enum(AUDIENCES))
          .min(1)
          .describe(
            "`first` and `second` are of the event's people, and `household` and `family` the first's. Those two learn of it when they are next at home.",
          ),
        about: z.enum(["first", "second", "household", "place", "settlement"]).default("first"),
        within: z
          .int()
          .min(0)
          .max(64)
          .default(0)
          .describe(
            "How many tiles from its place it is seen, or for `company` from the first person. At 0, only there.",
          ),
      })
      .optional()
      .describe("Each person takes the first kind that fits them. With none, it comes only of another kind."),
    intensity: fraction,
    half_life_days: z.number().min(0.1).max(10_000),
    scar: fraction.default(0).describe("The share of it that never fades."),
    builds_up: z.boolean().default(false).describe("Another like it strengthens the one that is held."),
    disclosure: z
      .enum(["private", "household", "social", "public"])
      .default("private")
      .describe(
        "Whom it is told to: nobody, housemates, those who are trusted, or anyone. What is public can be written down.",
      ),
    news_days: z.number().min(0.1).max(10_000).default(6).describe("How long after the event it is still told."),
    tells: contentId.optional().describe("The kind that a listener comes away with, if not this one."),
    for_kin: contentId.optional().describe("The kind that the family of whom it is about forms instead."),
    for_friends: contentId.optional(),
    in_fear: contentId.optional().describe("What a fearful teller may make of it."),
    in_pride: contentId.optional().describe("What a proud one may, if it is about them or theirs."),
    tone: z
      .enum(["glad", "grave", "juicy"])
      .default("juicy")
      .describe("How it is told, which picks among the texts `talk.tale.<tone>`."),
    is_true: z.boolean().default(true),
    stirs: z.record(contentId, fraction).default({}).describe("By feeling. Hearsay stirs less."),
    regard: z.partialRecord(z.enum(REGARDS), signed).default({}).describe("Changes toward whom it is about."),
    repute: z
      .record(contentId, signed)
      .default({})
      .describe("By reputation: what it says of whom or what it is about."),
    dread: fraction
      .default(0)
      .describe("How much it keeps its holder from gathering at its place, or from walking past it."),
  })
  .describe("A kind of memory. Its words may use {about}, {other} and {place}.");

export const reputation = z
  .strictObject({
    ...named,
    good: wording(z.string()).describe("What someone or something is thought, when well thought of: brave."),
    bad: wording(z.string()),
    sways: z
      .enum(["fostering", "teaching", "arrivals"])
      .optional()
      .describe("Who is given orphans, who is given apprentices, or how many come to settle."),
  })
  .describe("A respect in which a person, household, place or settlement is thought well or ill of.");
