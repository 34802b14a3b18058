<script setup lang="ts">
import { ref } from 'vue';
import icon from '../assets/icon.svg';
import { ask } from '../app/bridge';
import { copyText } from '../app/clipboard';
import { words } from '../app/words';
import AppDialog from './AppDialog.vue';
import FigureList from '../components/FigureList.vue';
import { useSettings } from '../stores/settings';

const { versions } = useSettings();
const licences = ref<string>();

function copyVersions(): Promise<void> {
  return copyText(
    Object.entries(versions)
      .map((entry) => entry.join(' '))
      .join('\n'),
  );
}

async function showLicences(): Promise<void> {
  licences.value = await ask('app:licences', null);
}
</script>

<template>
  <AppDialog :title="words.shell.commands.about">
    <div class="row">
      <img :src="icon" alt="" width="84" height="84" />
      <p class="grow">{{ words.shell.about.text }}</p>
    </div>
    <FigureList :figures="versions" />
    <textarea
      v-if="licences"
      class="input mono"
      :aria-label="words.shell.about.licences"
      rows="12"
      readonly
      :value="licences"
    />
    <template #actions>
      <button v-if="!licences" class="button" @click="showLicences">{{ words.shell.about.licences }}</button>
      <button class="button" @click="copyVersions">{{ words.shell.about.copyVersions }}</button>
    </template>
  </AppDialog>
</template>
