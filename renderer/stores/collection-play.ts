import { useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { boardOf } from '@shared/board/puzzle';
import {
  finishedPuzzles,
  identitiesOf,
  indexIn,
  nextIndex,
  type KeptCollection,
} from '@shared/game/collection';
import type { Finish } from '@shared/game/statistics';
import { JOURNEY, STOPS } from '@shared/journey/journey';
import { ask } from '../app/bridge';
import { useCollections } from './collections';
import { useGame } from './game';
import { useLessons } from './lessons';
import { useLibrary } from './library';
import { useNavigation } from './navigation';

/** The saved games are searched for uncounted wins only once the launch is over. */
const AFTER_LAUNCH_MS = 2_000;

export interface Place {
  collection: KeptCollection;
  index: number;
}

/** The way through collections: what is finished, where the game in play stands, and what comes next. */
export const useCollectionPlay = defineStore('collection-play', () => {
  const game = useGame();
  const collections = useCollections();
  const finishes = shallowRef<Finish[]>([]);
  /** A puzzle may be in several collections. It counts as part of the one that was last played from. */
  const followedId = ref<string | null>(null);
  let isStarting = false;
  let lastTurn = 0;

  const known = computed((): KeptCollection[] => [useLessons().collection, ...(collections.all ?? [])]);
  const finished = computed(() => finishedPuzzles(finishes.value));
  /** Where the game in play stands, or null if its puzzle is in no collection. */
  const place = computed((): Place | null => {
    const places = known.value
      .map((collection) => ({ collection, index: indexIn(collection, game.puzzle) }))
      .filter(({ index }) => index >= 0);
    return places.find(({ collection }) => collection.id === followedId.value) ?? places.at(0) ?? null;
  });
  /** The unfinished puzzle that follows the game in play. */
  const next = computed((): Place | null => {
    if (!place.value) return null;
    const index = nextIndex(place.value.collection, finished.value, place.value.index);
    return index === null ? null : { ...place.value, index };
  });

  async function refresh(
    channel: 'statistics:list' | 'statistics:stored' = 'statistics:list',
  ): Promise<void> {
    const turn = ++lastTurn;
    const list = await ask(channel, null);
    if (list && turn === lastTurn) finishes.value = list;
  }
  void refresh('statistics:stored');
  useTimeoutFn(refresh, AFTER_LAUNCH_MS);
  const [navigation, library] = [useNavigation(), useLibrary()];
  watch([() => game.id, () => game.isSolved, () => navigation.view, () => library.summaries], () =>
    refresh(),
  );

  /** Goes back to the latest unsolved game on that puzzle, or else begins one. A new chapter's lesson comes first. */
  async function play({ collection, index }: Place): Promise<void> {
    if (isStarting || (collection.id === JOURNEY.id && !useLessons().admits(STOPS[index]))) return;
    isStarting = true;
    const { puzzle, name, level, colours } = collection.entries[index];
    const identities = identitiesOf(collection.entries[index]);
    const games = (await ask('game:list', null)) ?? [];
    const begun = games.find((each) => identities.includes(each.identity) && !each.isSolved);
    followedId.value = collection.id;
    if (begun) await library.open(begun.id);
    else {
      const origin =
        collection.id === JOURNEY.id
          ? { series: { chapter: STOPS[index].chapter.id, number: STOPS[index].number } }
          : { name, series: { collection: collection.name, number: index + 1 } };
      game.begin(boardOf(puzzle), { ...origin, level, colours });
      navigation.go('play');
    }
    isStarting = false;
  }

  return { finished, place, next, play };
});
