import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { statisticsFile } from '@shared/app/statistics-file';
import { freeSquares } from '@shared/board/attacks';
import { identityOf } from '@shared/board/identity';
import { narrowed, puzzleOf } from '@shared/board/puzzle';
import { starsOf } from '@shared/board/rules';
import { parseSquareName } from '@shared/board/square';
import { finishedCount, finishedPuzzles, indexIn } from '@shared/game/collection';
import { judged, UNTRIED } from '@shared/journey/progress';
import { CHAPTERS, chapterOf, chapterWithId } from '@shared/journey/chapters';
import { drill } from '@shared/journey/drill';
import { exerciseOn } from '@shared/journey/exercise';
import { JOURNEY, STOPS, stopsOf, stopToResume } from '@shared/journey/journey';
import { ladderUpTo, lessonOf, needs } from '@shared/journey/syllabus';
import { grade } from '@shared/puzzles/grade';
import { climb } from '@shared/puzzles/ladder';
import { TECHNIQUES } from '@shared/puzzles/levels';
import { firstDeduction } from '@shared/solvers/deduce/deduction';
import { Knowledge } from '@shared/solvers/deduce/knowledge';
import { moduleOf } from '@shared/solvers/deduce/techniques';
import { finish } from '@shared/solvers/work';
import { en } from '@shared/words/en';

function deducersBefore(chapter) {
  const { deducers, whatIf } = ladderUpTo(chapter);
  return whatIf ? deducers : deducers.slice(0, -1);
}

/** Every answer agrees with the one solution, and every free square has an answer or an objection. */
function expectSound({ board, answers, objections }, { technique }) {
  const { solutions, examples } = finish(grade(puzzleOf(board)));
  expect(solutions).toBe(1);
  expect(answers[0].technique).toBe(technique);
  for (const { kind, squares } of answers)
    for (const square of squares) expect(examples[0].includes(square)).toBe(kind === 'place');
  const settled = new Set(answers.flatMap(({ squares }) => squares));
  expect([...settled, ...Object.keys(objections).map(Number)].sort()).toEqual(
    freeSquares(narrowed(board, board.queens, board.crosses)).sort(),
  );
}

describe.each(CHAPTERS)('$id', (chapter) => {
  test('each puzzle has one solution, and needs the idea and nothing later', () => {
    const stops = stopsOf(chapter);
    expect(stops.map(({ puzzle }) => puzzle.size)).toEqual(chapter.sizes);
    for (const { puzzle, level, number } of stops) {
      const name = en.journey.stop(chapter.id, number);
      expect([puzzle.rule, starsOf(puzzle)], name).toEqual([chapter.rule, chapter.stars]);
      expect(finish(grade(puzzle)), name).toMatchObject({ solutions: 1, level });
      expect(finish(needs(puzzle, chapter)), name).toBe(true);
      expect(finish(climb(puzzle, { deducers: deducersBefore(chapter) })).knowledge.isSolved, name).toBe(
        false,
      );
    }
  });

  test('its lesson and its drill are sound, and nothing earlier helps in the drill', () => {
    expectSound(finish(exerciseOn(lessonOf(chapter), chapter)), chapter);
    const exercise = finish(drill(chapter, 4));
    expectSound(exercise, chapter);
    const { board } = exercise;
    const knowledge = Knowledge.of(narrowed(board, board.queens, board.crosses));
    expect(firstDeduction(knowledge, deducersBefore(chapter))).toBeNull();
  });
});

test('the puzzles differ, and stay the ones by which stored progress knows them', () => {
  const hashOf = (puzzles) =>
    createHash('sha256').update(puzzles.map(identityOf).join()).digest('hex').slice(0, 16);
  expect(new Set(STOPS.map(({ puzzle }) => identityOf(puzzle))).size).toBe(100);
  expect(hashOf(STOPS.map(({ puzzle, replaces }) => replaces ?? puzzle))).toBe('452e07860a6c6f03');
  expect(hashOf(STOPS.map(({ puzzle }) => puzzle))).toBe('047bcc5e9982686c');
});

test('no two-queen puzzle is 8×8, and statistics from when some were keep their progress', () => {
  expect(STOPS.filter(({ puzzle }) => puzzle.stars === 2 && puzzle.size === 8)).toEqual([]);
  const stored = JSON.parse(readFileSync('test/fixtures/statistics-v2.json', 'utf8'));
  const solved = STOPS.slice(0, stopsOf(chapterWithId('summit'))[1].index);
  stored.finishes = solved.map(({ puzzle, replaces = puzzle }) => ({
    ...stored.finishes[0],
    identity: identityOf(replaces),
    help: 'none',
  }));
  const finished = finishedPuzzles(statisticsFile.load(stored).value.finishes);
  const next = stopToResume(finished, 0);
  expect([finishedCount(JOURNEY, finished), next.index]).toEqual([solved.length, solved.length]);
  // A game that was begun on the old puzzle is still a part of the journey.
  expect([next.replaces.size, indexIn(JOURNEY, next.replaces)]).toEqual([8, next.index]);
});

test('every technique and every lesson has a chapter, found by the kind of board', () => {
  expect(TECHNIQUES.map((technique) => chapterOf(technique).technique)).toEqual(TECHNIQUES);
  expect(new Set(CHAPTERS.map(lessonOf))).toEqual(new Set(TECHNIQUES.flatMap((id) => moduleOf(id).lessons)));
  for (const chapter of CHAPTERS) expect(chapterOf(chapter.technique, lessonOf(chapter))).toBe(chapter);
});

test('each lesson asks for the squares that its task describes', () => {
  const asked = CHAPTERS.map((chapter) => {
    const { board, answers } = finish(exerciseOn(lessonOf(chapter), chapter));
    return `${chapter.id}: ${en.names.squares(answers[0].squares, board)}`;
  });
  expect(asked).toMatchInlineSnapshot(`
    [
      "last-square: e2",
      "confinement: a1 and b1",
      "common-attack: a4 and b4",
      "diagonals: c4 and e4",
      "counting: f5 and f6",
      "what-if: b1",
      "blocks: g3 and g4",
      "crowding: a2 and b2",
      "narrow-band: a7 and a8",
      "fillings: f3",
      "squeeze: a4 and b4",
      "wide-band: g4 and h4",
      "summit: e5",
    ]
  `);
});

test('the journey resumes where it was left, and comes round to what was passed over', () => {
  const finished = (stops) => new Map(stops.map(({ puzzle }) => [identityOf(puzzle), {}]));
  expect(stopToResume(finished([]), 40)).toBe(STOPS[40]);
  expect(stopToResume(finished(STOPS.slice(40, 43)), 40)).toBe(STOPS[43]);
  expect(stopToResume(finished(STOPS.slice(1)), 99)).toBe(STOPS[0]);
  expect(stopToResume(finished(STOPS), 5)).toBeNull();
  expect(stopToResume(finished([]), 1000)).toBe(STOPS[0]);
});

describe('a move in an exercise', () => {
  function play(id, demand, ...moves) {
    const chapter = chapterWithId(id);
    const exercise = finish(exerciseOn(lessonOf(chapter), chapter));
    const squares = (names) =>
      names
        .split(' ')
        .map((name) => parseSquareName(name).reduce((row, column) => row * exercise.board.size + column));
    return moves.reduce(
      (before, names) => judged(exercise, demand, before, { cross: squares(names) }),
      UNTRIED,
    );
  }

  test.each([
    ['last-square', 'e5', 'Nothing forces a queen onto e5 yet'],
    ['last-square', 'b1', 'There is a mark on b1 already'],
    ['confinement', 'a1', 'Good. 1 more to find.'],
    ['confinement', 'a1 f4', 'You cannot rule out f4'],
    ['confinement', 'a2', 'It turns out to hold a queen'],
    ['confinement', 'b2', 'You are right about b2, but that is another step'],
  ])('at the %s lesson is answered about %s', (id, names, reply) => {
    const progress = play(id, 'whole', names);
    expect(progress.isDone).toBe(false);
    expect(en.journey.exercise.reply(progress.reply, lessonOf(chapterWithId(id)))).toContain(reply);
  });

  test('finishes a lesson with its whole step, and a drill with one square of any', () => {
    expect(play('confinement', 'whole', 'a1', 'b1')).toMatchObject({ isDone: true, isClean: true });
    expect(play('confinement', 'any', 'a2', 'b1')).toMatchObject({ isDone: true, isClean: false });
    expect(play('confinement', 'any', 'b2')).toMatchObject({
      isDone: true,
      answer: { technique: 'common-attack' },
    });
  });
});
