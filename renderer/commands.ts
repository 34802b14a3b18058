import { useEventListener } from '@vueuse/core';
import { nextTick } from 'vue';
import { COMMANDS, keysOf, type CommandId } from '@shared/commands';
import { ask, bridge } from './bridge';
import { today } from './dates';
import { useEditor } from './stores/editor';
import { useGame } from './stores/game';
import { useHints } from './stores/hints';
import { useLibrary } from './stores/library';
import { useNavigation, type DialogName } from './stores/navigation';
import { useSettings } from './stores/settings';
import { useSolver } from './stores/solver';
import { useSupply } from './stores/supply';

export function isTyping(): boolean {
  return (
    document.activeElement?.matches(
      'textarea, select, input:not([type=radio], [type=checkbox], [type=range])',
    ) ?? false
  );
}

/** Undo and redo mean whatever has the player's attention. */
function history(direction: 'undo' | 'redo'): void {
  const { view, puzzlesTab, dialog } = useNavigation();
  if (isTyping()) document.execCommand(direction);
  else if (dialog) return;
  else if (view === 'play') useGame()[direction]();
  else if (view === 'puzzles' && puzzlesTab === 'editor') useEditor()[direction]();
  else if (view === 'library' && direction === 'undo') void useLibrary().restore();
}

function inPlay(action: () => unknown): () => void {
  return () => {
    useNavigation().go('play');
    action();
  };
}

function opens(dialog: DialogName): () => void {
  return () => void (useNavigation().dialog = dialog);
}

const ACTIONS: Record<CommandId, () => unknown> = {
  'new-game': () => useNavigation().goToPuzzles('new'),
  'new-puzzle': inPlay(() => nextTick(useSupply().startAnother)),
  daily: inPlay(() => useSupply().startDaily(today())),
  open: () => ask('file:open', null),
  'save-as': () => useLibrary().saveAs(useGame().id),
  import: () => useNavigation().showImport(null),
  export: opens('export'),
  print: opens('print'),
  settings: opens('settings'),
  undo: () => history('undo'),
  redo: () => history('redo'),
  hint: inPlay(() => {
    useSolver().dismiss();
    useHints().advance();
  }),
  'walk-through': inPlay(() => {
    useSolver().dismiss();
    useHints().walk();
  }),
  solve: inPlay(() => {
    useHints().dismiss();
    return useSolver().solve();
  }),
  trial: inPlay(() => useGame().toggleTrial()),
  restart: inPlay(() => useGame().restart()),
  'edit-puzzle'() {
    useEditor().load(useGame().puzzle);
    useNavigation().goToPuzzles('editor');
  },
  'view-play': () => useNavigation().go('play'),
  'view-puzzles': () => useNavigation().go('puzzles'),
  'view-lab': () => useNavigation().go('lab'),
  'view-library': () => useNavigation().go('library'),
  'how-to-play': opens('how-to-play'),
  shortcuts: opens('shortcuts'),
  about: opens('about'),
};

export function runCommand(id: CommandId): void {
  ACTIONS[id]();
}

/** "Hint (H)", for a tooltip. */
export function withKeys(text: string, id: CommandId): string {
  return `${text} (${keysOf(id, useSettings().isMac)})`;
}

function commandFor(event: KeyboardEvent): CommandId | undefined {
  const { isMac } = useSettings();
  const isLetter = /^[a-z]$/i.test(event.key);
  // Some layouts need Shift for a digit or a slash, so it counts only with letters.
  const held = [
    event.metaKey && 'Cmd',
    event.ctrlKey && 'Ctrl',
    event.altKey && 'Alt',
    event.shiftKey && isLetter && 'Shift',
  ];
  const keys = [...held.filter(Boolean), isLetter ? event.key.toUpperCase() : event.key].join('+');
  if (keys === 'Ctrl+Shift+Z') return 'redo';
  return (Object.keys(COMMANDS) as CommandId[]).find((id) => keysOf(id, isMac) === keys);
}

/** Connects the menu and the keyboard to the commands. */
export function useCommands(): void {
  const navigation = useNavigation();
  bridge.on('command', runCommand);
  useEventListener('keydown', (event) => {
    const id = commandFor(event);
    const isPlainKey = !event.ctrlKey && !event.metaKey && event.key.length === 1;
    if (!id || (isPlainKey && (isTyping() || navigation.dialog || navigation.view !== 'play'))) return;
    event.preventDefault();
    runCommand(id);
  });
}
