import { computed, reactive, shallowRef, watch, type ShallowRef } from 'vue';
import type { Challenge } from '@shared/board/puzzle';
import { fatalDivisor } from '@shared/board/rules';
import type { Square } from '@shared/board/square';
import {
  familiesOf,
  findsOn,
  foundCount,
  puzzleOfPage,
  type Family,
  type Find,
  type Page,
} from '@shared/game/album';
import type { AlbumTotal } from '@shared/jobs/handlers/album';
import { LIMITS } from '@shared/util/limits';
import { useJob } from '../../app/use-job';
import { useAlbum } from '../../stores/album';
import { useFinishList } from '../../stores/finishes';

export interface PageContents {
  finds: Find[];
  families: Family[];
  /** How many different solutions have been found. */
  solutions: number;
  /** Undefined until it is counted, and always on a large board. */
  total?: AlbumTotal;
}

const keyOf = ({ rule, size }: Page): string => `${rule} ${size}`;

/** What the album holds of one rule and size. */
export function usePage(page: () => Page): PageContents {
  const { totals } = useAlbum();
  const finishes = useFinishList();
  const job = useJob();
  const finds = computed(() => findsOn(page(), finishes.list));
  const families = computed(() => familiesOf(finds.value));

  async function count(key: string): Promise<void> {
    const { rule, size } = page();
    if (fatalDivisor(puzzleOfPage(page()))) totals.set(key, { solutions: 0, families: 0 });
    if (totals.has(key) || size > LIMITS.albumTotalSize) return job.cancel();
    const total = await job.run({ type: 'album-total', rule, size });
    if (total) totals.set(key, total);
  }
  watch(() => keyOf(page()), count, { immediate: true });

  return reactive({
    finds,
    families,
    solutions: computed(() => foundCount(families.value.flat())),
    total: computed(() => totals.get(keyOf(page()))),
  });
}

/** The challenges that are verified to have an answer. One asks to keep off the squares of `solution`. */
export function useChallenges(
  page: () => Page,
  solution: () => Square[] | undefined,
): ShallowRef<Challenge[]> {
  const job = useJob();
  const challenges = shallowRef<Challenge[]>([]);

  async function verify(): Promise<void> {
    const { rule, size } = page();
    challenges.value = [];
    if (size > LIMITS.challengeSize) return job.cancel();
    const answered = await job.run({ type: 'challenges', rule, size, solution: solution() });
    if (answered) challenges.value = answered;
  }
  watch(() => `${keyOf(page())} ${solution()}`, verify, { immediate: true });
  return challenges;
}
