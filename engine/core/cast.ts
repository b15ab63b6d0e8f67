// Whom and what the placeholders of some words stood for, when they were said.

/** A number is the id of a person or a place. A string is a definition, as its kind and id: "goods/wood". */
export type Cast = Readonly<Record<string, number | string>>;
