<script setup lang="ts">
import { computed } from 'vue';
import { regionFills } from '@shared/art/own-colours';
import { QUEEN_PATH } from '@shared/art/shapes';
import { allQueens, type Board } from '@shared/board/puzzle';
import { starsOf } from '@shared/board/rules';
import { rowOf } from '@shared/board/square';
import { range } from '@shared/util/lists';

/** The queens still to place, at a glance: a slot for each region, or for each row where there are none. */
const props = defineProps<{ board: Board; colours?: readonly string[] }>();

const stars = computed(() => starsOf(props.board));
/** Lines of equal length, as few as leave the crowns large enough to see. */
const columns = computed(() => {
  const { size } = props.board;
  const lines = Math.ceil(Math.sqrt((size * stars.value) / 9));
  return Math.ceil(size / lines);
});
const slots = computed(() => {
  const { size, regions } = props.board;
  const fills = regions && regionFills(size, regions, props.colours);
  const owners = allQueens(props.board).map((queen) => regions?.[queen] ?? rowOf(size, queen));
  return range(size).map((slot) => ({
    held: owners.filter((owner) => owner === slot).length,
    background: fills ? `light-dark(${fills[slot].light}, ${fills[slot].dark})` : undefined,
  }));
});
</script>

<template>
  <div
    class="tray"
    :class="{ 'has-regions': board.regions }"
    :style="{ '--columns': columns }"
    aria-hidden="true"
  >
    <svg
      v-for="({ held, background }, slot) in slots"
      :key="slot"
      :class="{ overfull: held > stars }"
      :style="{ background }"
      :viewBox="`-10 -12 ${84 * stars + 36} 120`"
    >
      <path
        v-for="queen in range(stars)"
        :key="queen"
        :class="{ placed: queen < held }"
        :d="QUEEN_PATH"
        :transform="`translate(${84 * queen})`"
      />
    </svg>
  </div>
</template>

<style scoped>
.tray {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.22rem;
  forced-color-adjust: none;
}

svg {
  width: 100%;
  max-height: min(2.3rem, 4vh);
  border-radius: 0.45rem;
  background: var(--square-dark);
  box-shadow: inset 0 0 0 1px rgb(29 25 48 / 14%);
}

path {
  fill: var(--piece);
  opacity: 0.14;
  transition: opacity 0.2s;
}

.placed {
  opacity: 1;
}

.overfull {
  outline: 2px solid var(--danger);
}
</style>
