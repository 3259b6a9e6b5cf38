/** Half a prompt cannot be answered, so these rows stay whole, and get their room first. */
const PROMPTS = 'prompts';

export function sizeOf(value: unknown): number {
  return JSON.stringify(value)?.length ?? 0;
}

/**
 * Shortens the long lists and texts in a JSON value until it fits `room`, so its counts and verdicts stay.
 * What is taken from the end of each goes into `cut`, under its path.
 */
export function fit(value: unknown, room: number, cut: Map<string, unknown[] | string>, path = ''): unknown {
  if (sizeOf(value) <= room) return value;
  if (typeof value === 'string') {
    const kept = value.slice(0, Math.max(0, Math.floor((value.length * room) / sizeOf(value) / 2)));
    cut.set(path, value.slice(kept.length));
    return kept;
  }
  if (Array.isArray(value)) {
    let left = room - 1;
    const kept = value.filter((item) => {
      left -= sizeOf(item) + 1;
      return left >= 0;
    });
    if (kept.length === 0 && value.length > 0 && path !== PROMPTS)
      kept.push(fit(value[0], room - 2, cut, `${path}[0]`));
    if (kept.length < value.length) cut.set(path, value.slice(kept.length));
    return kept;
  }
  if (typeof value !== 'object' || value === null) return value;

  // The small fields take what they need, and the large ones share the rest.
  const rank = ([key, field]: [string, unknown]): number => (key === PROMPTS ? -1 : sizeOf(field));
  const fields = Object.entries(value).sort((a, b) => rank(a) - rank(b));
  const fitted: Record<string, unknown> = { ...value };
  let left = room - sizeOf(Object.keys(value)) - fields.length;
  for (const [index, [key, field]] of fields.entries()) {
    const share = key === PROMPTS ? left * 0.9 : Math.max(80, left / (fields.length - index));
    fitted[key] = fit(field, share, cut, path ? `${path}.${key}` : key);
    left -= sizeOf(fitted[key]);
  }
  return fitted;
}
