import { expect, test } from 'vitest';
import { JOURNEY } from '@shared/journey/journey';
import { useCollectionPlay } from '../../../renderer/stores/collection-play';
import { useLessons } from '../../../renderer/stores/lessons';
import { useNavigation } from '../../../renderer/stores/navigation';
import { startPlay } from '../../support/play';

test('a chapter’s lesson comes before its puzzles, once', async () => {
  const { game } = startPlay();
  const [way, lessons, navigation] = [useCollectionPlay(), useLessons(), useNavigation()];
  await way.play({ collection: lessons.collection, index: 8 });
  expect([navigation.view, lessons.page, lessons.chapter.id]).toEqual(['puzzles', 'lesson', 'confinement']);
  expect(way.place).toBeNull();

  lessons.meet(lessons.chapter);
  await way.play({ collection: lessons.collection, index: lessons.lastOpened });
  expect([navigation.view, lessons.page, game.title]).toEqual(['play', 'map', 'Confinement 2']);
  expect(way.next.index).toBe(9);
});

test('a technique’s drill opens for the kind of board that asked for it', () => {
  startPlay();
  const lessons = useLessons();
  lessons.openDrill('what-if');
  expect([useNavigation().puzzlesTab, lessons.page, lessons.chapter.id]).toEqual([
    'learn',
    'drill',
    'what-if',
  ]);
  lessons.openDrill('what-if', JOURNEY.entries.at(-1).puzzle);
  expect(lessons.chapter.id).toBe('summit');
});
