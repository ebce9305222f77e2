// The sheet as it is being filled in: what was typed, what is wrong with it, and what to send.
"use strict";

/** It holds only the fields that the player has touched, so the GM's changes to the others show through. */
class Draft {
  constructor() {
    this.typed = {};
  }

  /** The table's sheet as the form's fields. */
  static fieldsOf(numbers) {
    const [major, severe] = numbers.thresholds || ["", ""];
    const fields = {
      player: numbers.player,
      calling: numbers.calling,
      level: numbers.level,
      proficiency: numbers.proficiency || 0,
      evasion: numbers.evasion === null ? "" : String(numbers.evasion),
      major: String(major),
      severe: String(severe),
      hp: numbers.hp,
      stress: numbers.stress,
      armor: numbers.armor,
      experiences: Object.entries(numbers.experiences).map(([name, bonus]) => ({ name, bonus })),
      weapons: numbers.weapons.map(({ name, damage, trait, types = ["phy"] }) => ({
        name,
        damage,
        trait: trait || "",
        types: [...types].sort().join()
      }))
    };
    for (const trait of Rolling.TRAITS) fields[trait] = numbers.traits[trait] || 0;
    return fields;
  }

  fields(numbers) {
    return Object.assign(Draft.fieldsOf(numbers), this.typed);
  }

  /** A field that has been put back as it was is untouched again. */
  changed(numbers) {
    const kept = Draft.fieldsOf(numbers);
    for (const field of Object.keys(this.typed)) {
      if (JSON.stringify(this.typed[field]) === JSON.stringify(kept[field])) delete this.typed[field];
    }
    return Object.keys(this.typed);
  }

  /** Forget what the table has confirmed, and keep whatever was typed while it was on its way. */
  saved(sent) {
    for (const field of Object.keys(sent)) if (this.typed[field] === sent[field]) delete this.typed[field];
  }

  /** Returns {action}, or the first fault as {field, why}. */
  read(numbers) {
    const fields = this.fields(numbers),
      changed = this.changed(numbers),
      action = { do: "sheet" };
    const touched = (...names) => names.some(name => changed.includes(name));
    let fault = null;

    function need(holds, field, why) {
      if (!holds && !fault) fault = { field, why };
    }

    function name(text, field, label) {
      // A browser too old for \p would refuse the whole script. The table checks the other alphabets.
      need(/[a-z\u00aa-\uffff]/i.test(text), field, `${label} needs at least one letter.`);
      need([...text.trim()].length <= 60, field, `${label} can be at most 60 characters.`);
      return text.trim();
    }

    function number(field, label, least, most) {
      const text = fields[field].trim();
      need(
        !text || (/^\d+$/.test(text) && text >= least && text <= most),
        field,
        `${label} must be a whole number from ${least} to ${most}.`
      );
      return text ? Number(text) : null;
    }

    /** A row that was added and left blank is no row. */
    function rows(list, noun, read) {
      const names = [];
      return fields[list]
        .map((row, n) => {
          if (!row.name.trim() && !row.damage) return null;
          const own = name(row.name, `${list}-${n}-name`, `The name of ${noun} ${n + 1}`);
          need(!names.includes(own.toLowerCase()), `${list}-${n}-name`, `You have another ${noun} called ${own}.`);
          names.push(own.toLowerCase());
          return read(row, own, n);
        })
        .filter(Boolean);
    }

    if (touched("player")) action.player = fields.player.trim() && name(fields.player, "player", "The player's name");
    if (touched("calling")) action.calling = fields.calling.trim() && name(fields.calling, "calling", "The class");
    // Left out, these two would be set from the class, whatever the form shows.
    if (touched("calling", "evasion")) action.evasion = number("evasion", "Evasion", 0, 99);
    if (touched("calling", "hp")) action.hp = fields.hp;
    if (touched("major", "severe")) {
      const major = number("major", "The Major threshold", 1, 999),
        severe = number("severe", "The Severe threshold", 1, 999);
      need(major || !severe, "major", "Give the Major threshold too.");
      need(severe || !major, "severe", "Give the Severe threshold too.");
      need(major <= severe, "severe", "The Severe threshold cannot be lower than the Major one.");
      action.thresholds = major && [major, severe];
    }
    for (const field of ["level", "stress", "armor"]) if (touched(field)) action[field] = fields[field];
    if (touched("proficiency")) action.proficiency = fields.proficiency || null;
    for (const trait of Rolling.TRAITS)
      if (touched(trait)) action.traits = Object.assign({ [trait]: fields[trait] }, action.traits);
    if (touched("experiences")) {
      action.experiences = Object.assign(
        {},
        ...rows("experiences", "Experience", (row, own) => ({ [own]: row.bonus }))
      );
    }
    if (touched("weapons")) {
      action.weapons = rows("weapons", "weapon", (row, own, n) => {
        const damage = row.damage.toLowerCase().replace("−", "-").replace(/\s/g, "");
        need(
          /^1?d[1-9]\d{0,2}([+-]\d{1,3})?$/.test(damage),
          `weapons-${n}-damage`,
          `The damage of ${own} must be one die and any bonus, such as d8+2.`
        );
        return { name: own, damage, trait: row.trait || null, types: row.types.split(",") };
      });
    }
    return fault || { action };
  }
}
