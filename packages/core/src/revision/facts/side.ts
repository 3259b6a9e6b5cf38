import { wordKeys } from '../../language/word-list.ts';
import { stem } from './english/words.ts';
import type { Sentence } from './sentences.ts';

/** One of the two texts. It is indexed only when a check asks what it says. */
export class Side {
  sentences: Sentence[] = [];
  other: Side = this;
  private holders?: Map<string, Set<Sentence>>;

  /** In an excerpt, a sentence that did not change vouches for nothing. */
  constructor(
    readonly isOld: boolean,
    private readonly isExcerpt: boolean,
  ) {}

  /** A sentence that has all these words, in any form and order, and passes a test. */
  find(words: string, test: (sentence: Sentence) => boolean): Sentence | undefined {
    this.holders ??= this.indexed();
    const sets = wordKeys(words).map((it) => this.holders?.get(stem(it)) ?? new Set<Sentence>());
    const [rarest = []] = sets.sort((a, b) => a.size - b.size);
    for (const sentence of rarest)
      if (sets.every((it) => it.has(sentence)) && test(sentence)) return sentence;
    return undefined;
  }

  /** Whether the text or one of its links has these very words, in any case. */
  has(words: string): boolean {
    const plain = (text: string): string =>
      text
        .toLowerCase()
        .replace(/[\s`]+/g, ' ')
        .trim();
    return this.find(words, (it) => plain(withTargets(it)).includes(plain(words))) !== undefined;
  }

  private indexed(): Map<string, Set<Sentence>> {
    const holders = new Map<string, Set<Sentence>>();
    for (const sentence of this.sentences.filter(({ twin }) => !twin || !this.isExcerpt)) {
      for (const key of wordKeys(withTargets(sentence)).map(stem))
        holders.set(key, (holders.get(key) ?? new Set()).add(sentence));
    }
    return holders;
  }
}

export function withTargets({ text, spans }: Sentence): string {
  return [text, ...spans.flatMap(({ target }) => target ?? [])].join('\n');
}
