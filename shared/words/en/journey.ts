import type { ChapterId } from '../../journey/chapters';
import type { ExerciseReply } from '../../journey/progress';
import type { Technique } from '../../puzzles/levels';
import { clockTime, dimensions, listed } from './grammar';
import type { Naming } from '../naming';
import { wording } from '../sentences';
import { names } from './names';

const { techniques, squares, units } = names;

/** The motto stays beside the board. The idea and the task are the lesson's, whose board is in the technique's file. */
const chapters: Record<ChapterId, { title: string; motto: string; idea: string; task: string }> = {
  'last-square': {
    title: techniques['last-square'],
    motto: 'When a row, column or region has one free square left, its queen goes there.',
    idea: 'Each row, column and coloured region takes one queen, and no two queens may touch, even at a corner. The faint crosses mark the squares that a queen already rules out. When only one square is left, the queen goes there.',
    task: 'Place the queen of region C.',
  },
  confinement: {
    title: techniques.confinement,
    motto:
      'A region that lies in one line uses up that line. A line that lies in one region uses up that region.',
    idea: 'When a region lies wholly in one row or column, its queen will use up that line, wherever exactly it stands. It works the other way too: when a line lies wholly in one region, the rest of that region is out.',
    task: 'Region B lies in row 1. Cross out the squares that this rules out.',
  },
  'common-attack': {
    title: techniques['common-attack'],
    motto: 'Find a small region. A square that its queen would attack from anywhere is out.',
    idea: 'A queen attacks its row, its column, its region and the squares that it touches. Take a region or a line with few free squares, and try its queen on each. A square that is attacked every time is out.',
    task: 'Region E has two free squares. Cross out the squares that both of them touch.',
  },
  diagonals: {
    title: 'Long diagonals',
    motto:
      'Here queens attack along whole diagonals. A square that attacks all that is left of a line is out.',
    idea: 'This is the classic puzzle. There are no regions, and a queen attacks along its whole diagonals, as in chess. Some queens are given, and no queen may stand on a hatched square. What you have learnt holds, and now works from afar.',
    task: 'Row 6 has two free squares. Follow their columns and diagonals, and cross out the squares that both attack.',
  },
  counting: {
    title: techniques.counting,
    motto:
      'Two regions within two lines fill both, and leave no room there for others. So do three within three.',
    idea: 'Two regions that lie within two rows will fill both, and leave no room for anyone else. The same goes for three or more, for columns, and for lines that lie within as many regions.',
    task: 'Regions E and F lie in rows 5 and 6. Cross out the squares that this rules out.',
  },
  'what-if': {
    title: techniques['what-if'],
    motto:
      'When nothing else helps, suppose a queen. If a row, column or region runs out of room, that square is out.',
    idea: 'Imagine a queen on a square, and follow what that forces. If some row, column or region ends up with no room, the square is out.',
    task: 'A queen on one square of row 1 would force a second queen, and the two would leave row 3 no room. Cross out that square.',
  },
  blocks: {
    title: techniques.blocks,
    motto: 'A 2×2 block holds at most one queen. If two blocks cover a region, each has one.',
    idea: 'From here on, every row, column and region takes two queens. They may not touch, so a 2×2 block holds at most one. When a region fits in as many blocks as it needs queens, each block has one.',
    task: 'Two blocks cover region D, and the lower one has only two of its squares. Cross out the squares that both of those touch.',
  },
  crowding: {
    title: techniques.crowding,
    motto: 'A square is out if a queen there would leave some row, column or region too few blocks.',
    idea: 'A region with room to spare can still be crowded. If a queen on some square would leave it just one block, and it needs two queens, that square is out.',
    task: 'A queen on a1 or b3 is certain, as the rest of region A fits in one block. Cross out the squares that touch both.',
  },
  'narrow-band': {
    title: techniques['narrow-band'],
    motto: 'Take one line or two, and count the queens that each region must give them, or can.',
    idea: 'A band is one or more neighbouring rows, or columns. A region with room for only one queen outside a band must give it the other. Once such regions fill the band, no other region has a queen there.',
    task: 'Outside column a, regions B and D each fit in one block. Cross out the squares of that column which this rules out.',
  },
  fillings: {
    title: techniques.fillings,
    motto: 'List the two or three ways to fill a small region. What they all have in common holds.',
    idea: 'A small region can take its queens in only two or three ways. List them. A square that they all use is a queen, and one that they all rule out is out.',
    task: 'Region C can be filled in three ways. One free square beside it touches a queen, or lies in a full row, in all three. Cross it out.',
  },
  squeeze: {
    title: techniques.squeeze,
    motto: 'Two neighbouring lines need four queens. If four blocks cover them, each has one.',
    idea: 'Two neighbouring rows, or columns, need four queens. When four blocks cover their free squares, each block has one, whatever the regions.',
    task: 'Cover rows 2 and 3 with four blocks. The first has only two free squares. Cross out the squares that both of those touch.',
  },
  'wide-band': {
    title: techniques['wide-band'],
    motto: 'Take three or more neighbouring lines, and count the queens that each region gives them.',
    idea: 'Three rows need six queens. If only three regions reach them, all six of their queens are in those rows, and none is left for elsewhere. The same goes for wider bands, and for columns.',
    task: 'Only regions A, B and C reach rows 1 to 3. Cross out the squares that this rules out.',
  },
  summit: {
    title: 'The summit',
    motto: 'Use all that you know. Where that stops, suppose a queen and follow it to a dead end.',
    idea: 'The hardest boards hold out against every count. Then suppose a queen where it would take most room from its neighbours, and follow what that forces. A region that is left with too few blocks is a dead end.',
    task: 'A queen on one square of row 5 would force region F’s other queen, and the two would leave region E one block. Cross out that square.',
  },
};

/** What each technique would need in order to rule a square out, and lacks. */
const lacks: Record<Exclude<Technique, 'last-square'>, string> = {
  confinement:
    'No other region lies wholly in its row or column, and no other line lies wholly in its region.',
  'common-attack': 'A queen there would still leave a free square wherever a queen is needed.',
  counting: 'No group of regions or lines uses up its row, its column or its region.',
  blocks: 'A queen there would still leave every row, column and region enough blocks.',
  crowding: 'A queen there would still leave every row, column and region enough blocks.',
  fillings: 'No row, column or region with so few ways rules it out in all of them.',
  'narrow-band': 'With a queen there, every band of one or two lines would still add up.',
  squeeze: 'A queen there would still leave every pair of neighbouring lines enough blocks.',
  'wide-band': 'With a queen there, every band would still add up.',
  'what-if': 'What follows from a queen there reaches no dead end.',
};

const reply = wording<ExerciseReply, Naming>({
  'not-forced': ({ square, counts }, on) =>
    `Nothing forces a queen onto ${squares([square], on)} yet. Count the free squares: ${listed(counts.map(({ unit, free }) => `${units([unit], on)} has ${free}`))}.`,
  'not-ruled-out': ({ square, technique, isQueen }, on) =>
    isQueen
      ? `You cannot rule out ${squares([square], on)}. ${lacks[technique]} It turns out to hold a queen, though this idea does not show that.`
      : `You cannot rule out ${squares([square], on)} yet. ${lacks[technique]}`,
  marked: ({ square }, on) => `There is a mark on ${squares([square], on)} already. Try a free square.`,
  'other-step': ({ square }, on) =>
    `You are right about ${squares([square], on)}, but that is another step than the one asked for.`,
  more: ({ left }) => `Good. ${left} more to find.`,
});

export const journey = {
  title: 'The journey',
  chapters,
  /** "Confinement 2". */
  stop: (chapter: ChapterId, number: number): string => `${chapters[chapter].title} ${number}`,
  chapterNumber: (number: number): string => `Chapter ${number}`,
  solved: (done: number, total: number): string => `${done} of ${total} solved`,
  lesson: 'Lesson',
  drill: 'Drill',
  chapterList: 'Chapters',
  allChapters: 'All chapters',
  autoCrosses: 'Cross out what my queens rule out',
  map: {
    chapter: 'Chapter',
    parts: ['One queen', 'Two queens'],
    progress: (chapter: ChapterId, done: number, total: number): string =>
      `${chapters[chapter].title}, ${done} of ${total} solved`,
    whereYouAre: 'Where you are',
    lessonFirst: 'A short lesson comes first',
    finished: 'You have reached the summit',
    afterwards: 'Every drill stays open, and new puzzles never run out.',
    begin: 'Begin',
    resume: 'Continue',
    pickPuzzle: 'Pick a puzzle',
    next: 'Next',
    openTile: (name: string, size: number, isNext: boolean): string =>
      `${name}, ${dimensions(size)}, ${isNext ? 'next' : 'not solved'}`,
    solvedTile: (name: string, size: number, ms: number, isUnaided: boolean): string =>
      `${name}, ${dimensions(size)}, solved in ${clockTime(ms)} ${isUnaided ? 'without' : 'with'} hints`,
  },
  exercise: {
    yourTurn: 'Your turn',
    whereToLook: 'Where to look',
    showMe: 'Show me',
    reply,
    found: 'That is it',
  },
  lessonPage: {
    heading: (number: number): string => `Lesson ${number}`,
    closed: (chapter: ChapterId, total: number): string => `${chapters[chapter].title}: all ${total} solved`,
    waiting: 'Setting up…',
    skip: 'Skip the lesson',
    play: 'Play the puzzles',
    drill: 'Drill it',
  },
  drillPage: {
    findQueen: 'Click a square that must hold a queen.',
    findDeadEnd: 'Click a square where a queen would lead to a dead end.',
    findCross: 'Click a square that this idea rules out. Any one will do.',
    findEither: 'Click a square that this idea rules out, or shows to be a queen. Any one will do.',
    run: 'in a row',
    firstTry: 'at the first try',
    score: (clean: number, done: number): string => `${clean} of ${done}`,
    right: 'Right',
    otherRoute: 'Right, by another route',
    longRoute: 'Right, the long way round',
    waiting: 'Making a position…',
    next: 'Next position',
    readLesson: 'Read the lesson',
  },
};
