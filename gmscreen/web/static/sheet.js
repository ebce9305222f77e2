// The player's sheet as a form, and the way to leave the seat.
"use strict";

const Sheet = (() => {
  const SAVE = "Save the sheet",
    LEAVE = "Leave this seat";
  const MOST_ROWS = 20,
    MOST_SLOTS = 12,
    ANOTHER = " ";
  const TYPES = [
    ["phy", "Physical"],
    ["mag", "Magic"],
    ["mag,phy", "Both"]
  ];
  /** By PC, so that a seat that is freed by mistake loses nothing. */
  const drafts = new Map();
  let fault = null,
    leaving = false,
    homebrew = false;

  function draftOf(me) {
    if (!drafts.has(me.id)) drafts.set(me.id, new Draft());
    return drafts.get(me.id);
  }

  function field(id, label, control) {
    return h("div.field", { key: id }, h("label.label", { for: id }, label), control);
  }

  function text(id, label, value, set, more) {
    const wrong = Boolean(fault) && fault.field === id;
    const oninput = Seat.change(event => {
      if (wrong) fault = Seat.notice = null;
      set(event.target.value);
    });
    return field(
      id,
      label,
      h("input", Object.assign({ id, value, oninput, autocomplete: "off", "aria-invalid": wrong }, more))
    );
  }

  function select(id, label, options, value, set) {
    return field(
      id,
      label,
      h(
        "select",
        { id, value, onchange: Seat.change(event => set(event.target.value)) },
        options.map(([own, words]) => h("option", { value: own }, words))
      )
    );
  }

  function calling(me, fields, typed) {
    const known = Object.keys(me.classes),
      own = homebrew || !["", ...known].includes(fields.calling);
    const choose = id => {
      homebrew = id === ANOTHER;
      typed.calling = id.trim();
      if (known.includes(id)) Object.assign(typed, { evasion: String(me.classes[id][0]), hp: me.classes[id][1] });
    };
    const options = [["", "None yet"], ...known.map(id => [id, Words.titled(id)]), [ANOTHER, "Another…"]];
    return [
      select("class", "Class", options, own ? ANOTHER : fields.calling, choose),
      own &&
        text("calling", "Name of the class", fields.calling, value => {
          homebrew = true;
          typed.calling = value;
        }),
      known.includes(typed.calling) &&
        h(
          "p.hint",
          `The class starts with Evasion ${me.classes[typed.calling][0]} and ${me.classes[typed.calling][1]} HP, as filled in below.`
        )
    ];
  }

  /** A list that can grow. An edit makes a new list, so that Draft can tell it from one that was sent. */
  function rows(list, noun, blank, fields, typed, draw) {
    const all = fields[list],
      now = () => typed[list] || all;
    const add = () => {
      typed[list] = [...now(), blank];
      Seat.draw();
      document.getElementById(`${list}-${all.length}-name`).focus();
    };
    return [
      all.map((row, n) => {
        const set = key => value => {
          typed[list] = now().map((each, m) => (m === n ? Object.assign({}, each, { [key]: value }) : each));
        };
        const remove = Seat.change(() => {
          fault = null;
          typed[list] = now().filter((_, m) => m !== n);
        });
        return h(
          "div.item",
          { role: "group", "aria-label": `${noun} ${n + 1}` },
          h(
            "div.named",
            text(`${list}-${n}-name`, noun, row.name, set("name")),
            Controls.round("close", `Remove ${row.name || noun}`, remove)
          ),
          draw(row, set, `${list}-${n}`)
        );
      }),
      all.length < MOST_ROWS &&
        h("button.action.quiet", { onclick: add }, noun === "Weapon" ? "Add a weapon" : "Add an Experience")
    ];
  }

  function weapon(row, set, id) {
    return [
      h(
        "div.fields",
        text(`${id}-damage`, "Damage", row.damage, set("damage"), {
          placeholder: "d8+2",
          autocapitalize: "none",
          spellcheck: "false"
        }),
        select(
          `${id}-trait`,
          "Trait",
          [["", "None"], ...Rolling.TRAITS.map(trait => [trait, Words.titled(trait)])],
          row.trait,
          set("trait")
        )
      ),
      Controls.choices("Type of damage", TYPES, row.types, set("types"))
    ];
  }

  function seat(me) {
    const leave = () =>
      Seat.ask(LEAVE, { say: "leave" }, () => {
        leaving = false;
      });
    return Table.panel(
      "leaving",
      "Your seat",
      leaving
        ? [
            h("p.hint", `Any phone with the link can then take ${me.hero.name}. What is saved on the sheet stays.`),
            h(
              "div.pair",
              Controls.plain("Stay", () => {
                leaving = false;
              }),
              Controls.send(LEAVE, "Leave", leave)
            )
          ]
        : Controls.plain(LEAVE, () => {
            leaving = true;
          })
    );
  }

  function draw({ me }) {
    const draft = draftOf(me),
      { typed } = draft,
      fields = draft.fields(me.numbers),
      changed = draft.changed(me.numbers);
    const set = id => value => {
      typed[id] = value;
    };
    const step = (id, label, least, most, words) => Controls.stepper(label, fields[id], least, most, set(id), words);
    const number = (id, label) =>
      text(id, label, fields[id], set(id), { inputmode: "numeric", class: !changed.includes(id) && "kept" });
    return [
      Table.panel("form", "Who you are", [
        text("player", "Player's name", fields.player, set("player")),
        calling(me, fields, typed),
        step("level", "Level", 1, 10),
        step("proficiency", "Proficiency", 0, 6, value => value || "–")
      ]),
      Table.panel("form", "Defenses and slots", [
        h("div.fields", number("evasion", "Evasion"), number("major", "Major"), number("severe", "Severe")),
        step("hp", "HP slots", 1, MOST_SLOTS),
        step("stress", "Stress slots", 1, MOST_SLOTS),
        step("armor", "Armor Slots", 0, MOST_SLOTS)
      ]),
      Table.panel(
        "form",
        "Traits",
        Rolling.TRAITS.map(trait => step(trait, Words.titled(trait), -9, 20, Words.signed))
      ),
      Table.panel(
        "form",
        "Experiences",
        rows("experiences", "Experience", { name: "", bonus: 2 }, fields, typed, (row, setRow) =>
          Controls.stepper("Bonus", row.bonus, 1, 20, setRow("bonus"), Words.signed)
        )
      ),
      Table.panel(
        "form",
        "Weapons",
        rows("weapons", "Weapon", { name: "", damage: "", trait: "", types: "phy" }, fields, typed, weapon)
      ),
      seat(me)
    ];
  }

  function save(me) {
    const draft = draftOf(me),
      read = draft.read(me.numbers),
      sent = Object.assign({}, draft.typed);
    fault = read.action ? null : read;
    if (fault) {
      Seat.tell(fault.why);
      Seat.draw();
      const wrong = document.getElementById(fault.field);
      wrong.focus();
      wrong.scrollIntoView({ block: "center" });
      return;
    }
    Seat.act(me, SAVE, read.action, () => {
      draft.saved(sent);
      homebrew = false;
      Seat.tell("Your sheet is saved.", true);
    });
  }

  const unsaved = me => draftOf(me).changed(me.numbers).length > 0;

  function saveBar({ me }) {
    const discard = () => {
      drafts.delete(me.id);
      fault = Seat.notice = null;
      homebrew = false;
    };
    return (
      unsaved(me) &&
      h(
        "div.pair.saving",
        Controls.plain("Discard", discard),
        Controls.send(SAVE, SAVE, () => save(me))
      )
    );
  }

  return { LEAVE, draw, saveBar, unsaved };
})();
