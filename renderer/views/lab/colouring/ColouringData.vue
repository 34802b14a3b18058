<script setup lang="ts">
import { Copy, Download, Upload } from '@lucide/vue';
import { computed, toRefs } from 'vue';
import { neighboursOf } from '@shared/board/attacks';
import type { Puzzle } from '@shared/board/puzzle';
import { squareName, type Square } from '@shared/board/square';
import { colouringText, neighbourListsText } from '@shared/formats/colouring';
import type { Frame } from '@shared/lab/frame';
import { range, without } from '@shared/util/lists';
import { counted, dimensions, grouped } from '@shared/util/words';
import { saveFile } from '../../../app/bridge';
import { copyText } from '../../../app/clipboard';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import IconButton from '../../../components/IconButton.vue';
import { useSteppers, type ColouringPanel } from '../../../stores/lab/steppers';
import { useNavigation } from '../../../stores/navigation';

const PANELS: [ColouringPanel, string][] = [
  ['list', 'Sorted list'],
  ['neighbours', 'Neighbours'],
  ['colouring', 'Colouring'],
];
const SQUARES_SHOWN = 256;

/** The data that the method works on. */
const props = defineProps<{ puzzle: Puzzle; frame: Frame | undefined; pointed: Square | null }>();
const { panel } = toRefs(useSteppers().colouring);
const navigation = useNavigation();

const squares = computed(() => range(props.puzzle.size ** 2));
const listOf = (square: Square): Square[] => neighboursOf(props.puzzle, square);
const lists = computed(() => squares.value.slice(0, SQUARES_SHOWN).map((square) => listOf(square).join(' ')));
const colouring = computed(() => {
  const { queens = [], uncoloured = squares.value } = props.frame ?? {};
  return colouringText(props.puzzle.size, queens, without(squares.value, uncoloured));
});
const noun = computed(() => (panel.value === 'colouring' ? 'colouring' : 'neighbour lists'));
const text = (): string =>
  `${panel.value === 'colouring' ? colouring.value : neighbourListsText(props.puzzle)}\n`;

function save(): Promise<void> {
  return saveFile({ name: `${dimensions(props.puzzle.size)} ${noun.value}`, extension: 'txt', data: text() });
}
</script>

<template>
  <div class="card stack data">
    <div class="row">
      <ChoiceGroup v-model="panel" label="Data" :options="PANELS" />
      <div v-if="panel !== 'list'">
        <IconButton :label="`Copy the ${noun}`" :icon="Copy" @click="copyText(text())" />
        <IconButton :label="`Export the ${noun}…`" :icon="Download" @click="save" />
        <IconButton
          v-if="panel === 'colouring'"
          label="Import a colouring…"
          :icon="Upload"
          @click="navigation.showImport(null)"
        />
      </div>
    </div>
    <div :key="panel" class="sheet" tabindex="0" role="group" aria-label="The data in hand">
      <p v-if="panel === 'colouring'" class="mono">{{ colouring }}</p>
      <p v-else-if="pointed !== null">
        <b
          >{{ squareName(puzzle.size, pointed) }} is square {{ pointed }}, with
          {{ counted(listOf(pointed).length, 'neighbour') }}:</b
        >
        {{ listOf(pointed).join(' ') }}
      </p>
      <table v-else-if="panel === 'neighbours'" aria-label="Neighbour lists">
        <caption v-if="squares.length > SQUARES_SHOWN" class="muted small">
          The first
          {{
            SQUARES_SHOWN
          }}
          of
          {{
            grouped(squares.length)
          }}
          squares. An export has them all.
        </caption>
        <tbody>
          <tr v-for="(list, square) in lists" :key="square">
            <th scope="row">{{ square }}</th>
            <td>{{ list }}</td>
          </tr>
        </tbody>
      </table>
      <p v-else-if="frame?.candidates" class="candidates">
        <span class="muted">Chosen from:</span> <b>{{ frame.candidates[0] }}</b>
        {{ frame.candidates.slice(1, SQUARES_SHOWN).join(' ') }}
        {{ frame.candidates.length > SQUARES_SHOWN ? '…' : '' }}
      </p>
      <p v-if="panel === 'list' && pointed === null" class="muted legend">
        A light square is uncoloured: its index is large, and its number of neighbours small. A dark square is
        blank, and violet if this step made it so. Point at a square for its neighbours.
      </p>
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

.legend {
  font-size: 0.85em;
}

.candidates {
  margin-bottom: 0.5em;
  word-spacing: 0.25em;
}

.candidates b {
  color: var(--accent);
}
</style>
