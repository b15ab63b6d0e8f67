// What every entry of the API says about itself, for the generated reference.

export interface Documented {
  readonly name: string;
  readonly description: string;
  /** Lua that runs as written, with each `steading.*` module in scope under its short name. */
  readonly example: string;
  /** The API version that it came in. */
  readonly since: number;
}
