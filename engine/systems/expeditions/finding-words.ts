// What a party saw of the country, in words.
import { inSentence, listed } from "../../api/phrases.ts";
import { NONE } from "../../core/ids.ts";
import { amountOf, mention } from "../../kernel/vocabulary/names.ts";
import { wordsFor } from "../../kernel/vocabulary/tales.ts";
import type { Finding, Party } from "../errands/parties.ts";
import type { World } from "./world.ts";

/** For a party with none on its record: what was charted while it was out, of the place that it was bound for. */
function findingsOnTheChart(world: World, { settlement, target, formedAt, since, phase }: Party): Finding[] {
  const until = phase === "ended" ? since : Infinity;
  return [target, world.regions.site(target)?.region ?? NONE].flatMap((place) => {
    const sighting = world.charts.sighting(settlement, place);
    const isTheirs = sighting?.isSeen && sighting.tick > formedAt && sighting.tick <= until;
    return isTheirs ? { place, isNew: false, beasts: sighting.beasts } : [];
  });
}

function findingInWords(world: World, { place, isNew, beasts }: Finding) {
  const site = world.regions.site(place);
  const counts = world.catalog.beasts.all.flatMap((species) =>
    species.id in beasts ? { text: amountOf(species, beasts[species.id]) } : [],
  );
  const sort = site ? "site" : counts.length > 0 ? "region" : "region.empty";
  return {
    place,
    new: isNew,
    ...wordsFor(world, `finding.${sort}`, {
      place: mention(world, place),
      region: mention(world, site?.region ?? place),
      kind: inSentence(world.catalog, world.catalog.sites.find(site?.kind ?? "")?.name),
      beasts: listed(world.catalog, counts),
    }),
  };
}

export function findingsOf(world: World, party: Party) {
  return (party.findings ?? findingsOnTheChart(world, party)).map((finding) => findingInWords(world, finding));
}
