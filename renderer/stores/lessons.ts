import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { Shape } from '@shared/board/rules';
import { CHAPTERS, chapterOf, type Chapter } from '@shared/journey/chapters';
import { JOURNEY, STOPS, type Stop } from '@shared/journey/journey';
import type { Technique } from '@shared/puzzles/levels';
import { words } from '../app/words';
import { useNavigation } from './navigation';
import { usePreference } from './settings';

type Page = 'map' | 'lesson' | 'drill';

/** Which page of the journey is open, on which chapter, and which lessons the player has met. */
export const useLessons = defineStore('lessons', () => {
  const navigation = useNavigation();
  const place = usePreference('lesson');
  const met = usePreference('lessonsMet');
  const lastOpened = usePreference('journeyPuzzle');
  const page = ref<Page>('map');
  const chapter = computed({
    get: () => CHAPTERS.at(place.value) ?? CHAPTERS[0],
    set: (chosen) => (place.value = chosen.number - 1),
  });
  /** The journey, with its names in the window's language. */
  const collection = computed(() => ({
    id: JOURNEY.id,
    name: words.journey.title,
    entries: STOPS.map((stop) => ({ ...stop, name: words.journey.stop(stop.chapter.id, stop.number) })),
  }));

  function open(wanted: Page, on: Chapter = chapter.value): void {
    chapter.value = on;
    page.value = wanted;
    navigation.goToPuzzles('learn');
  }

  /** The shape, if given, chooses between a technique's drills for different kinds of board. */
  function openDrill(technique: Technique, shape?: Shape): void {
    open('drill', chapterOf(technique, shape));
  }

  function hasMet({ id }: Chapter): boolean {
    return met.value.includes(id);
  }

  function meet(taught: Chapter): void {
    if (!hasMet(taught)) met.value = [...met.value, taught.id];
  }

  /** Notes that the player has asked for a puzzle. Gives false if its chapter's lesson comes first, and opens that. */
  function admits(stop: Stop): boolean {
    lastOpened.value = stop.index;
    chapter.value = stop.chapter;
    if (hasMet(stop.chapter)) page.value = 'map';
    else open('lesson');
    return hasMet(stop.chapter);
  }

  return { page, chapter, collection, lastOpened, open, openDrill, hasMet, meet, admits };
});
