import { decode, parseJson } from '@prosevet/core/text';

const MOST_BYTES = 128 * 1024 * 1024;

/** The JSON on stdin, if there is any. It stops after `patience` ms of silence, since a caller may never close the pipe. */
export async function readHostInput(patience: number): Promise<unknown> {
  const { stdin } = process;
  if (stdin.isTTY) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  await new Promise<void>((done) => {
    // The open pipe keeps the process alive. Waiting data gets one more turn, in case we were the slow side.
    const timer = setTimeout(() => setImmediate(done), patience).unref();
    stdin.on('end', done).on('error', () => done());
    stdin.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MOST_BYTES) return done();
      chunks.push(chunk);
      timer.refresh();
    });
  });
  stdin.destroy();
  const read = decode(Buffer.concat(chunks));
  return read.kind === 'text' ? parseJson(read.text) : undefined;
}
