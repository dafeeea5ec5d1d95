// The chat page. Only `reply.html`, which the server has made safe, is ever read as markup.

const { bank } = document.body.dataset;
const words = JSON.parse(document.body.dataset.words);
const log = document.querySelector("#log");
const form = document.querySelector("form");
const box = form.querySelector("textarea");

const KEPT_TURNS = 50;
const PATIENCE_MS = 20000;

// The tab remembers the chat, so that it carries on as the visitor moves around a site.
const storageKey = `qabot-1:${bank}`;
const chat = recall() ?? { session: null, turns: [] };

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey));
  } catch {
    return null; // Browsers may deny storage to a page inside another site.
  }
}

function remember() {
  chat.turns = chat.turns.slice(-KEPT_TURNS);
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(chat));
  } catch {
    // The chat then lasts as long as the page.
  }
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function post(path, body) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ bank, ...body }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw response;
  return response;
}

function showQuestion(text) {
  const bubble = element("div", { className: "bubble", dir: "auto" }, text);
  const question = element("div", { className: "turn visitor" }, bubble);
  const answer = element("div", { className: "turn bot" });
  log.append(question, answer);
  return answer;
}

function showReply(place, turn) {
  const { reply } = turn;
  const bubble = element("div", { className: "bubble", dir: "auto", lang: reply.language });
  bubble.innerHTML = reply.html;
  if (reply.image) bubble.append(element("img", { src: reply.image, alt: words.image }));
  for (const { title, url } of reply.links) {
    const link = element("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, title);
    bubble.append(element("p", {}, link));
  }
  place.replaceChildren(bubble);
  if (reply.options.length) {
    const options = reply.options.map(({ id, title }) => button(title, () => send(title, id)));
    place.append(element("div", { className: "options", lang: reply.language }, ...options));
  }
  if (reply.kind === "answer" && reply.reply_id) place.append(thumbs(turn));
}

function button(label, act) {
  const onclick = (event) => {
    act();
    // A keyboard goes back to the box. On a phone, that would cover the reply with keys.
    if (event.detail === 0) box.focus();
  };
  return element("button", { type: "button", onclick }, label);
}

function thumbs(turn) {
  const row = document.querySelector("#rating").content.firstElementChild.cloneNode(true);
  const [note, buttons] = [row.querySelector("span"), row.querySelectorAll("button")];
  const mark = () => {
    for (const thumb of buttons) thumb.setAttribute("aria-pressed", thumb.value === turn.rating);
  };
  for (const thumb of buttons) {
    thumb.onclick = async () => {
      try {
        await post("chat/feedback", { reply_id: turn.reply.reply_id, rating: thumb.value });
        turn.rating = thumb.value;
        note.textContent = words.thanks;
        mark();
        remember();
      } catch {
        note.textContent = words.failed;
      }
    };
  }
  mark();
  return row;
}

// One question at a time, since each is understood in the light of the last.
let queue = Promise.resolve();

function send(text, pick = null, place = showQuestion(text)) {
  place.replaceChildren(element("div", { className: "bubble waiting", ariaHidden: "true" }, "…"));
  reveal(place);
  queue = queue.then(async () => {
    try {
      const response = await post("chat/ask", { text, pick, session: chat.session });
      const turn = { text, reply: await response.json() };
      chat.session = turn.reply.session;
      chat.turns.push(turn);
      remember();
      showReply(place, turn);
      if (turn.reply.handoff) tellSite("handoff");
    } catch (failure) {
      const cause = failure.status === 429 ? words.slow_down : words.failed;
      const retry = button(words.retry, () => send(text, pick, place));
      place.replaceChildren(
        element("div", { className: "bubble failed" }, cause),
        element("div", { className: "options" }, retry),
      );
    }
    reveal(place);
  });
}

// The question goes as high as it can, so that a long answer is read from its start.
function reveal(place) {
  const scroll = () => (log.scrollTop = place.previousElementSibling.offsetTop - 12);
  scroll();
  for (const image of place.querySelectorAll("img")) image.onload = scroll;
}

function tellSite(event) {
  if (parent !== window) parent.postMessage({ qabot: event }, "*");
}

// Safari ends composition just before the keydown that confirms it, and marks that key 229.
const isComposing = (event) => event.isComposing || event.keyCode === 229;

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
  event.preventDefault();
  form.requestSubmit();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = box.value.trim();
  box.value = "";
  if (text) send(text);
  box.focus();
});

if (new URLSearchParams(location.search).has("widget")) {
  const close = document.querySelector("#close");
  close.hidden = false;
  close.onclick = () => tellSite("close");
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !isComposing(event)) tellSite("close");
  });
}

for (const turn of chat.turns) showReply(showQuestion(turn.text), turn);
log.scrollTop = log.scrollHeight;

if (matchMedia("(pointer: fine)").matches) {
  addEventListener("message", (event) => event.data?.qabot === "open" && box.focus());
  if (parent === window || document.hasFocus()) box.focus();
}
