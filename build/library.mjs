import { importBuilt } from './built.mjs';

export const {
  QueensideError,
  check,
  compare,
  count,
  experiment,
  explore,
  generate,
  grade,
  hint,
  list,
  makeUnique,
  readBoards,
  solve,
  trace,
  walk,
  writeBoard,
} = await importBuilt('library.js');
