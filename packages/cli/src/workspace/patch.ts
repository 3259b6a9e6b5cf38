import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { TextInput } from './input.ts';

/** From a source to its new text, in the form that `git apply` takes. */
export function patchOf(
  { path, source, encoding }: Pick<TextInput, 'path' | 'source' | 'encoding'>,
  text: string,
): string {
  const mark = encoding === 'utf-8-bom' ? '\ufeff' : '';
  return createTwoFilesPatch(`a/${path}`, `b/${path}`, mark + source, mark + text, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}
