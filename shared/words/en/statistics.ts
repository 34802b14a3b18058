import { clockTime, counted } from './grammar';

export const statistics = {
  none: {
    title: 'No finished games yet',
    text: 'Finish a puzzle, and your times, your days and the hints that you needed will be charted here.',
  },
  pickPuzzle: 'Pick a puzzle',
  won: 'games won',
  unaided: 'without help',
  totalTime: 'total time',
  streak: 'daily streak',
  longestStreak: 'longest streak',
  days: (count: number): string => counted(count, 'day'),

  table: {
    title: 'Finished games',
    headings: ['Game', 'Solved', 'First', 'Best', 'Last', 'With hints', 'By the solver'],
    note: '“Solved” counts the games that you finished without help. The times are for those whose puzzle was new to you.',
  },
  times: {
    title: 'Times by level',
    board: 'Board',
    allBoards: 'All boards',
    best: 'Best',
    median: (ms: number): string => `median ${clockTime(ms)}`,
    count: (games: number): string => `of ${counted(games, 'game')}`,
    chart: (level: string, times: number[]): string =>
      `${level} times, oldest first: ${times.map(clockTime).join(', ')}`,
    none: 'No time yet',
  },
  ratings: {
    title: 'Ratings solved',
    best: (rating: number): string => `Highest without help: ${rating}`,
    chart: (ratings: number[]): string => `Ratings, oldest first: ${ratings.join(', ')}`,
    key: 'Your latest puzzles, oldest first. A hollow dot had help, and the line follows your highest without.',
  },
  calendar: {
    label: 'Calendar',
    title: (weeks: number): string => `The last ${weeks} weeks`,
    summary: (days: number, dailies: number): string =>
      `${counted(days, 'day')} with a finish, ${counted(dailies, 'daily puzzle')} won`,
    day: (date: string, games: number, isWon: boolean): string =>
      `${date}: ${counted(games, 'game')} finished${isWon ? ', daily puzzle won' : ''}`,
    sizeKey: 'Larger for more games',
    dailyKey: 'Daily puzzle won',
  },
  hints: {
    label: 'Hints by technique',
    title: 'Where you needed hints',
    drill: 'Drill',
    drillOf: (technique: string): string => `Drill ${technique.toLowerCase()}`,
    note: 'Hints in finished games, by the technique that each showed.',
    none: 'When a hint shows you a technique, it is counted here, with a drill to practise it.',
  },
};
