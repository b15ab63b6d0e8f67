// Choosing and offering files, which only the page can do.
import { engineSays } from "../../core/engine-words.ts";
import { Refusal } from "../../core/refusal.ts";
import type { ChosenFile, FileDialogs } from "../../scripting/runtime/environment.ts";
import type { ToPage } from "../messages.ts";

export class PageDialogs implements FileDialogs {
  private waiting: ((file: File | undefined) => void) | undefined;

  constructor(private readonly post: (message: ToPage) => void) {}

  async choose(extension: string, mostBytes: number): Promise<ChosenFile | undefined> {
    this.answer(undefined);
    const file = await new Promise<File | undefined>((resolve) => {
      this.waiting = resolve;
      this.post({ type: "choose_file", extension });
    });
    if (file && file.size > mostBytes)
      throw new Refusal(engineSays("storage.file_too_large", { name: file.name, megabytes: mostBytes / 1024 / 1024 }));
    return file && { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  }

  answer(file: File | undefined): void {
    this.waiting?.(file);
    this.waiting = undefined;
  }

  offer({ name, bytes }: ChosenFile): void {
    this.post({ type: "offer_file", file: new File([bytes], name) });
  }
}
