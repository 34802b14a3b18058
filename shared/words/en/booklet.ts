import type { FileError } from '../../app/file-trouble';
import type { BookletPart, Page } from '../../formats/booklet';
import { counted, grouped, listed } from './grammar';
import { fileCause } from './storage';
import { titles } from './titles';

const parts: Record<BookletPart, string> = {
  ...titles.levels,
  puzzles: 'Puzzles',
  answers: 'Answers',
  ungraded: 'Others',
};

export const booklet = {
  defaultTitle: 'Queenside puzzles',
  parts,
  subtitle: (count: number): string => counted(count, 'puzzle'),
  startsOn: (page: number): string => `page ${page}`,
  pageOf: (page: number, count: number): string => `Page ${page} of ${count}`,
  rulesFor: (numbers: number[], rules: string): string => `${listed(numbers.map(String))}: ${rules}`,
  noCode: 'Its code is too long to print',
  aboutCodes: 'Stuck? Type a puzzle’s code into Queenside’s Import, and ask for a hint.',
  answers: {
    several: 'One of several',
    impossible: 'It has no solution.',
    undecided: 'None was found in time.',
  },

  dialog: {
    title: 'Print puzzles',
    source: 'What to print',
    sources: { fresh: 'New puzzles', shown: 'This board', collection: 'This collection' },
    kind: 'Kind',
    stars: 'In each region',
    rising: 'Rising',
    count: 'How many',
    shuffle: 'Make other puzzles',
    heading: 'Title',
    perPage: 'To a page',
    perPageLabel: 'Puzzles to a page',
    easiestFirst: 'Easiest first, with new numbers',
    marks: 'With the queens and crosses that are on it',
    cover: 'A cover with the contents',
    codes: 'Share codes, for hints later',
    answers: 'Answers at the back',
    preparing: (done: number, count: number): string => `Preparing: ${grouped(done)} of ${grouped(count)}…`,
    stopped: (done: number, count: number): string =>
      `Stopped at ${grouped(done)} of ${grouped(count)}. Printing prepares the rest.`,
    typesetting: (pages: number): string => `Laying out ${counted(pages, 'page')}…`,
    savePdf: 'Save as PDF…',
    print: 'Print…',
    previous: 'Previous page',
    next: 'Next page',
    preview(page: Page | undefined): string {
      if (!page) return 'Preview: an empty page';
      if (page.kind === 'cover') return 'Preview: the cover';
      const numbers = page.figures.map(({ number }) => String(number));
      return `Preview: ${page.kind} ${listed(numbers, 12)}`;
    },
  },
  sentToPrinter: 'Sent to the printer.',
  sentToViewer: 'Sent to your PDF viewer. Print it from there.',
  printFailed: (error: FileError): string =>
    `Printing failed: ${fileCause(error)}. You can save a PDF instead.`,
  noViewer: 'Printing failed: no PDF viewer could be opened. You can save a PDF instead.',
};
