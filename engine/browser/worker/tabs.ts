// Finding out whether another tab has the same world open. Web Locks would do, but not over plain http.

type Word = { readonly opened: string } | { readonly alsoHas: string };

/** Gives a function to call whenever a world has been opened here. */
export function watchOtherTabs(openWorld: () => string | undefined, onShared: () => void): () => void {
  const channel = new BroadcastChannel("steading worlds");
  const say = (word: Word) => channel.postMessage(word);
  let isAsking = false;
  channel.onmessage = ({ data }: MessageEvent<Word>) => {
    if ("opened" in data) {
      if (data.opened === openWorld()) say({ alsoHas: data.opened });
    } else if (isAsking && data.alsoHas === openWorld()) {
      isAsking = false;
      onShared();
    }
  };
  return () => {
    const world = openWorld();
    isAsking = world !== undefined;
    if (world !== undefined) say({ opened: world });
  };
}
