import { expect, test } from 'vitest';
import { readDocument } from './formats.ts';
import { frontMatterProse } from './front-matter.ts';

test.each([
  '---\ntitle: A queue # short\nslug: x\ndescription: >-\n  It holds\n  jobs.\nmeta:\n  title: Inner\n---\n',
  '---\r\ntitle: \'A queue\'\r\ndescription: "It holds jobs."\r\n---\r\n',
  '+++\ntitle = "A queue"\ndescription = "It holds jobs."\n+++\n',
  '{\n  "title": "A queue",\n  "description": "It holds jobs."\n}\n',
])('the title and description of %j are read, at their places', async (frontMatter) => {
  const { document } = await readDocument(`${frontMatter}\ntitle: Not this.\n`, 'markdown');
  const fields = frontMatterProse(document);
  expect(fields.map(({ name, block }) => [name, block.text])).toEqual([
    ['title', 'A queue'],
    ['description', 'It holds jobs.'],
  ]);
  expect(frontMatter.slice(fields[0].block.range.start, fields[0].block.range.end)).toBe('A queue');
});
