import { straightenQuotes } from '../../../document/masks.ts';
import { wordSet } from '../../../language/word-set.ts';

/** Words that hold a sentence together, or pad it, and state nothing. */
export const EMPTY_WORDS = wordSet(`
a an the this that these those it its itself they them their theirs themselves he she him her his we us our ours you your yours
yourself i me my who whom whose which what where why how there here one ones such other others another own same
is are was were be been being am has have had having do does did doing done would get gets got getting gotten
of in on at to for from by with as into onto via through throughout across about around over under up down out off upon within
between among along alongside per than toward towards against inside behind like unlike including regarding
and or but so yet also too then thus hence therefore however moreover furthermore additionally besides meanwhile instead
although though because since while whereas whether if either both each any some many much more most less very quite rather
really truly actually basically essentially simply just even still already now currently today again ever well pretty fairly
literally honestly frankly obviously clearly certainly definitely absolutely totally completely entirely fully highly extremely
importantly notably crucially interestingly remarkably significantly ultimately overall indeed please kindly naturally sadly
unfortunately fortunately thankfully luckily happily easily quickly directly properly correctly specifically particularly especially
subsequently consequently accordingly respectively previously ideally effectively efficiently carefully thoroughly somewhat
thing things way ways something anything everything someone anyone everyone stuff kind sort lot lots bit fact basis manner
use uses used using usage utilize utilizes utilized utilizing leverage leverages leveraged leveraging employ employs employed
make makes made making take takes took taken taking give gives gave given giving go goes went gone going come comes came coming put puts
provide provides provided providing offer offers offered offering deliver delivers serve serves serving act acts become becomes
perform performs performed performing conduct conducts conducted carry carries carried occur occurs happen happens happened
see sees seen look looks looking note notes noted remember want wants wanted wish mean means meant say says said live lives
various several multiple numerous variety range wide certain specific particular respective relevant appropriate given
following below above next finally lastly afterwards afterward first second third firstly secondly thirdly time point case
thereby whichever whatever etc eg ie e.g i.e example instance approximately roughly nearly almost mere merely whopping available designed located
otherwise okay ok yes oh hey hi ahead sure aware mindful tip designed aims intended responsible order able`);

/** Words of praise, feeling and metaphor, and of talk about the text. Where they gather, a sentence states nothing. */
const HYPE = wordSet(`
amazing awesome great good best better fantastic wonderful incredible excellent exceptional outstanding impressive remarkable stunning
beautiful elegant delightful delight joy love lovely neat cool nice sweet handy trusty mighty perfect ideal brilliant generous shiny sleek
powerful robust seamless effortless smooth easy easier simple simplicity straightforward intuitive comprehensive rich flexible versatile
modern innovative innovation revolutionary revolutionize groundbreaking transformative unparalleled unprecedented unmatched unwavering
cutting-edge state-of-the-art world-class best-in-class game-changing game-changer next-generation blazing lightning fast-paced
ever-evolving ever-changing production-ready battle-tested enterprise-grade user-friendly hassle-free well-deserved rock-solid
crucial vital pivotal paramount important importance significant essential invaluable valuable meaningful fundamental profound
journey adventure landscape realm tapestry testament cornerstone backbone bedrock heart soul hero beacon milestone era world paradigm
magic magical wizardry rocket science silver bullet sauce breeze cake gimmick dream nightmare headache pain hassle fuss muss sweat
changer superpower treasure goodies wealth plethora myriad synergy ecosystem experience excellence commitment passion mission
empower unlock unleash elevate supercharge streamline harness embrace embark delve dive explore foster showcase underscore boast shine
excited exciting thrilled proud pleased happy glad grateful thank thanks welcome congratulations enjoy hope cheers luck sorry apologize
inconvenience patience appreciate worry fear peace mind confidence confident trust promise believe feel imagine wonder wondering curious
tired matter worth news scoop story history deal catch kicker takeaway conclusion summary recap overview nutshell closer deep
announce introduce hello goodbye ready golden tuned buckle forward future possibilities beginning truth honest plain period
folks friend nobody pro seasoned beginner success successful productivity effective efficient optimal sophisticated strong solid
unbelievable unbeatable unstoppable unforgettable obvious convenient inevitable huge massive enormous staggering astonishing ambition ambitious bargain surprise fair serious broad industry trend culture philosophy vision ethos dedication dedicated resilience harmony spirit essence art craft
hard tricky tough daunting overwhelming tedious frustrating annoying painful messy boring scary fun interesting fascinating surprising
challenge struggle chore stress chaos mess life everyday days age reality misconception myth spoiler culprit difference impact
breath coffee sleep relax smile celebrate cherish listen care deserve reflect demonstrate illustrate highlight
discuss cover walk section article guide learn understand question answer idea think talk speak`);

export function isHype(word: string): boolean {
  const forms = [
    word,
    word.replace(/(?:s|d|ly)$/, ''),
    word.replace(/(?:e[sd]|ing)$/, ''),
    word.replace(/(?:ing|y)$/, 'e'),
  ];
  return forms.some((form) => HYPE.has(form));
}

/** Set phrases that hold a "should", "not", "if" or number and mean none of it. They match lower case. */
export const IDIOMS = [
  'it (?:should|must|can|could|may|might) (?:also )?be (?:noted|said|mentioned|stressed|emphasi[sz]ed|pointed out|highlighted|remembered|understood|argued|observed|kept in mind)',
  "(?:please )?be (?:advised|aware|warned|assured)|it(?:'s| is| (?:may|might) be) (?:also )?(?:\\w+ly )?(?:worth \\w+ing(?: out)?|(?:important|crucial|essential|vital|critical|useful|helpful) to (?:note|remember|understand|mention|highlight|know|recogni[sz]e|point out|keep in mind))",
  '(?:we|i) (?:should|must|have to|need to) (?:also )?(?:note|mention|say|admit|stress|point out|emphasi[sz]e)|you (?:should|must|need to) (?:also )?(?:know|note|be aware|remember) that',
  'as you (?:can|may|might|could) (?:see|know|imagine|expect|have \\w+)|you (?:may|might) (?:be wonder|wonder|be ask|ask|be think|have notic)\\w*',
  "(?:(?:do|does|did|is|are|was|were|wo)(?:n't| not)|not) (?:just|only|merely|simply(?= an? ))|but not limited to|whether or not|if not more|more often than not",
  '(?:it )?goes without saying|needless to say|without (?:further ado|a doubt|question|(?:a|any) hitch|breaking a sweat|lifting a finger)|last but (?:\\w+ly |by no means )?(?:not )?least|not to mention|believe it or not',
  'make no mistake|look no further|no (?:doubt|worries|problem|wonder|secret|surprise|exceptions?|matter|muss|fuss|sweat|kidding|joke|strings attached|questions asked|ifs)|(?:fear|worry) not|never fear',
  "(?:can't|cannot) go wrong|(?:does not|doesn't) (?:stop|end) there|(?:do not|don't|never) (?:miss out|be (?:shy|afraid|fooled)|worry|panic|fret|forget|hesitate|sweat it|get (?:me|us) wrong)|(?:can't|cannot|can not) (?:be )?(?:\\w+ )?(?:stress|emphasi[sz]|overstat|wait)\\w*(?: this| it)?(?: enough)?",
  "(?:could not|couldn't) be \\w+(?: \\w+)?|never been \\w+|(?:like |than )(?:never|ever) before|nothing short of|second to none|in no time|no small \\w+|(?:before|until) you know it",
  "when it comes to|when all is said and done|after all(?=,)|if you will|if you ask me|once and for all|once again|at once|all at once|all in all|above all|best of all|first of all|first and foremost|at all|all (?:you|set|there is|about|it takes)|that's all",
  'before (?:we|i) (?:\\w+ )?(?:dive|begin|start|go|get|wrap|jump)\\w*|if you have (?:any )?(?:\\w+ )?questions|(?:feel free|be free) to|reach out|let (?:me|us) know(?: if)?|may have caused',
  'at the end of the day|in this day and age|from day one|day-to-day|one of the|on the (?:one|other) hand|one more thing|one-stop|a (?:million|thousand|hundred) times|101(?=[:.]|$)',
  'after (?:much|many|some|all|a (?:lot|good deal|great deal|long|bit)|lots|plenty|careful|extensive|considerable|countless|(?:weeks|months|years) of) [^,.;:\\d]{1,50}(?=,)|before (?:anything else|any of (?:that|this)|all else|long)|before you (?:begin|start|get started)(?=,)|sit back',
  "if (?:we|i)(?:'re|'m| are| am) (?:being )?honest|if there(?:'s| is) one thing|(?:if|when) you (?:stop and |really )?think about it|(?:generally|strictly|broadly|simply|practically) speaking|for the time being|so much as",
  'tl;dr|fyi|btw|psa|imo|asap|fun fact|keep in mind|bear in mind|it bears \\w+ing|rest assured|(?:go|goes|going|gone|went) ahead and|under the hood|out of the box|heads[ -]up|a word of (?:caution|warning)|pro tip|good news|bottom line|in (?:short|summary|conclusion|essence|other words|a nutshell|addition|general|practice|terms of|the interest of \\w+ \\w+)',
  "(?:to )?put (?:it )?simply|simply put|to be (?:\\w+ )?(?:clear|honest|fair)|plain and simple|full stop|as (?:previously |already )?(?:mentioned|noted|discussed|stated)(?: earlier)?|what's more|as well(?: as)?|as a result|due to the fact|kick (?:things )?off|up and running|(?:got|has|have) you covered",
];

const PATTER_OPENINGS = [
  "let's|let us|let me|here(?:'s| is| are| comes)|below (?:is|are|you)|that(?:'s| is) (?:it|all|where|why|the|right)",
  '(?:this|the following|the next) (?:\\w+ )?(?:guide|section|document|page|article|post|readme|tutorial|chapter)',
  "in this (?:guide|section|document|article|post|tutorial)|in today's|in (?:conclusion|summary|short)|as (?:the|you|we) (?:table|chart|figure|can see|all know)",
  '(?:many|some|most|people|you|one)(?: people| teams| folks| developers)? (?:might |may |often |would |could |tend to )?(?:assume|think|believe|expect|imagine|say|argue)|contrary to (?:popular|what)',
  'think of|imagine|picture|say (?:hello|goodbye)|meet|welcome|gone are|(?:stop|start) \\w+ing|forget(?! to)|no more|whether you|stay tuned|read on|i hope',
  "(?:this|that|it)(?: is not| isn't|'s not) (?:just|only|merely)|it(?:'s| is) (?:a common|no secret|easy to|tempting|time to|all about|that (?:simple|easy))",
  '(?:this|that|these|it) (?:\\w+ ){0,2}(?:reflects?|underscores?|showcases?|embodies|balances|strikes|ensures (?:an?|that (?:you|your|every))|makes it (?:easy|simple|ideal)|speaks?|signals? (?:an?|our)|marks an?|represents an?|demonstrates (?:our|the)|highlights (?:our|the \\w+ of))',
  "we(?:'re| are|'ve| have)? (?:\\w+ly |so |all )?(?:excited|thrilled|proud|delighted|pleased|happy|committed|hope|believe|know|get it|apologi\\w+|been there|heard?|listened|care|value|love|understand|strive|take [\\w ]+ seriously)",
  "the (?:\\w+ ){1,2}(?:speaks?|tells? the|(?:don't|do not) lie)|you(?:'re| are) (?:all set|good|done|ready|in luck|not alone)",
];
const PATTER = new RegExp(
  `^\\W*(?:(?:and|but|so|now|well|first|next|okay),? )?(?:${PATTER_OPENINGS.join('|')})\\b`,
  'i',
);

/** Whether it opens as talk about the text or the reader's mood does. */
export function soundsLikePatter(text: string): boolean {
  return PATTER.test(straightenQuotes(text));
}
