/** It reads only attributes that the page was written with, and puts no user's text into markup. */
export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const { key, out } = byId('decisions').dataset;
const cards = [...document.querySelectorAll('article')];
const cardOf = new Map(cards.map((card) => [card.dataset.id, card]));
const marks = [...document.querySelectorAll('mark')];
const idsOf = (mark) => mark.dataset.ids.split(' ');
const LABELS = { open: '', accepted: 'Accepted', dismissed: 'Dismissed', applied: 'Accepted and written',
  mended: 'Mended by a rewrite that you accepted' };
const undoable = [];
// A browser may refuse or lose the storage of a local file. The tab's own state still outlives a reload.
let choices = history.state?.[key] ?? {};
let current;
let isKept = true;

try {
  choices = { ...choices, ...JSON.parse(localStorage.getItem('prosevet:' + key)) };
} catch {
  isKept = false;
}

const choiceOf = ({ dataset }) => (dataset.saved === 'applied' ? 'applied' : (choices[dataset.id] ?? dataset.saved));

function command() {
  const words = (test) => cards.filter(test).map((card) => card.dataset.word).join(' ');
  const accepted = words((card) => choiceOf(card) === 'accepted');
  const steps = [
    ['accept --undo', words((card) => card.dataset.saved === 'accepted' && choiceOf(card) === 'open')],
    ['dismiss', words((card) => choiceOf(card) === 'dismissed')],
    ['accept', accepted],
  ].filter(([, ids]) => ids).map((step) => step.join(' '));
  if (accepted) steps.push('apply');
  return steps.map((step) => 'prosevet judgement ' + step + ' --out ' + out).join(' && ');
}

function show() {
  const taken = cards.filter((card) => ['accepted', 'applied'].includes(choiceOf(card)));
  const mended = new Set(taken.flatMap((card) => card.dataset.mends.split(' ')));
  for (const card of cards) {
    const choice = choiceOf(card);
    card.dataset.state = choice === 'open' && mended.has(card.dataset.id) ? 'mended' : choice;
    card.querySelector('.state').textContent = LABELS[card.dataset.state];
    for (const button of card.querySelectorAll('button')) {
      button.setAttribute('aria-pressed', button.dataset.choice === choice);
      button.hidden = card.dataset.state === 'mended';
    }
  }
  for (const mark of marks) mark.dataset.state = cardOf.get(idsOf(mark)[0]).dataset.state;
  const open = cards.filter((card) => card.dataset.state === 'open').length;
  byId('progress').textContent = (cards.length - open) + ' of ' + cards.length + ' decided' +
    (isKept ? '' : '. This browser will not keep your decisions if you close the tab.');
  byId('command').value = command();
  byId('copy').disabled = byId('command').value === '';
  byId('copy').textContent = 'Copy command';
}

function select(card, scroll = true) {
  if (!card) return;
  current = card;
  for (const other of cards) other.classList.toggle('current', other === card);
  for (const mark of marks) mark.classList.toggle('current', idsOf(mark).includes(card.dataset.id));
  if (scroll) {
    card.focus({ preventScroll: true });
    card.scrollIntoView({ block: 'nearest' });
  }
  const pane = card.closest('section').querySelector('.source');
  const mark = pane.querySelector('mark.current:not(.against)') ?? pane.querySelector('mark.current');
  if (mark) pane.scrollTop = mark.offsetTop - pane.clientHeight / 3;
}

function choose(card, choice) {
  choices[card.dataset.id] = choice;
  history.replaceState({ [key]: choices }, '');
  try {
    localStorage.setItem('prosevet:' + key, JSON.stringify(choices));
  } catch {
    isKept = false;
  }
  show();
}

function decide(choice) {
  if (!current?.querySelector('button[data-choice=' + choice + ']:not([hidden])')) return;
  undoable.push([current, choiceOf(current)]);
  choose(current, choice);
  const at = cards.indexOf(current);
  select([...cards.slice(at), ...cards.slice(0, at)].find((card) => card.dataset.state === 'open'));
}

function undo() {
  const [card, choice] = undoable.pop() ?? [current, 'open'];
  if (!card) return;
  choose(card, choice);
  select(card);
}

async function copy() {
  if (byId('copy').disabled) return;
  byId('command').select();
  try {
    await navigator.clipboard.writeText(byId('command').value);
    byId('copy').textContent = 'Copied';
  } catch {
    byId('copy').textContent = 'Now press Ctrl+C';
  }
}

const step = (by) => select(cards[current ? cards.indexOf(current) + by : 0]);
const KEYS = { j: () => step(1), k: () => step(-1), a: () => decide('accepted'), d: () => decide('dismissed'), u: undo, c: copy };

document.addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  // The first key only shows which confirm the next one will decide.
  if (!current && event.key !== 'c') select(cards.find((card) => card.dataset.state === 'open') ?? cards[0]);
  else KEYS[event.key]();
});
document.addEventListener('click', ({ target }) => {
  const [card, mark, choice] = [target.closest('article'), target.closest('mark'), target.dataset.choice];
  if (target.id === 'copy') copy();
  if (mark) select(cardOf.get(idsOf(mark)[0]));
  if (card && choice) {
    undoable.push([card, choiceOf(card)]);
    choose(card, choiceOf(card) === choice ? 'open' : choice);
  }
  if (card) select(card, false);
});
// Not on a press of the mouse, which would move the button from under it.
document.addEventListener('keyup', (event) => {
  if (event.key === 'Tab') select(event.target.closest('article'), false);
});
show();
`;
