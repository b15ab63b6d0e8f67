// Drawing a frame only once the graphics card has finished the last. Frames that queue up behind a slow card show the
// player's input late, and with no card at all they take the processor from the page and the world.

export function drawWhenReady(gl: WebGL2RenderingContext, draw: (now: number) => void): void {
  let lastFrame: WebGLSync | null = null;
  const attempt = (now: number) => {
    requestAnimationFrame(attempt);
    if (lastFrame && gl.getSyncParameter(lastFrame, gl.SYNC_STATUS) === gl.UNSIGNALED) return;
    gl.deleteSync(lastFrame);
    draw(now);
    lastFrame = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  };
  requestAnimationFrame(attempt);
}
