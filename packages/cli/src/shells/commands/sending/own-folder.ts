import { printable } from '@prosevet/core/text';
import { holdingFolder } from '@prosevet/judgement/run/folder-lock';
import { checkJudge, type Judge, setAside } from '@prosevet/judgement/send';

/** Does the work as the folder's only sender and only judge. */
export function owningFolder<T>(
  { out, fresh }: { out: string; fresh?: boolean },
  judge: Judge,
  work: () => Promise<T>,
): Promise<T> {
  return holdingFolder(out, () => {
    const place = fresh && setAside(out, judge);
    if (place) process.stderr.write(`Set the earlier answers aside in ${printable(place)}\n`);
    checkJudge(out, judge);
    return work();
  });
}
