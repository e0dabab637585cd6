// Review: what waits for a person, one item at a time, from the keyboard.
"use strict";

const ITEMS_A_PAGE = 100;
const reviewing = {
  address: null,
  position: 0,
  queue: null,
  items: [],
  list: null,
  detail: el("section.card.flush.detail"),
};

function queueList(queue, items) {
  const list = el("ul.queue", { "aria-label": queue.title });
  let lastGroup = null;
  items.forEach((item, position) => {
    if (queue.groupOf && queue.groupOf(item) !== lastGroup) {
      lastGroup = queue.groupOf(item);
      list.append(el("li.group", queue.groupName(item) || "No stated place"));
    }
    const [first, second, size] = queue.lines(item);
    const attributes = { onclick: () => showItem(position), "data-position": position };
    list.append(
      el(
        "li",
        el(
          "button",
          attributes,
          el("span", el("b", first), el("small", second)),
          size && el("small.num", size),
        ),
      ),
    );
  });
  return list;
}

function focusCurrentItem() {
  reviewing.list.querySelector("[aria-current]")?.focus({ preventScroll: true });
}

function showItem(wanted) {
  const { queue, items, list, detail } = reviewing;
  const position = Math.min(Math.max(wanted, 0), items.length - 1);
  const item = items[position];
  reviewing.position = position;
  for (const button of list.querySelectorAll("button")) {
    const isCurrent = Number(button.dataset.position) === position;
    button.ariaCurrent = isCurrent ? "true" : null;
    button.tabIndex = isCurrent ? 0 : -1; // the list is one stop for Tab, and the arrows move in it
    if (isCurrent) scrollWithin(list, button);
  }
  const moves = [
    keyButton("Back", "k", () => showItem(position - 1), "button.button.small"),
    keyButton("Skip", "j", () => showItem(position + 1), "button.button.small"),
  ];
  const parts = present([queue.detail(item)]);
  setChildren(
    detail,
    el("div.heading", el("h2", queue.question(item)), el("div.actions", moves)),
    el("div.actions.decide", queue.actions(item)),
    parts.filter((part) => part instanceof Node),
  );
  parts.filter((part) => part instanceof Function).forEach((placed) => placed());
  const isBusyElsewhere = $("#panel").open || $("#filters").contains(document.activeElement);
  if (!isBusyElsewhere) focusCurrentItem();
}

// Scrolls the list alone, so that the page stays where it is.
function scrollWithin(list, item) {
  const top = item.offsetTop - item.offsetHeight;
  const bottom = item.offsetTop + 2 * item.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, bottom), top);
}

function moveByArrow(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  showItem(reviewing.position + step);
}

PAGES.review = {
  title: "Review",
  hasFilters: () => hasToken() && (currentView().options.queue ?? "pairs") === "pairs",
  async draw(view) {
    if (!hasToken()) throw tokenProblem();
    const name = view.options.queue ?? "pairs";
    if (!Object.hasOwn(QUEUES, name)) throw new Problem(`There is no queue '${name}'.`);
    const offset = offsetOf(view, ITEMS_A_PAGE);
    const answers = {};
    await Promise.all(
      Object.entries(QUEUES).map(async ([each, { hasFilters }]) => {
        const parameters = { ...(hasFilters && view.filters), offset: each === name ? offset : 0 };
        answers[each] = await ask(`pages/review/${each}`, parameters);
      }),
    );

    const queue = QUEUES[name];
    const { total, items } = answers[name];
    const tabs = Object.entries(QUEUES).map(([each, { title }]) => [
      each,
      `${title} ${number(answers[each].total)}`,
    ]);
    const heading = pageHeading(
      "Review",
      null,
      switchOf("Queue", Object.fromEntries(tabs), name, (value) =>
        go({ queue: value, page: null }),
      ),
      keyButton("Undo", "u", undoLast),
    );
    const pages = total > ITEMS_A_PAGE || offset > 0 ? pager(offset, ITEMS_A_PAGE, total) : null;
    if (!items.length) return [heading, el("section.card.flush", emptyNote(queue.nothing), pages)];

    const list = queueList(queue, items);
    list.addEventListener("keydown", moveByArrow);
    function showFirst() {
      const address = queryOf({ ...view.filters, name, offset });
      const position = address === reviewing.address ? reviewing.position : 0;
      Object.assign(reviewing, { address, queue, items, list });
      showItem(position);
    }
    return [
      heading,
      el("div.review", el("section.card.flush", list, pages), reviewing.detail),
      showFirst,
    ];
  },
};
