// The screen as real elements, for a screen reader. cart/mirror says what they are.
// All text goes in as text, never as markup, since some of it comes from files and links.
const READER_KEY = "quartet-screen-reader";
const GRID_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const byId = (id) => document.getElementById(id);
const [readerSwitch, mirror, grid] = ["reader", "mirror", "grid"].map(byId);
let tellSwitched = () => {};
let act = () => {};
let shown = {}; // Which screen is mirrored, and where the game's own focus was.
let followed = ""; // Where the game's focus goes because the player's went there.
let reading = [0, 0]; // The column and row of the cell that had the focus last.

const isReading = () => readerSwitch.getAttribute("aria-pressed") === "true";
const cellAt = (x, y) => grid.children[y]?.children[x];

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function setState(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

// Gives `parent` a child for each item. Children are kept where they can be, and so is their focus.
function fill(parent, items, make, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, place) => update(parent.children[place] ?? parent.appendChild(make(place)), item, place));
}

const element = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

function withRole(role, properties) {
  const made = element("div", properties);
  made.setAttribute("role", role);
  return made;
}

function showButtons(buttons) {
  const make = (place) =>
    element("button", {
      onclick: () => act("press", place, 0),
      onfocus() {
        followed = `button ${place}`;
        act("focus", place, 0);
      },
    });
  fill(byId("buttons"), buttons, make, (button, [name, isEnabled, isChosen]) => {
    setText(button, name);
    setState(button, "aria-disabled", isEnabled ? null : true);
    setState(button, "aria-pressed", isChosen);
  });
}

function showBoard(board) {
  const [name, rows, controls, keys] = board ?? ["", [], [], ""];
  setText(byId("keys"), keys);
  byId("board").hidden = !board;
  setState(grid, "aria-label", name);
  const makeCell = (x, y) =>
    withRole("gridcell", {
      tabIndex: -1,
      onclick: () => act("pick", x, y),
      onfocus() {
        [reading, followed] = [[x, y], `cell ${x} ${y}`];
        act("aim", x, y);
      },
    });
  fill(grid, rows, () => withRole("row"), (row, cells, y) => fill(row, cells, (x) => makeCell(x, y), setText));
  const makeControl = (place) =>
    element("button", { onclick: () => (place ? act("swipe", place - 1, 0) : act("survey", ...reading)) });
  fill(byId("controls"), controls, makeControl, setText);
}

function focusOn(focus) {
  const [kind, ...numbers] = focus.split(" ");
  const target = { button: byId("buttons").children[numbers[0]], cell: cellAt(...numbers), board: grid }[kind];
  (target ?? byId("title")).focus();
}

function switchReader(isOn) {
  readerSwitch.setAttribute("aria-pressed", isOn);
  document.body.classList.toggle("reading", isOn);
  mirror.hidden = true; // Until there is a screen to show.
  shown = {};
  tellSwitched(isOn);
}

// Whether the browser, and not the game, is to have an event. input.js asks.
function isForMirror(event) {
  const { target, key } = event;
  const isOwnControl = target === readerSwitch || target.id === "start";
  if (!event.type.startsWith("key")) return isOwnControl || isReading();
  if (key === "Tab") return isOwnControl || isReading() || splash.isConnected;
  if ((key === "Enter" || key === " ") && target.tagName === "BUTTON") return isOwnControl || isReading();
  if (isReading()) return grid.contains(target) && readKey(event);
  readerSwitch.blur(); // Or a later Enter, meant for the game, would press it.
  return false;
}

// The grid's own keys. Plain arrows are the game's, so Shift and an arrow reads cell by cell.
function readKey(event) {
  const { type, key, shiftKey, ctrlKey, metaKey, target, repeat } = event;
  const step = shiftKey && GRID_STEPS[key];
  const isPick = (key === "Enter" || key === " ") && target !== grid;
  const isSurvey = key.toLowerCase() === "i" && !ctrlKey && !metaKey;
  if (type === "keydown" && step) {
    const [x, y] = target === grid ? reading : [reading[0] + step[0], reading[1] + step[1]];
    cellAt(x, y)?.focus();
  } else if (type === "keydown" && !repeat && (isPick || isSurvey)) {
    act(isPick ? "pick" : "survey", ...reading);
  }
  if (step || isPick || isSurvey) event.preventDefault();
  return event.defaultPrevented;
}

page.mirror = {
  connect(switched, acted) {
    [tellSwitched, act] = [switched, acted];
    if (isReading()) switched(true);
  },
  show(json) {
    const [screen, language, title, words, buttons, board, focus] = JSON.parse(json);
    if (screen !== shown.screen) {
      byId("buttons").replaceChildren(); // So that the one with the focus is announced afresh.
      reading = [0, 0];
    }
    mirror.hidden = false;
    // The runtime forbids zooming, which a player with little sight needs for these words.
    setState(document.querySelector("meta[name=viewport]"), "content", "width=device-width, initial-scale=1");
    document.documentElement.lang = language;
    setText(readerSwitch, (quartetLanguages[language.replace("-", "_")] ?? quartetWords).reader);
    setText(byId("title"), title);
    fill(byId("words"), words, () => element("p"), setText);
    showBoard(board);
    showButtons(buttons);
    // The player's own Tab is left alone, unless the game has moved its focus or theirs is lost.
    const active = document.activeElement;
    const isLost = active === document.body || active.closest("[hidden]");
    if (isLost || screen !== shown.screen || (focus !== shown.focus && focus !== followed)) focusOn(focus);
    shown = { screen, focus };
  },
  say(words) {
    byId("speech").replaceChildren(element("p", { textContent: words }));
  },
};

readerSwitch.textContent = quartetWords.reader;
readerSwitch.onclick = () => {
  switchReader(!isReading());
  try {
    localStorage.setItem(READER_KEY, isReading() ? "on" : "off");
  } catch {
    // It then lasts for this visit.
  }
};
try {
  if (localStorage.getItem(READER_KEY) === "on") switchReader(true);
} catch {
  // Then it was never remembered.
}
