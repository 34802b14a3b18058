// The text of the command line and the library. It stays English, so it is no part of `Words`.
export { help, helpFor, type CommandName } from './help';
export { messages, output } from './output';
