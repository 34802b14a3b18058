<script setup lang="ts">
import { computed } from 'vue';
import { isPictureOrPdf } from '@shared/import/pdf/signature';
import { words } from '../app/words';
import { useNavigation } from '../stores/navigation';
import { useOpenedFiles } from '../stores/opened-files';
import ImportPictureDialog from './ImportPictureDialog.vue';
import ImportTextDialog from './ImportTextDialog.vue';

const navigation = useNavigation();
const opened = useOpenedFiles();
const chosen = computed({
  get: () => opened.files.findIndex((file) => file === navigation.incoming),
  set: (index) => navigation.showImport(opened.files[index]),
});
/** Each picture gets a dialog of its own, so that no correction carries over to the next. */
const picture = computed(() => {
  const file = navigation.incoming;
  return file && isPictureOrPdf(file.input) ? { file, key: chosen.value } : null;
});
</script>

<template>
  <component :is="picture ? ImportPictureDialog : ImportTextDialog" v-bind="picture">
    <label v-if="opened.files.length > 1" class="field">
      <span>{{ words.exchange.import.whichFile(opened.files.length) }}</span>
      <select v-model="chosen" class="input grow">
        <option v-for="(file, index) in opened.files" :key="index" :value="index">
          {{ opened.flagged.has(file) ? words.exchange.import.flagged(file.name) : file.name }}
        </option>
      </select>
    </label>
  </component>
</template>
