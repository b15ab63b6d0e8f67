// All the pictures of the city, by their paths from its assets.
import { homes } from "./homes.ts";
import { grounds, plan } from "./streets.ts";
import { clothes, goods, icons } from "./things.ts";
import { yard } from "./yard.ts";

export const city = { ...homes, ...yard, ...grounds, ...clothes, ...goods, ...icons, "../content/streets.png": plan };
