export const booklet = {};
