// Made by a plugin in vite.config.ts.
declare module "virtual:icon-outlines" {
  const outlines: Record<string, string[]>;
  export default outlines;
}
