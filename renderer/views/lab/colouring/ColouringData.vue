<script setup lang="ts">
import { Copy, Download, Upload } from '@lucide/vue';
import { computed, toRefs } from 'vue';
import type { Puzzle } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import { colouringText, neighbourList, neighbourListsText } from '@shared/formats/colouring';
import type { ColouringFrame } from '@shared/lab/colouring/frames';
import { entries, range, without } from '@shared/util/lists';
import { saveFile } from '../../../app/bridge';
import { copyText } from '../../../app/clipboard';
import { words } from '../../../app/words';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import IconButton from '../../../components/IconButton.vue';
import { useSearches } from '../../../stores/lab/searches';
import { useNavigation } from '../../../stores/navigation';

const SQUARES_SHOWN = 256;

/** The data that the method works on. */
const props = defineProps<{ puzzle: Puzzle; frame: ColouringFrame | undefined; pointed: Square | null }>();
const { panel } = toRefs(useSearches().colouring);
const navigation = useNavigation();
const text = computed(() => words.lab.colouring);

const squares = computed(() => range(props.puzzle.size ** 2));
const listOf = (square: Square): Square[] => neighbourList(props.puzzle, square);
const lists = computed(() => squares.value.slice(0, SQUARES_SHOWN).map((square) => listOf(square).join(' ')));
const colouring = computed(() => {
  const { queens = [], uncoloured = squares.value } = props.frame ?? {};
  return colouringText(props.puzzle.size, queens, without(squares.value, uncoloured));
});
const data = (): string =>
  `${panel.value === 'colouring' ? colouring.value : neighbourListsText(props.puzzle)}\n`;
</script>

<template>
  <div class="card stack data">
    <div class="row">
      <ChoiceGroup v-model="panel" :label="text.data" :options="entries(text.panels)" />
      <div v-if="panel !== 'list'">
        <IconButton :label="text.copy[panel]" :icon="Copy" @click="copyText(data())" />
        <IconButton
          :label="text.export[panel]"
          :icon="Download"
          @click="saveFile({ name: text.file(puzzle.size, panel), extension: 'txt', data: data() })"
        />
        <IconButton
          v-if="panel === 'colouring'"
          :label="text.import"
          :icon="Upload"
          @click="navigation.showImport(null)"
        />
      </div>
    </div>
    <div :key="panel" class="sheet" tabindex="0" role="group" :aria-label="text.sheet">
      <p v-if="panel === 'colouring'" class="mono">{{ colouring }}</p>
      <p v-else-if="pointed !== null">
        <b>{{ text.pointed(puzzle.size, pointed, listOf(pointed).length) }}</b>
        {{ listOf(pointed).join(' ') }}
      </p>
      <table v-else-if="panel === 'neighbours'" :aria-label="text.lists">
        <caption
          v-if="squares.length > SQUARES_SHOWN"
          class="muted small"
          v-text="text.listsCut(SQUARES_SHOWN, squares.length)"
        />
        <tbody>
          <tr v-for="(list, square) in lists" :key="square">
            <th scope="row">{{ square }}</th>
            <td>{{ list }}</td>
          </tr>
        </tbody>
      </table>
      <template v-else>
        <p v-if="frame?.kind === 'place'" class="candidates">
          <span class="muted">{{ text.chosenFrom }}</span> <b>{{ frame.candidates[0] }}</b>
          {{ frame.candidates.slice(1, SQUARES_SHOWN).join(' ') }}
          {{ frame.candidates.length > SQUARES_SHOWN ? '…' : '' }}
        </p>
        <p class="legend">{{ text.legend }}</p>
      </template>
    </div>
  </div>
</template>

<style scoped>
.data {
  flex-grow: 1;
  gap: 0.4rem;
  padding: 0.5rem;
}

.sheet {
  flex: 1 1 0;
  min-height: 4.5rem;
  padding: 0 0.55rem;
  overflow-y: auto;
  font-size: var(--lecture-text);
  line-height: 1.3;
  user-select: text;
  contain: size;
}

th,
td {
  padding: 0.15em 0.6em 0.15em 0;
  text-align: left;
  vertical-align: top;
}

.candidates {
  margin-bottom: 0.5em;
  word-spacing: 0.25em;
}

.candidates b {
  color: var(--accent);
}
</style>
