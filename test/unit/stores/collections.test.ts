import { readFileSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { watch } from 'vue';
import { boardOf } from '@shared/board/puzzle';
import { collectionFile } from '@shared/formats/collection-file';
import { entryOf } from '@shared/game/collection';
import { currentBoard, newGame } from '@shared/game/game';
import { wonFinish } from '../../support/finishes';
import { Storage } from '../../../electron/main/storage/storage';
import { useNotices } from '../../../renderer/app/notices';
import { useBooklet } from '../../../renderer/dialogs/print/use-booklet';
import { useCollectionPlay } from '../../../renderer/stores/collection-play';
import { useCollections } from '../../../renderer/stores/collections';
import { useGame } from '../../../renderer/stores/game';
import { useLibrary } from '../../../renderer/stores/library';
import { useGrading } from '../../../renderer/views/library/use-grading';
import { dataFolder } from '../../support/data-folder';
import { board } from '../../support/oracle';
import { mounted, startStores } from '../../support/stores';

const ENTRIES = collectionFile.read(readFileSync('test/fixtures/collection-v1.queenset')).value.entries;
const lastNotice = () => useNotices().shown.at(-1).text;
const lettered = (letters) => [...letters].map((name, at) => ({ ...ENTRIES[at], name }));
const stored = async () =>
  (await storage.collections.list()).map(
    ({ name, entries }) => `${name}: ${entries.map((entry) => entry.name).join('')}`,
  );
let main, storage, collections;

beforeEach(async () => {
  const data = dataFolder();
  storage = await Storage.open(data.root, data.notify);
  main = startStores({ view: 'library' });
  onTestFinished(() => main.settled());
  for (const verb of ['list', 'delete', 'restore']) {
    main.answer(`collection:${verb}`, (id) => storage.collections[verb](id));
    main.answer(`game:${verb}`, (id) => storage.library[verb](id));
  }
  main.answer('collection:put', ({ id, collection }) => storage.collections.save(id, collection));
  main.answer('game:open', (id) => storage.library.open(id));
  main.answer('game:board', async (id) => currentBoard(await storage.library.read(id)));
  main.answer('game:create', ({ id, game }) => storage.library.create(id, game, true));
  main.answer('statistics:list', () => storage.finishes());
  collections = useCollections();
});

test('changes made faster than they are stored each reach the puzzle that was meant, and all undo', async () => {
  await collections.create(lettered('abcd'), 'Mine');
  const { id, entries } = collections.shown;
  await Promise.all([
    collections.move(id, entries[0], (from) => from + 1),
    collections.move(id, entries[0], (from) => from + 1),
    collections.removeEntry(id, entries[1]),
    collections.removeEntry(id, entries[1]),
    collections.renameEntry(id, entries[3], 'X'),
    collections.rename(id, 'Ours'),
  ]);
  expect(await stored()).toEqual(['Ours: caX']);
  await collections.remove(id);
  const library = useLibrary();
  for (let step = 0; step < 6; step++) await library.undo();
  expect(await stored()).toEqual(['Mine: abcd']);
  await library.undo();
  expect([await stored(), library.canUndo]).toEqual([[], false]);
  while (library.canRedo && collections.shown?.name !== 'Ours') await library.redo();
  expect(await stored()).toEqual(['Ours: caX']);
});

test('Undo does not write over what another program has added since', async () => {
  await collections.create(lettered('ab'), 'Mine');
  const { id } = collections.shown;
  await collections.rename(id, 'Ours');
  await storage.collections.save(id, { name: 'Ours', entries: lettered('abc') });
  await collections.refresh();
  await useLibrary().undo();
  expect([await stored(), lastNotice()]).toEqual([
    ['Ours: abc'],
    expect.stringContaining('cannot be undone'),
  ]);
});

test('adding says what was there already, and a second collection gets a name of its own', async () => {
  await collections.create(lettered('ab'), 'Mine');
  await collections.add(collections.shown.id, lettered('xyz'));
  expect(lastNotice()).toBe('1 puzzle went into “Mine”. 2 were in it already.');
  await collections.create(lettered('a'), 'Mine');
  expect((await stored()).sort()).toEqual(['Mine 2: a', 'Mine: abz']);
});

test('several games are collected with the names that they were given, and are deleted in one step', async () => {
  for (const [at, name] of ['Named', undefined].entries())
    await storage.library.create(
      `g${at}`,
      newGame(boardOf(ENTRIES[at].puzzle, { queens: [0] }), -at + 1, { name }),
    );
  const library = useLibrary();
  await library.refresh();
  await library.collect(library.summaries);
  expect(collections.shown.entries.map(({ name, puzzle }) => [name, puzzle])).toEqual([
    ['Named', ENTRIES[0].puzzle],
    [null, ENTRIES[1].puzzle],
  ]);
  await library.remove(...library.summaries);
  expect([library.summaries, lastNotice()]).toEqual([[], '2 games were deleted.']);
  await library.undo();
  expect(library.summaries).toHaveLength(2);
});

test('a puzzle that was begun is taken up again, and the next is of the collection last played from', async () => {
  await storage.addFinish(wonFinish('earlier', ENTRIES[1].puzzle));
  await collections.create(lettered('a'), 'First');
  await collections.create(lettered('abc'), 'Second');
  const [way, game, collection] = [useCollectionPlay(), useGame(), collections.shown];
  await Promise.all([way.play({ collection, index: 0 }), way.play({ collection, index: 0 })]);
  await main.settled();
  const firstId = game.id;
  expect([way.next.collection.name, way.next.index]).toEqual(['Second', 2]);
  await way.play(way.next);
  expect([game.game.name, game.puzzle, way.next.index]).toEqual(['c', ENTRIES[2].puzzle, 0]);
  await way.play(way.next);
  expect([game.id, main.sent('game:create').length]).toEqual([firstId, 2]);
});

test('levels are found in one unbroken run, are stored, and are no step to undo', async () => {
  const ungraded = [...ENTRIES.slice(0, 2).map((entry) => ({ ...entry, level: null })), entryOf(board(5))];
  await collections.create(ungraded);
  const { grading } = mounted(() => useGrading(() => collections.shown ?? { entries: [] }));
  const states = [];
  watch(
    () => grading.state,
    (state) => states.push([state, grading.left]),
    { flush: 'sync' },
  );
  while (grading.isRunning) await main.settled();
  expect(states[0]).toEqual(['done', 0]);
  await useLibrary().whenIdle();
  const [{ entries }] = await storage.collections.list();
  expect([grading.left, ...entries.map(({ level }) => level)]).toEqual([
    0,
    ENTRIES[0].level,
    ENTRIES[1].level,
    null,
  ]);
  await useLibrary().undo();
  expect(await stored()).toEqual([]);
});

test('a booklet goes on after a stop, and its answers say only what is known', async () => {
  const deadEnd = board(4, { queens: [0] });
  const wanted = [entryOf(board(3)), entryOf(board(5)), { ...entryOf(board(4)), board: deadEnd }];
  const booklet = mounted(() =>
    useBooklet(
      () => wanted,
      () => true,
    ),
  );
  booklet.job.cancel();
  await main.settled();
  expect([booklet.readyCount.value, await booklet.prepare()]).toEqual([0, true]);
  const [none, several, marked] = booklet.puzzles.value;
  expect([none.answer, several.hasSeveral, marked.board, marked.answer.queens.length]).toEqual([
    'impossible',
    true,
    deadEnd,
    4,
  ]);
});
