// Small turns of phrase.
"use strict";

var Words = {
  titled: function (id) {
    return id.split("-").map(Words.capital).join(" ");
  },
  capital: function (text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
  },
  signed: function (number) {
    return number < 0 ? "−" + -number : "+" + number;
  },
  counted: function (number, noun) {
    return number + " " + noun + (number === 1 ? "" : "s");
  },
  listed: function (items, last) {
    return items.length < 2 ? items.join("") : items.slice(0, -1).join(", ") + " " + last + " " + items.slice(-1);
  },
  /** From 1 to `last`. */
  upTo: function (last) {
    var numbers = [];
    while (numbers.length < last) numbers.push(numbers.length + 1);
    return numbers;
  }
};
