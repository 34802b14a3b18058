import { computed, onScopeDispose, reactive, ref, shallowRef, type ComputedRef, type Ref } from 'vue';
import { withStars, type Board } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import { regionLetter } from '@shared/board/units';
import type { ReadProblem } from '@shared/import/facts';
import type { FoundBoard, FoundBoards } from '@shared/import/found-boards';
import { nextRegion, upsideDown, withNextMark } from '@shared/import/picture/mend';
import { contains, middleOf, type Corners } from '@shared/import/picture/photo/perspective';
import { range, without } from '@shared/util/lists';
import { useJob, type Job } from '../app/use-job';
import { useFlipped } from '../board/orientation';
import type { Incoming } from '../stores/navigation';
import { useOpenedFiles, type Mended, type Mends } from '../stores/opened-files';

type Mending = keyof FoundBoard['doubts'];

export interface Picture {
  job: Job;
  /** Why the last reading gave no board. */
  problem: Ref<ReadProblem | null>;
  found: ComputedRef<Mended | undefined>;
  /** Which of the boards is shown, from 1. */
  number: Ref<number>;
  reading: ComputedRef<FoundBoard | undefined>;
  /** What a click changes. */
  mending: Ref<Mending>;
  mends: Mends;
  readAll(): Promise<void>;
  /** The board takes the place of one that was read there, or else joins the others. False if there is none. */
  readAt(corners: Corners, page?: number): Promise<boolean>;
  mend(square: Square): void;
  /** Space mends, and a region's letter moves the square there. */
  press(key: string, square: Square): void;
  setStars(stars: number): void;
}

export function asShown({ boards, notes }: FoundBoards, isFlipped: boolean): Mended {
  const shown = boards.map((found) => (isFlipped && found.corners ? upsideDown(found) : found));
  return { notes, boards: shown.map((found) => ({ ...found, regionsAsRead: found.board.regions })) };
}

export function mayBeMisread({ notes, doubts }: FoundBoard): boolean {
  return notes.length + doubts.regions.length + doubts.marks.length > 0;
}

/** Reads a picture or a PDF in a utility process, and keeps the corrections that are made to its boards. */
export function usePicture(file: Incoming): Picture {
  const bytes = file.input as Uint8Array<ArrayBuffer>;
  const job = useJob();
  const opened = useOpenedFiles();
  const isFlipped = useFlipped();
  const problem = shallowRef<ReadProblem | null>(null);
  const number = ref(1);
  const found = computed(() => opened.pictures.get(file));
  const reading = computed(() => found.value?.boards.at(number.value - 1));
  const preferred = ref<Mending>();
  const mending = computed({
    get: () => (reading.value?.board.regions ? (preferred.value ?? 'regions') : 'marks'),
    set: (value) => (preferred.value = value),
  });

  /** Each step holds the boards on its other side, and the number of the one that it changed. */
  type Steps = Ref<[Mended, number][]>;
  const [past, future]: Steps[] = [shallowRef([]), shallowRef([])];
  function travel(from: Steps, to: Steps): void {
    const [other, changed] = from.value.at(-1)!;
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, [found.value!, changed]]];
    opened.pictures.set(file, other);
    number.value = Math.min(changed, other.boards.length);
  }
  const mends = reactive({
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  });
  opened.mends = mends;
  onScopeDispose(() => opened.mends === mends && (opened.mends = null));

  function keep(boards: Mended['boards']): void {
    if (found.value) [past.value, future.value] = [[...past.value, [found.value, number.value]], []];
    opened.pictures.set(file, { notes: found.value?.notes ?? [], boards });
  }

  async function read(corners?: Corners, page?: number): Promise<Mended | undefined> {
    problem.value = null;
    const result = await job.run({ type: 'picture', bytes, corners, page });
    if (!result?.ok) return void (problem.value = result?.problem ?? null);
    const { regions, marks } = result.value.boards[0].doubts;
    if (marks.length > regions.length) preferred.value ??= 'marks';
    return asShown(result.value, isFlipped.value);
  }

  async function readAll(): Promise<void> {
    const all = await read();
    if (all) opened.pictures.set(file, all);
  }

  async function readAt(corners: Corners, page?: number): Promise<boolean> {
    const board = (await read(corners, page))?.boards[0];
    if (!board) return false;
    const boards = found.value?.boards ?? [];
    const replaced = boards.findIndex(
      (other) => other.page === page && other.corners && contains(corners, middleOf(other.corners)),
    );
    const at = replaced >= 0 ? replaced : boards.filter((other) => (other.page ?? 1) <= (page ?? 1)).length;
    number.value = at + 1;
    keep(boards.toSpliced(at, Number(replaced >= 0), board));
    return true;
  }

  /** A square that has been changed is no longer in doubt, and the reader's notes were on the board as it was. */
  function change(board: Board, settled: Square[] = []): void {
    const { doubts, ...rest } = found.value!.boards[number.value - 1];
    const left = { regions: without(doubts.regions, settled), marks: without(doubts.marks, settled) };
    keep(found.value!.boards.with(number.value - 1, { ...rest, board, doubts: left, notes: [] }));
  }

  function move(square: Square, region: number): void {
    const { board } = reading.value!;
    change({ ...board, regions: board.regions!.with(square, region) }, [square]);
  }

  function mend(square: Square): void {
    const { board, regionsAsRead } = found.value!.boards[number.value - 1];
    if (mending.value === 'marks') return change(withNextMark(board, square), [square]);
    move(square, nextRegion(board.size, board.regions!, square, regionsAsRead![square]));
  }

  function press(key: string, square: Square): void {
    const region = range(reading.value!.board.size).find((each) => regionLetter(each) === key.toUpperCase());
    if (key === ' ') mend(square);
    else if (region !== undefined && mending.value === 'regions') move(square, region);
  }

  if (!found.value) void readAll();
  const setStars = (stars: number): void => change(withStars(reading.value!.board, stars));
  return { job, problem, found, number, reading, mending, mends, readAll, readAt, mend, press, setStars };
}
