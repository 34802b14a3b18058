<script setup lang="ts">
import { ArrowRight, CircleCheck, Lightbulb } from '@lucide/vue';
import { computed } from 'vue';
import { LIMITS } from '@shared/util/limits';
import { words } from '../../app/words';
import ToggleSwitch from '../../components/ToggleSwitch.vue';
import { useAlbum } from '../../stores/album';
import { usePreference } from '../../stores/settings';
import { CHALLENGE_ICONS } from './challenge-icons';
import { useChallenges, type PageContents } from './use-page';

/** How full the album's page is, and what there is to play at its size. */
const props = defineProps<{ contents: PageContents }>();
const album = useAlbum();
const steersHints = usePreference('steerHints');
const challenges = useChallenges(
  () => album.page,
  () => props.contents.finds.at(-1)?.solution,
);
const counts = computed(() => {
  const { families, solutions, total } = props.contents;
  return [
    { text: words.album.families, found: families.length, total: total?.families },
    { text: words.album.solutions, found: solutions, total: total?.solutions },
  ];
});
const note = computed(() => {
  if (album.page.size > LIMITS.albumTotalSize) return words.album.uncounted;
  return props.contents.solutions === props.contents.total?.solutions
    ? words.album.complete
    : words.album.about;
});
</script>

<template>
  <section class="panel">
    <div class="card stack">
      <div v-for="({ text, found, total }, index) in counts" :key="index">
        <h2>{{ text(found, total) }}</h2>
        <div v-if="total" class="bar" :style="{ '--share': found / total }" />
      </div>
      <p class="small muted">{{ note }}</p>
      <p v-if="contents.families.flat().some(({ find }) => find?.help === 'hints')" class="row small muted">
        <Lightbulb /> {{ words.album.helped }}
      </p>
      <button class="button primary" @click="album.play(album.page)">
        {{ words.album.play(album.page.size) }} <ArrowRight />
      </button>
      <ToggleSwitch v-model="steersHints" class="small" :label="words.album.steer" />
    </div>
    <h3>{{ words.album.challenge.heading }}</h3>
    <p v-if="album.page.size > LIMITS.challengeSize" class="small muted">
      {{ words.album.challenge.none(LIMITS.challengeSize) }}
    </p>
    <ul class="stack">
      <li v-for="challenge in challenges" :key="challenge.kind">
        <button class="button" @click="album.play(album.page, challenge)">
          <component :is="CHALLENGE_ICONS[challenge.kind]" class="sign" />
          <span class="grow">
            {{ words.album.challenge.kinds[challenge.kind].title }}
            <small class="muted">{{ words.album.challenge.kinds[challenge.kind].task }}</small>
          </span>
          <span
            v-if="contents.finds.some((find) => find.challenge === challenge.kind)"
            class="done"
            role="img"
            :aria-label="words.album.challenge.done"
            ><CircleCheck
          /></span>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.bar {
  height: 0.45rem;
  margin-top: 0.3rem;
  border-radius: 1rem;
  background: linear-gradient(var(--accent) 0 0) 0 / calc(100% * var(--share)) no-repeat var(--line);
  transition: background-size 0.4s;
}

ul.stack {
  gap: 0.35rem;
}

li .button {
  gap: 0.7rem;
  width: 100%;
  padding: 0.45rem 0.7rem;
  line-height: 1.25;
  text-align: left;
  white-space: normal;
}

small {
  display: block;
  font-size: 0.88rem;
  font-weight: 400;
}

.sign {
  color: var(--accent);
}

.done {
  display: flex;
  color: var(--good);
}
</style>
