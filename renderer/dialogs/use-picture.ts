import { computed, ref, shallowRef, type ComputedRef, type Ref } from 'vue';
import { withStars, type Board } from '@shared/board/puzzle';
import { regionLetter } from '@shared/board/units';
import type { Square } from '@shared/board/square';
import type { SeenBoard } from '@shared/import/picture/find-boards';
import { nextRegion, upsideDown, withNextMark } from '@shared/import/picture/mend';
import { range, without } from '@shared/util/lists';
import { useJob, type Job } from '../app/use-job';
import { words } from '../app/words';
import { useFlipped } from '../board/orientation';

type Mending = keyof SeenBoard['doubts'];

export interface Picture {
  job: Job;
  refusal: Ref<string | null>;
  total: ComputedRef<number>;
  /** Which of the picture's boards is shown, from 0. */
  chosen: Ref<number>;
  /** That board, with whatever has been mended. */
  reading: ComputedRef<SeenBoard | undefined>;
  /** What a click changes. */
  mending: Ref<Mending>;
  mend(square: Square): void;
  /** Space mends, and a region's letter moves the square there. */
  press(key: string, square: Square): void;
  setStars(stars: number): void;
}

/** Reads a picture in a utility process, and keeps the corrections that are made to each of its boards. */
export function usePicture(bytes: Uint8Array<ArrayBuffer>): Picture {
  const job = useJob();
  const isFlipped = useFlipped();
  const refusal = ref<string | null>(null);
  const chosen = ref(0);
  let asRead: SeenBoard[] = [];
  const readings = shallowRef(asRead);
  const reading = computed(() => readings.value.at(chosen.value));
  const preferred = ref<Mending>('regions');
  const mending = computed({
    get: () => (reading.value?.board.regions ? preferred.value : 'marks'),
    set: (value) => (preferred.value = value),
  });

  void job.run({ type: 'picture', bytes }).then((result) => {
    if (!result?.ok) return void (refusal.value = result ? words.reading.problem(result.problem) : job.error);
    readings.value = asRead = isFlipped.value ? result.value.map(upsideDown) : result.value;
    const { regions, marks } = asRead[0].doubts;
    if (marks.length > regions.length) preferred.value = 'marks';
  });

  /** A square that has been changed is no longer in doubt. */
  function change(board: Board, settled: Square[] = []): void {
    const { doubts, ...rest } = reading.value!;
    const left = { regions: without(doubts.regions, settled), marks: without(doubts.marks, settled) };
    readings.value = readings.value.with(chosen.value, { ...rest, board, doubts: left });
  }

  function move(square: Square, region: number): void {
    const { board } = reading.value!;
    change({ ...board, regions: board.regions!.with(square, region) }, [square]);
  }

  function mend(square: Square): void {
    const { board } = reading.value!;
    if (mending.value === 'marks') return change(withNextMark(board, square), [square]);
    move(square, nextRegion(board.size, board.regions!, square, asRead[chosen.value].board.regions![square]));
  }

  function press(key: string, square: Square): void {
    const region = range(reading.value!.board.size).find((each) => regionLetter(each) === key.toUpperCase());
    if (key === ' ') mend(square);
    else if (region !== undefined && mending.value === 'regions') move(square, region);
  }

  const setStars = (stars: number): void => change(withStars(reading.value!.board, stars));
  const total = computed(() => readings.value.length);
  return { job, refusal, total, chosen, reading, mending, mend, press, setStars };
}
