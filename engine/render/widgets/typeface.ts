// The page's own measure of words.
import { canvasRuler } from "../../interface/typeface.ts";
import { newBrush } from "../art/bake.ts";

export const widthOf = canvasRuler(newBrush(1, 1));
