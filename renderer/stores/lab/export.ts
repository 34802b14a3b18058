import { defineStore } from 'pinia';
import { ref } from 'vue';
import type { Payload } from '@shared/app/ipc';
import { useLab } from '.';

/** The Lab's one export in progress, which goes on whatever becomes of the board. */
export const useLabExport = defineStore('lab-export', () => {
  const job = useLab().lastingJob();
  const name = ref('');

  function save(request: Payload<'job:export'>['request'], fileName: string): Promise<void> {
    name.value = fileName;
    return job.exportTo({ request, name: fileName, extension: 'txt' });
  }

  return { job, name, save };
});
