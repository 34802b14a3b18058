<script setup lang="ts">
import { ImageOff } from '@lucide/vue';
import { computed } from 'vue';
import { allQueens, puzzleOf } from '@shared/board/puzzle';
import { starsOf } from '@shared/board/rules';
import { possibleStars } from '@shared/import/picture/mend';
import type { Level } from '@shared/puzzles/levels';
import { ascending, range } from '@shared/util/lists';
import { useVerdict } from '../app/use-verdict';
import { words } from '../app/words';
import ChoiceGroup from '../components/ChoiceGroup.vue';
import EmptyState from '../components/EmptyState.vue';
import JobStatus from '../components/JobStatus.vue';
import { useGame } from '../stores/game';
import { useNavigation } from '../stores/navigation';
import AppDialog from './AppDialog.vue';
import ImportSources from './ImportSources.vue';
import PictureComparison from './PictureComparison.vue';
import { usePicture } from './use-picture';

const props = defineProps<{ bytes: Uint8Array<ArrayBuffer> }>();
const say = computed(() => words.exchange.picture);
const navigation = useNavigation();
const picture = new Blob([props.bytes]);
const { job, refusal, total, chosen, reading, mending, mend, press, setStars } = usePicture(props.bytes);

const board = computed(() => reading.value?.board);
const puzzle = computed(() => board.value && puzzleOf(board.value));
const verdict = useVerdict(() => puzzle.value);
const doubtful = computed(() =>
  [...new Set(Object.values(reading.value?.doubts ?? {}).flat())].sort(ascending),
);
const starChoices = computed(() => (board.value ? possibleStars(board.value) : []));

const advice = computed(() => {
  if (!board.value) return '';
  if (doubtful.value.length > 0) return say.value.check(board.value.size, doubtful.value);
  const solutions = verdict.grade.value?.solutions ?? 1;
  return board.value.regions && solutions !== 1 ? say.value.notUnique : '';
});

function play(level: Level | null): void {
  if (!reading.value) return;
  useGame().begin(reading.value.board, { level, colours: reading.value.colours });
  navigation.go('play');
}
</script>

<template>
  <AppDialog :title="say.title" is-wide>
    <slot />
    <PictureComparison v-if="reading" v-bind="{ picture, reading, doubtful }" @press="mend" @key="press" />
    <div v-else class="stack waiting">
      <EmptyState
        v-if="refusal"
        :icon="ImageOff"
        :title="words.exchange.import.refused"
        :text="refusal"
        role="alert"
      />
      <JobStatus v-else :job="job" :label="say.looking" @cancel="navigation.dialog = null" />
    </div>
    <div v-if="board" class="row settings">
      <ChoiceGroup
        v-if="total > 1"
        v-model="chosen"
        :label="say.whichBoard"
        shows-label
        :options="range(total).map((index) => [index, String(index + 1)] as const)"
      />
      <ChoiceGroup
        v-if="starChoices.length > 1"
        :model-value="starsOf(board)"
        :label="say.stars"
        shows-label
        :options="starChoices.map((stars) => [stars, String(stars)] as const)"
        @update:model-value="setStars($event!)"
      />
      <ChoiceGroup
        v-if="board.regions"
        v-model="mending"
        :label="say.mending"
        shows-label
        :options="(['regions', 'marks'] as const).map((each) => [each, say[each]] as const)"
      />
    </div>
    <div class="verdict" role="status" tabindex="0">
      <template v-if="board">
        <p>
          {{ say.summary(board.size, allQueens(board).length, board.crosses.length) }}
          {{ board.regions || board.givens.length + board.blocked.length > 0 ? verdict.text.value : '' }}
        </p>
        <p v-if="advice" class="problem">{{ advice }}</p>
        <p v-else class="muted">{{ say.howToMend }}</p>
      </template>
    </div>
    <template #actions>
      <ImportSources />
      <button
        class="button primary"
        :disabled="!reading || !verdict.isPlayable.value"
        @click="verdict.withLevel(play)"
      >
        {{ words.exchange.import.play }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
/* The boards take the height that the rest of the dialog leaves. */
:deep(.dialog.card.wide) {
  --board-side: max(12rem, 94vh - 21rem);

  width: min(max(46rem, 2 * var(--board-side) + 4.5rem), 94vw);
}

.waiting {
  justify-content: center;
  min-height: 18rem;
}

.settings {
  flex-wrap: wrap;
  gap: 0.6rem 1.4rem;
}

/* A verdict that grows or shrinks must not move the board from under the pointer. */
.verdict {
  height: 3.1em;
  overflow-y: auto;
}
</style>
