import { usePreferredDark, useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { colourNames } from '@shared/art/colour-names';
import { regionFills } from '@shared/art/own-colours';
import { isBare, type Board } from '@shared/board/puzzle';
import { unitSquares } from '@shared/board/units';
import { familiesOf, findsOn, newFamilyGoal } from '@shared/game/album';
import { legalMove, moveBetween, type Move } from '@shared/game/move';
import { lastLink, moveOfHint, namedRegions, type Hint, type RegionLabel } from '@shared/hints/hint';
import { without } from '@shared/util/lists';
import type { Naming } from '@shared/words/naming';
import { useJob } from '../app/use-job';
import { words } from '../app/words';
import { useFinishList } from './finishes';
import { useGame } from './game';
import { useSettings } from './settings';

/** Up to this size, the next hint is worked out before it is asked for. Larger boards can take a whole budget at every move. */
const AHEAD_SIZE = 16;
/** Long enough for a move to be painted first, and to sit out a drag. */
const AHEAD_DELAY_MS = 30;

/** A hint is given in steps: where to look, then why, then it is applied. */
export const useHints = defineStore('hints', () => {
  const game = useGame();
  const settings = useSettings();
  const job = useJob();
  const hint = shallowRef<Hint | null>(null);
  const stage = ref<'look' | 'why'>('look');
  const isWalking = ref(false);
  /** Of a what-if's chain or a hint's parts, the one that the board shows. */
  const link = ref(0);
  /** What is left to do of the hint. */
  const move = computed(
    () => hint.value && legalMove(game.puzzle, game.position, moveOfHint(hint.value) ?? {}),
  );
  const isDark = usePreferredDark();
  /** Regions go by the colours that are on the screen, unless their letters are. */
  const naming = computed<Naming>(() => {
    const { size, regions } = game.puzzle;
    if (!regions || settings.preferences.regionLetters) return { size };
    const fills = regionFills(size, regions, game.colours);
    return { size, colours: colourNames(fills.map((fill) => (isDark.value ? fill.dark : fill.light))) };
  });
  /** While the hint only says where to look, a label elsewhere would give its reason away. */
  const labels = computed(() => {
    const isLookedAt = (region: number): boolean =>
      without(unitSquares(game.puzzle, 2 * game.puzzle.size + region), hint.value?.look?.squares ?? [])
        .length === 0;
    return hint.value
      ? labelsOf(hint.value).filter(({ region }) => stage.value === 'why' || isLookedAt(region))
      : [];
  });

  /** Regions that show their letters need no label. */
  function labelsOf(shown: Hint): RegionLabel[] {
    const regions = naming.value.colours ? namedRegions(shown, game.puzzle.size) : [];
    return regions.map((region) => ({ region, text: words.names.regionLabel(region, naming.value) }));
  }

  function dismiss(): void {
    job.cancel();
    hint.value = null;
    isWalking.value = false;
  }

  function steeredBoard(): Board {
    const { board } = game;
    if (!settings.preferences.steerHints || !isBare(board) || board.goal) return board;
    const families = familiesOf(findsOn(board, useFinishList().list));
    return families.length > 0 ? { ...board, goal: newFamilyGoal(families) } : board;
  }

  const request = computed(
    () => ({ type: 'hint', board: steeredBoard(), budgetMs: settings.preferences.hintBudgetMs }) as const,
  );
  const aheadJob = useJob();
  /** A hint that nobody has asked for yet, and so is no help. */
  let ahead: { asked: typeof request.value; found: Hint } | undefined;

  /** The last hint's solution, on which the next may fall back. */
  let earlier: Hint['solution'];

  async function workAhead(asked: typeof request.value): Promise<void> {
    const isWanted = asked.board.size <= AHEAD_SIZE && !game.isSolved && !job.isRunning && !move.value;
    if (!isWanted) return aheadJob.cancel();
    const found = await aheadJob.run(asked);
    if (found) ahead = { asked, found };
  }

  async function fetch(walks: boolean): Promise<void> {
    isWalking.value = walks;
    aheadJob.cancel();
    const found = ahead?.asked === request.value ? ahead.found : await job.run({ ...request.value, earlier });
    ahead = undefined;
    if (!found) return;
    earlier = found.solution;
    [hint.value, link.value] = [found, lastLink(found)];
    // A mistake is named at once: hunting for it teaches nothing.
    const isPuzzling = found.kind === 'place' || found.kind === 'cross';
    stage.value = isPuzzling && !walks ? 'look' : 'why';
    if (move.value) game.countHint(found);
  }

  function apply(): void {
    const walks = isWalking.value;
    game.play(move.value);
    if (walks && !game.isSolved) void fetch(true);
  }

  /** What the Hint button does: the next step, whichever that is. */
  function advance(): void {
    if (job.isRunning || game.isSolved) return;
    if (!move.value) void fetch(false);
    else if (stage.value === 'look') stage.value = 'why';
    else apply();
  }

  function walk(): void {
    if (job.isRunning || game.isSolved) return;
    if (!move.value) return void fetch(true);
    isWalking.value = true;
    advance();
  }

  /** Whether a change to the board leaves the hint half followed. The tap cycle may pass through other marks. */
  function isFollowedBy(change: Move | null): boolean {
    if (!hint.value || !move.value || (hint.value.kind === 'cross' && change?.place)) return false;
    return without(Object.values(change ?? {}).flat(), hint.value.squares).length === 0;
  }

  const soon = useTimeoutFn(() => workAhead(request.value), AHEAD_DELAY_MS, { immediate: false });
  watch(request, () => soon.start(), { immediate: true });
  watch(() => game.puzzle, dismiss, { flush: 'sync' });
  watch(
    () => game.position,
    (now, before) => isFollowedBy(moveBetween(before, now)) || dismiss(),
    { flush: 'sync' },
  );

  return { job, hint, stage, link, naming, labels, labelsOf, move, isWalking, advance, walk, dismiss };
});
