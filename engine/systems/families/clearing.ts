// Taking away the heirlooms whose kind the content no longer has.
import type { Clearing } from "../../kernel/base/clearing.ts";
import type { World } from "./world.ts";

export function clearHeirlooms({ heirlooms, catalog }: World, clearing: Clearing): void {
  for (const holder of heirlooms.holders)
    for (const heirloom of heirlooms.of(holder).filter(({ kind }) => catalog.heirlooms.isFormer(kind))) {
      heirlooms.discard(holder, heirloom);
      clearing.lose("heirlooms", heirloom.kind);
    }
}
