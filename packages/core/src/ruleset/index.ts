export { catalogue, engineId } from './catalogue.ts';
export {
  type BlocklistEntry,
  type Category,
  type CheckedRule,
  GENRES,
  type Genre,
  type JudgementRule,
  PROFILE_NAMES,
  type ProfileName,
  type Rule,
  SEVERITIES,
  type Severity,
  STYLE_GUIDE_RULE,
} from './rule.ts';
