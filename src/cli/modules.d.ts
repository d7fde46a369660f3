declare module 'virtual:embedded' {
  export const embedded: unknown;
}
