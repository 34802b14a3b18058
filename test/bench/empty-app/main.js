// The yardstick for launch time and memory: an empty window and one idle utility process.
import { join } from 'node:path';
import { app, BrowserWindow, utilityProcess } from 'electron';

app.whenReady().then(() => {
  new BrowserWindow({ width: 1200, height: 820 }).loadFile('index.html');
  utilityProcess.fork(join(import.meta.dirname, 'idle.js'));
});
