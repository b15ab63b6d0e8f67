/** Made by tools/validators/generate.ts when the game is built. */
declare module "virtual:validators" {
  import type { ValidateFunction } from "ajv";

  const validators: Readonly<Record<"content" | "manifest" | "locale" | "preferences", ValidateFunction>>;
  export default validators;
}
