export { importVale, type ValeImport, type ValeProject } from './import/import-vale.ts';
export { listOf, parseIni } from './import/ini.ts';
export { compileValeStyle, STYLE_FOLDER, type ValeStyle } from './style.ts';
