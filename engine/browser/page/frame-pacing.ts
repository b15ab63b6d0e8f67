// Drawing a frame only once the graphics card has finished the last. Frames that queue up behind a slow card show the
// player's input late, and with no card at all they take the processor from the page and the world.
import { messageOf } from "../../core/refusal.ts";

/** It never resolves. If a frame throws, it draws no more and rejects. */
export function drawWhenReady(gl: WebGL2RenderingContext, draw: (now: number) => void): Promise<never> {
  let lastFrame: WebGLSync | null = null;
  return new Promise((_, reject) => {
    const attempt = (now: number) => {
      try {
        if (!lastFrame || gl.getSyncParameter(lastFrame, gl.SYNC_STATUS) !== gl.UNSIGNALED) {
          gl.deleteSync(lastFrame);
          draw(now);
          lastFrame = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
        }
        requestAnimationFrame(attempt);
      } catch (error) {
        reject(new Error(messageOf(error), { cause: error }));
      }
    };
    requestAnimationFrame(attempt);
  });
}
