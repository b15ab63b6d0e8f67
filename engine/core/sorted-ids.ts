// Lists of ids in rising order, so that iteration never depends on history.

function positionFor(ids: readonly number[], id: number): number {
  let low = 0;
  let high = ids.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function insertSorted(ids: number[], id: number): void {
  let position = ids.length;
  for (; position > 0 && ids[position - 1] > id; position--) ids[position] = ids[position - 1];
  ids[position] = id;
}

export function removeSorted(ids: number[], id: number): void {
  const position = positionFor(ids, id);
  if (ids[position] !== id) return;
  for (let next = position + 1; next < ids.length; next++) ids[next - 1] = ids[next];
  ids.pop();
}

export function rising(first: number, second: number): number {
  return first - second;
}
