export { compileValeStyle, STYLE_FOLDER, type ValeStyle } from './style.ts';
