<script setup lang="ts">
import { emptyBoard } from '@shared/board/puzzle';
import { noteTowards } from '@shared/game/note';
import { words } from '../app/words';
import BoardPicture from '../board/BoardPicture.vue';
import { runCommand } from '../commands/commands';
import AppDialog from './AppDialog.vue';
import { useNavigation } from '../stores/navigation';
import { SAMPLES, TWO_QUEEN_SAMPLE } from '../board/samples';

const OPENING = { ...emptyBoard(4), queens: [1], crosses: [4, 5, 6] };
const PICTURES = {
  goal: { board: { ...emptyBoard(8), queens: [0, 12, 23, 29, 34, 46, 49, 59] } },
  placing: { board: { ...emptyBoard(4), queens: [1, 11], crosses: [8, 12] } },
  crosses: { board: OPENING },
  stuck: { board: { ...emptyBoard(4), queens: [1, 7, 8] } },
  clues: { board: SAMPLES.classic },
  regions: { board: SAMPLES.regions },
  several: { board: TWO_QUEEN_SAMPLE },
  notes: { board: OPENING, notes: [noteTowards(4, 8, 1, 0)!, noteTowards(4, 10, 1, 1)!] },
};

const navigation = useNavigation();
</script>

<template>
  <AppDialog :title="words.shell.howToPlay.title" is-wide>
    <div class="dialog-columns">
      <div v-for="([title, text], topic) in words.shell.howToPlay.topics" :key="topic" class="topic">
        <BoardPicture v-bind="PICTURES[topic]" />
        <div>
          <h3>{{ title }}</h3>
          <p>{{ text }}</p>
        </div>
      </div>
    </div>
    <template #actions>
      <p class="grow muted">{{ words.shell.howToPlay.saved }}</p>
      <button class="button" @click="runCommand('shortcuts')">{{ words.shell.shortcuts.title }}</button>
      <button class="button" @click="navigation.goToPuzzles('learn')">
        {{ words.shell.howToPlay.journey }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.topic {
  display: grid;
  grid-template-columns: min(7rem, 14vh) 1fr;
  gap: 1rem;
  align-items: center;
  min-width: 40%;
}
</style>
