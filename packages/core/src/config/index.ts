export { activeRules } from './active-rules.ts';
export { mergeLayers, resolveSettings } from './layers.ts';
export type { Settings } from './settings.ts';
