// <script src="https://YOUR-SERVER/widget.js" data-bank="NAME" defer></script>
// The chat runs in a frame and the button in a shadow root, so neither touches the site's styles.

(() => {
  const script = document.currentScript;
  const lang = script.dataset.lang || document.documentElement.lang || navigator.language;
  const label = script.dataset.label || (/^zh/i.test(lang) ? "在线帮助" : "Help");
  const address = new URL("chat", script.src);
  address.search = new URLSearchParams({ widget: 1, bank: script.dataset.bank ?? "", lang });

  const style = new CSSStyleSheet();
  style.replaceSync(`
    :host { all: initial; }
    button, iframe {
      position: fixed; right: 20px; z-index: 2147483000; border: 0;
      box-shadow: 0 6px 28px rgb(0 0 0 / 25%);
    }
    button {
      bottom: 20px; height: 48px; padding: 0 24px; border-radius: 24px; cursor: pointer;
      background: #1f5fd1; color: white; font: 600 16px system-ui, sans-serif;
    }
    button:focus-visible { outline: 3px solid #1f5fd1; outline-offset: 2px; }
    iframe {
      bottom: 80px; width: 380px; height: min(600px, 100dvh - 100px); border-radius: 16px;
      background: Canvas;
    }
    @media (max-width: 480px), (max-height: 480px) {
      iframe { inset: 0; width: 100%; height: 100%; border-radius: 0; }
    }
  `);

  const button = Object.assign(document.createElement("button"), { textContent: label });
  const frame = Object.assign(document.createElement("iframe"), { title: label });

  function enter() {
    if (frame.hidden) return;
    frame.focus();
    frame.contentWindow.postMessage({ qabot: "open" }, "*");
  }

  function show(open) {
    frame.hidden = !open;
    button.setAttribute("aria-expanded", open);
    if (open && frame.src) enter();
    else if (open) frame.src = address; // Nothing is fetched until a visitor wants the chat.
  }

  frame.addEventListener("load", enter);
  button.addEventListener("click", () => show(frame.hidden));
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== address.origin) return;
    if (data?.qabot === "handoff") dispatchEvent(new Event("qabot:handoff"));
    if (data?.qabot === "close") {
      show(false);
      button.focus();
    }
  });

  function mount() {
    const host = document.createElement("div");
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [style];
    root.append(button, frame);
    show(false);
    document.body.append(host);
  }

  if (document.body) mount();
  else addEventListener("DOMContentLoaded", mount);
})();
