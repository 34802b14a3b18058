<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { computed } from 'vue';
import { boardOf } from '@shared/board/puzzle';
import { squaresOf } from '@shared/board/square';
import { puzzleOfPage, type Member, type Page } from '@shared/game/album';
import { words } from '../../app/words';
import BoardPicture from '../../board/BoardPicture.vue';

/** One solution of a family, or the slot that waits for it. */
const props = defineProps<{ page: Page; member: Member }>();
const state = computed(() => {
  const { find } = props.member;
  return !find ? 'missing' : find.help === 'none' ? 'own' : 'helped';
});
const label = computed(() => words.album.member(props.member.symmetry, state.value));
const board = computed(() => boardOf(puzzleOfPage(props.page), { queens: squaresOf(props.member.columns) }));
</script>

<template>
  <div class="member" :class="state" role="img" :aria-label="label" :title="label">
    <BoardPicture v-if="member.find" :board="board" />
    <Lightbulb v-if="state === 'helped'" />
  </div>
</template>

<style scoped>
.member {
  position: relative;
  aspect-ratio: 1;
}

.missing {
  border: 1.5px dashed var(--line-strong);
  border-radius: 4px;
  opacity: 0.55;
}

.lucide {
  position: absolute;
  top: -0.4em;
  right: -0.4em;
  padding: 0.16em;
  border-radius: 50%;
  color: var(--on-accent);
  background: var(--accent);
}
</style>
