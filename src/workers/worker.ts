// What runs in a worker thread. Each task loads its own code, to keep workers small.
import type { Task as Exercise, Report } from '../check/report.js';
import type { Animation, MapPicture } from '../protocol/attachment.js';

// Each thread has its own setting. It covers the modules that the tasks import below.
process.setSourceMapsEnabled(true);

export type Task =
  | Animation
  | MapPicture
  | { readonly kind: 'paste'; readonly text: string; readonly exercise: Exercise }
  | { readonly kind: 'file'; readonly bytes: ArrayBuffer; readonly exercise: Exercise };

export default async function work(task: Task): Promise<Uint8Array | Report> {
  if (task.kind === 'animation') {
    const { drawAnimation } = await import('../picture/animation.js');
    return drawAnimation(task);
  }
  if (task.kind === 'map') {
    const { drawMap } = await import('../picture/map/map.js');
    return drawMap(task);
  }
  const { checkMoveList } = await import('../check/check.js');
  if (task.kind === 'paste') return checkMoveList(task.text, task.exercise);
  const { legacyHookDecode } = await import('@exodus/bytes/encoding.js');
  const text = legacyHookDecode(task.bytes);
  task.bytes.resize(0);
  return checkMoveList(text, task.exercise);
}
