// The figures of the economy that can be scaled.
import { Figure } from "../../kernel/modifiers/figure.ts";

export const cropYield = new Figure({
  id: "crop_yield",
  of: "building",
  description: "What a field gives. A settlement's also scales how fast its wild food grows.",
  better: "higher",
  concerns: ({ catalog, buildings }, building) =>
    catalog.holdings[buildings.kind(building).index].recipes.some(({ ripens }) => ripens?.is_crop),
});

export const spoilageRate = new Figure({
  id: "spoilage",
  of: "building",
  description: "How fast the goods in it go bad.",
  better: "lower",
  concerns: ({ catalog, buildings }, building) =>
    catalog.holdings[buildings.kind(building).index].finished.all.some(({ ware }) =>
      ware.goods.some(({ spoils }) => spoils > 0),
    ),
  most: 100,
});

export const workmanship = new Figure({
  id: "workmanship",
  of: "person",
  description: "The quality of what they make, before its materials are counted.",
  better: "higher",
});

export const wageRate = new Figure({
  id: "wages",
  of: "settlement",
  description: "What an hour of work earns.",
  least: 0.1,
});

export const waterFlow = new Figure({
  id: "water_flow",
  of: "building",
  description: "How fast a well fills. A settlement's also scales how fast its watering places do.",
  better: "higher",
  concerns: ({ buildings }, building) => Object.keys(buildings.kind(building).wells_up).length > 0,
});
