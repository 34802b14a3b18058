<script setup lang="ts">
import { ask } from '../app/bridge';
import { words } from '../app/words';
import { runCommand } from '../commands/commands';
</script>

<template>
  <!-- The page may not read the clipboard, so main pastes into it, as the key would. -->
  <button class="button" @click="ask('app:paste', null)">{{ words.exchange.import.paste }}</button>
  <button class="button" @click="runCommand('open')">{{ words.exchange.import.open }}</button>
  <span class="grow" />
</template>
