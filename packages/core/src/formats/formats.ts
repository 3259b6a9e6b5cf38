import type { Reader, Reading } from '../document/document.ts';
import { languageOf } from './comments/languages.ts';

export type Mode = 'prose' | 'code-comments';

/** A folder scan takes these only where the config's `extra_formats` names them. */
export const EXTRA_FORMATS = ['notebook', 'word'] as const;
export type ExtraFormat = (typeof EXTRA_FORMATS)[number];

export function isOptIn(format: Format | undefined): format is ExtraFormat {
  return EXTRA_FORMATS.some((it) => it === format);
}

/** A prose format, or the comments of one programming language, such as `comments:python`. */
export type Format =
  'markdown' | 'mdx' | 'text' | 'rst' | 'asciidoc' | 'html' | ExtraFormat | `comments:${string}`;

const PROSE_FILES: [RegExp, Format][] = [
  [/\.(?:md|markdown|qmd|rmd)$/i, 'markdown'],
  [/\.mdx$/i, 'mdx'],
  [/\.rst$/i, 'rst'],
  [/\.(?:adoc|asciidoc)$/i, 'asciidoc'],
  [/\.html?$/i, 'html'],
  [/\.ipynb$/i, 'notebook'],
  [/\.docx$/i, 'word'],
  [/\.toml$/i, 'comments:toml'],
  [/\.txt$|(?:^|[\\/])(?:readme|changelog|changes|contributing|release_notes)$/i, 'text'],
];

/** Undefined for a file that the mode does not read. */
export function formatOf(path: string, mode: Mode): Format | undefined {
  if (mode === 'code-comments') {
    const language = languageOf(path);
    return language === undefined ? undefined : `comments:${language}`;
  }
  return PROSE_FILES.find(([name]) => name.test(path))?.[1];
}

/** A reader is imported when its first file comes, so a run pays only for the formats it meets. */
export async function loadReader(format: Format): Promise<Reader> {
  switch (format) {
    case 'markdown':
      return (await import('./markdown/reader.ts')).readMarkdown;
    case 'mdx':
      return (await import('./markdown/reader.ts')).readMdx;
    case 'html':
      return (await import('./html/reader.ts')).readHtml;
    case 'rst':
      return (await import('./rst/reader.ts')).readRst;
    case 'asciidoc':
      return (await import('./asciidoc/reader.ts')).readAsciidoc;
    case 'notebook':
      return (await import('./notebook/reader.ts')).readNotebook;
    case 'word':
      return (await import('./word/reader.ts')).readWord;
    case 'text':
      return (await import('./plain-text.ts')).readPlainText;
    default:
      return (await import('./comments/reader.ts')).loadCommentReader(format.slice('comments:'.length));
  }
}

export async function readDocument(source: string, format: Format): Promise<Reading> {
  // The native parser's buffers are freed only between turns of the event loop, which a long run never reaches.
  await new Promise(setImmediate);
  return (await loadReader(format))(source);
}
