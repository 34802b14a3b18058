<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { computed } from 'vue';
import { words } from '../../app/words';
import { runCommand } from '../../commands/commands';
import PopoverMenu from '../../components/PopoverMenu.vue';

const COMMANDS = ['new-game', 'open', 'save-as', 'import', 'export'] as const;

const items = computed(() => COMMANDS.map((id) => [words.shell.commands[id], () => runCommand(id)] as const));
</script>

<template>
  <PopoverMenu v-slot="{ id }" :items="items">
    <button class="button compact quiet" :popovertarget="id"><FolderOpen /> {{ words.play.file }}</button>
  </PopoverMenu>
</template>
