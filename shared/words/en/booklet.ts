import type { FileError } from '../../app/file-trouble';
import { fileCause } from './storage';

export const booklet = {
  defaultTitle: 'Queenside puzzles',
  printFailed: (error: FileError): string =>
    `Printing failed: ${fileCause(error)}. You can save a PDF instead.`,
  noViewer: 'Printing failed: no PDF viewer could be opened. You can save a PDF instead.',
};
