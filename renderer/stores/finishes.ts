import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Finish } from '@shared/game/statistics';
import { ask } from '../app/bridge';

/** The recorded finishes, for what must follow a win as it happens. */
export const useFinishList = defineStore('finishes', () => {
  const list = shallowRef<Finish[]>([]);

  /** `statistics:stored` is quick enough for the launch, but knows nothing of games that were never counted. */
  async function load(channel: 'statistics:list' | 'statistics:stored' = 'statistics:list'): Promise<void> {
    list.value = (await ask(channel, null)) ?? list.value;
  }

  async function add(finish: Finish): Promise<Finish[] | undefined> {
    const finishes = await ask('statistics:add', finish);
    list.value = finishes ?? list.value;
    return finishes;
  }

  return { list, load, add };
});
