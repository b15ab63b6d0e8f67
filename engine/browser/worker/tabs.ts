// Finding out whether another tab has the same world open.

/** Gives this tab's number among those that have the world open, from 1. It holds that until the next call. */
export function takeTurnsWithOtherTabs(): (world: string) => Promise<number> {
  let letGo: () => void = () => undefined;
  let held: Promise<unknown> = Promise.resolve();
  return async (world) => {
    letGo();
    await held;
    for (let number = 1; ; number++) {
      const isOurs = await new Promise<boolean>((answer) => {
        held = navigator.locks.request(`steading ${number} ${world}`, { ifAvailable: true }, (lock) => {
          answer(lock !== null);
          return lock && new Promise<void>((release) => (letGo = release));
        });
      });
      if (isOurs) return number;
    }
  };
}
