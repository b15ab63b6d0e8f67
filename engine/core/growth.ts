// Room in typed arrays, which cannot grow by themselves.

export function grownToHold(values: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (length <= values.length) return values;
  const grown = new Int32Array(Math.max(length, Math.ceil(values.length * 1.5)));
  grown.set(values);
  return grown;
}
