import type { CommandId } from '../../app/commands';
import { duration, grouped } from '../../util/words';

/** What surrounds every view: menus, messages, settings and help. */
export const shell = {
  commands: {
    'new-game': 'New Game…',
    'new-puzzle': 'Another Like This',
    daily: 'Today’s Puzzle',
    open: 'Open…',
    'save-as': 'Save As…',
    import: 'Import…',
    export: 'Export or Share…',
    print: 'Print Puzzles…',
    settings: 'Settings…',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    'walk-through': 'Walk Me Through It',
    solve: 'Solve',
    trial: 'Start or Keep a Trial',
    restart: 'Restart',
    review: 'Review the Game',
    'edit-puzzle': 'Open in the Editor',
    'view-play': 'Play',
    'view-puzzles': 'Puzzles',
    'view-lab': 'Lab',
    'view-library': 'Library',
    'how-to-play': 'How to Play',
    shortcuts: 'Keyboard Shortcuts',
    about: 'About Queenside',
  } satisfies Record<CommandId, string>,
  /** An ampersand marks the letter that Alt opens a menu with. */
  menus: { file: '&File', edit: '&Edit', game: '&Game', view: '&View', help: '&Help' },
  roles: {
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select All',
    zoomIn: 'Zoom In',
    zoomOut: 'Zoom Out',
    resetZoom: 'Actual Size',
    togglefullscreen: 'Toggle Full Screen',
    close: 'Close Window',
    quit: 'Quit Queenside',
    services: 'Services',
    hide: 'Hide Queenside',
    hideOthers: 'Hide Others',
    unhide: 'Show All',
    windowMenu: 'Window',
  },
  showLog: 'Show the Log File',
  showData: 'Show the Data Folder',
  rail: { label: 'Views', help: 'Help', settings: 'Settings', running: 'running' },
  withKeys: (label: string, keys: string): string => `${label} (${keys})`,

  messages: 'Messages',
  closeMessage: 'Close message',
  closeAll: 'Close all',
  messageCount: (count: number): string => `${grouped(count)} messages need your attention`,
  unforeseen: (detail: string): string => `Something went wrong: ${detail}`,
  notCopied: (detail: string): string => `Nothing was copied: ${detail}`,
  recovered: 'The window crashed and has been restored, with your game.',
  mustClose: 'Queenside has to close',
  keepsCrashing: 'Its window keeps crashing.',
  numberRange: (min: number, max: number): string =>
    `Use a whole number from ${grouped(min)} to ${grouped(max)}.`,
  progress: (percent: number, msLeft: number | null): string =>
    msLeft === null ? `${percent}%` : `${percent}%, about ${duration(msLeft)} left`,

  settings: {
    appearance: 'Appearance',
    themes: { system: 'Like the system', light: 'Light', dark: 'Dark' },
    hintBudget: 'Longest wait for a hint',
    switches: {
      autoCrosses: [
        'Automatic crosses',
        'Mark the squares that your queens rule out. Your own crosses stay.',
      ],
      showAttacks: ['Show attacks', 'Light up what the square under the pointer attacks.'],
      showFinishable: [
        'Count the solutions left',
        'Say after each move how many solutions keep your queens. This counts as one hint a game.',
      ],
      regionLetters: ['Letters on regions', 'Tell regions apart without their colours.'],
      showClock: ['Show the clock', 'A hidden clock keeps counting.'],
      flipped: ['Row 1 at the bottom', 'As in a chess diagram.'],
    },
  },
  about: {
    text: 'An offline puzzle app for N-queens. It is free software under the MIT licence, and it never uses the network.',
    licences: 'Third-party licences',
    copyVersions: 'Copy versions',
  },
  howToPlay: {
    title: 'How to play',
    topics: {
      goal: [
        'Eight queens',
        'Place eight queens so that no two share a row, a column or a diagonal. Then try another size.',
      ],
      placing: [
        'Placing',
        'Click to place a queen, or twice with Cycle. Drag to move one. A line joins two that clash.',
      ],
      crosses: [
        'Crosses',
        'Right-click, or press X, to cross out a square. Drag to cross out many, or from a cross to erase.',
      ],
      stuck: [
        'Stuck?',
        'Hint says where to look, and why if you ask. Solve searches on from your queens while you watch.',
      ],
      notes: [
        'Notes',
        'Shift-click an edge or a corner. Its dot reminds you that one of those squares holds a queen.',
      ],
      clues: ['Clues', 'Under Puzzles, given queens and blocked squares leave one way to finish.'],
      regions: [
        'Regions',
        'Each colour takes one queen too. Diagonals count only where two queens would touch.',
      ],
      several: [
        'Two or three queens',
        'Some regions puzzles put two or three queens in each row, column and colour. Still none may touch.',
      ],
    },
    saved: 'Every move is saved as you make it.',
    journey: 'Take the journey',
  },
  shortcuts: {
    title: 'Keyboard shortcuts',
    groups: {
      board: 'On the board',
      game: 'In a game',
      playback: 'In Solve, the Lab or a review',
      files: 'Games and files',
      views: 'Getting around',
    },
    /** What a key does, and then the keys as they are printed on a keyboard. */
    keys: {
      move: ['Move', 'Arrows'],
      jump: ['Jump to an edge', 'Home', 'End', 'PgUp', 'PgDn'],
      queen: ['Place or remove a queen', 'Space', 'Enter', 'Q'],
      cross: ['Cross out, or erase', 'X'],
      edgeNote: ['Note on an edge', 'Shift+Arrow'],
      cornerNote: ['Note on the lower right corner', 'N'],
      clear: ['Clear the square', 'Delete'],
      dismiss: ['Put a hint away', 'Esc'],
      pause: ['Play or pause', 'K'],
      step: ['Step back, step on', 'J', 'L'],
    },
    paste: 'Paste a board',
    zoom: 'Larger or smaller text',
  },
};
