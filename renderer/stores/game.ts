import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { findConflicts, isSolved as isBoardSolved } from '@shared/board/conflicts';
import { allQueens, boardOf, emptyBoard, type Board } from '@shared/board/puzzle';
import { describeMove } from '@shared/game/describe';
import {
  changeBetween,
  isUntouched,
  newGame,
  positionAt,
  withCursor,
  withMove,
  type Game,
  type GameOrigin,
} from '@shared/game/game';
import { applyMoves, legalMove, moveBetween, START, type Move } from '@shared/game/move';
import { finishOf } from '@shared/game/statistics';
import type { OpenGame } from '@shared/ipc';
import { LIMITS } from '@shared/limits';
import type { Result } from '@shared/result';
import { grouped } from '@shared/words';
import { ask, bridge } from '../bridge';
import { useNotices } from './notices';
import { Stopwatch } from './stopwatch';

export const FIRST_SIZE = 8;

/** The game in play. Its values are replaced and never changed, so they can cross to the main process as they are. */
export const useGame = defineStore('game', () => {
  const notices = useNotices();
  const stopwatch = new Stopwatch();
  const id = ref('');
  const game = shallowRef(newGame(emptyBoard(FIRST_SIZE), 0));
  const position = shallowRef(START);
  const saveError = ref<string | null>(null);

  const puzzle = computed(() => game.value.puzzle);
  const board = computed(() => boardOf(puzzle.value, position.value));
  const isSolved = computed(() => isBoardSolved(board.value));
  const hasClash = computed(() => findConflicts(puzzle.value, allQueens(board.value), 1).length > 0);
  const canUndo = computed(() => game.value.cursor > 0);
  const canRedo = computed(() => game.value.cursor < game.value.moves.length);
  const trialFrom = computed(() => game.value.trialFrom);
  /** The position when the trial began, or null outside one. */
  const beforeTrial = computed(() =>
    trialFrom.value === null ? null : positionAt(game.value, trialFrom.value),
  );

  async function store(saving: Promise<Result<unknown>>): Promise<void> {
    const result = await saving;
    saveError.value = result.ok ? null : result.message;
  }

  /** Makes a new version the current one, with the time since the last, and sends the difference to be saved. */
  function commit(next: Game): void {
    const before = game.value;
    game.value = { ...next, elapsedMs: next.elapsedMs + stopwatch.take() };
    void store(bridge.invoke('game:change', { id: id.value, change: changeBetween(before, game.value) }));
  }

  function update(change: Partial<Game> = {}): void {
    commit({ ...game.value, ...change });
  }

  function saveClock(): void {
    if (id.value && stopwatch.unsaved() > 0) update();
  }

  function show(opened: OpenGame): void {
    const leavesNothing = id.value && id.value !== opened.id && isUntouched(game.value);
    if (leavesNothing) void bridge.invoke('game:discard', id.value);
    stopwatch.take();
    id.value = opened.id;
    game.value = opened.game;
    position.value = positionAt(opened.game, opened.game.cursor);
  }

  function begin(start: Board, origin?: GameOrigin): void {
    const opened = { id: crypto.randomUUID(), game: newGame(start, Date.now(), origin) };
    saveClock();
    show(opened);
    void store(bridge.invoke('game:create', { ...opened, isCurrent: true }));
  }

  /** Lets go of a game that was deleted, without saving it again. */
  function abandon(): void {
    id.value = '';
    begin(emptyBoard(FIRST_SIZE));
  }

  function rename(name: string): void {
    game.value = { ...game.value, name };
  }

  function play(wish: Move | null, change: Partial<Game> = {}): void {
    const move = wish && legalMove(puzzle.value, position.value, wish);
    if (!move) return;
    if (game.value.cursor >= LIMITS.historyMoves) {
      return notices.show({
        tone: 'error',
        text: `A game holds up to ${grouped(LIMITS.historyMoves)} moves. Export this board and import it to play on.`,
      });
    }
    position.value = applyMoves(position.value, [move]);
    commit({ ...withMove(game.value, move), ...change, ...(isSolved.value && { trialFrom: null }) });
    notices.announcement = describeMove(board.value, move);
    if (isSolved.value) void ask('statistics:add', finishOf(id.value, game.value));
  }

  function step(by: 1 | -1): void {
    if (!(by > 0 ? canRedo : canUndo).value) return;
    const [before, wasTrial] = [position.value, trialFrom.value !== null];
    commit(withCursor(game.value, game.value.cursor + by));
    position.value = positionAt(game.value, game.value.cursor);
    notices.announcement = `${by > 0 ? 'Redone' : 'Undone'}. ${describeMove(board.value, moveBetween(before, position.value) ?? {})}`;
    if (wasTrial && trialFrom.value === null)
      notices.confirm('That move came before the trial, so the trial has ended.');
  }

  /** A finished game stays finished in the library, and a new one begins on its puzzle. */
  function restart(): void {
    const { name, level, daily } = game.value;
    if (isSolved.value) begin(boardOf(puzzle.value), { name, level, daily });
    else play(moveBetween(position.value, START), { trialFrom: null });
  }

  function toggleTrial(): void {
    if (!isSolved.value) update({ trialFrom: trialFrom.value === null ? game.value.cursor : null });
  }

  function dropTrial(): void {
    if (beforeTrial.value) play(moveBetween(position.value, beforeTrial.value));
    update({ trialFrom: null });
  }

  function runClock(isRunning: boolean): void {
    stopwatch.run(isRunning);
    if (!isRunning) saveClock();
  }

  return {
    ...{ id, game, position, puzzle, board, saveError, isSolved, hasClash, canUndo, canRedo, beforeTrial },
    ...{ show, begin, abandon, rename, play, update, restart, toggleTrial, dropTrial, runClock, saveClock },
    undo: (): void => step(-1),
    redo: (): void => step(1),
    elapsedMs: (): number => game.value.elapsedMs + stopwatch.unsaved(),
  };
});
