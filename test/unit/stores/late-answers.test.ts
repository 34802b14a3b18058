import { describe, expect, test } from 'vitest';
import { ref } from 'vue';
import { LIMITS } from '@shared/util/limits';
import { useImport } from '../../../renderer/dialogs/use-import';
import { useGenerator } from '../../../renderer/stores/generator';
import { useNavigation } from '../../../renderer/stores/navigation';
import { useDailyBoard } from '../../../renderer/views/puzzles/use-daily-board';
import { board } from '../../support/oracle';
import { startPlay } from '../../support/play';
import { mounted } from '../../support/stores';

/** Does two things in turn, and lets the first one's answer on a channel come last. */
async function overtaken(main, channel, first, second) {
  const release = main.holdNext(channel);
  for (const action of [first, second, release]) {
    action();
    await main.settled();
  }
}

describe('a text that is read after its successor', () => {
  async function typedBefore(input) {
    const { main } = startPlay();
    const reader = mounted(useImport);
    await overtaken(
      main,
      'job:run',
      () => (reader.text.value = '[1, 3, 0, 2]'),
      () => useNavigation().showImport({ name: 'Pasted text', input }),
    );
    return reader;
  }

  test('leaves the preview', async () => {
    const { result } = await typedBefore('[0, 2, 4, 1, 3]');
    expect(result.value.value.readings).toMatchObject([{ board: { size: 5 } }]);
  });

  test('leaves the reason for a refusal', async () => {
    const { result } = await typedBefore(new Uint8Array(LIMITS.fileBytes + 1));
    expect(result.value.problem).toEqual({ kind: 'too-many-bytes' });
  });
});

describe('yesterday’s daily, answered after today’s', () => {
  const [MONDAY, TUESDAY] = ['2027-03-29', '2027-03-30'];

  test.each([
    ['job:run', 'not begun'],
    ['job:run', 'begun'],
    ['game:list', 'not begun'],
    ['game:list', 'begun'],
  ])('on %s, leaves today’s board that is %s', async (channel, state) => {
    const { main, game } = startPlay();
    game.begin(board(8));
    main.answer('game:board', () => game.board);
    if (state === 'begun') await useGenerator().startDaily(TUESDAY);
    const expected = mounted(() => useDailyBoard(ref(TUESDAY)));
    await main.settled();
    expect(expected.board.value).toBeDefined();

    const date = ref(MONDAY);
    let shown;
    await overtaken(
      main,
      channel,
      () => (shown = mounted(() => useDailyBoard(date))),
      () => (date.value = TUESDAY),
    );
    expect(shown.board.value).toEqual(expected.board.value);
    expect(shown.begun.value).toEqual(expected.begun.value);
  });
});
