export const measuring = {};
