// Pages are described with h() and brought up to date with patch(). Text only ever becomes text nodes.
// Every script that the TV loads is ES5, since a television's browser is never updated.
"use strict";

/** h("p.note.dim", {attributes}, children…). The attributes may be left out; a child that is false, null or "" is. */
function h(selector) {
  var parts = selector.split("."),
    rest = Array.prototype.slice.call(arguments, 1);
  var given = rest[0] && rest[0].constructor === Object && !rest[0].tag ? rest.shift() : {};
  var attributes = {},
    children = [];
  Object.keys(given).forEach(function (name) {
    attributes[name] = given[name];
  });
  attributes["class"] =
    parts
      .slice(1)
      .concat(given["class"] || [])
      .join(" ") || null;
  (function add(child) {
    if (Array.isArray(child)) child.forEach(add);
    else if (child || child === 0) children.push(child.tag ? child : String(child));
  })(rest);
  delete attributes.key;
  return { tag: parts[0], name: selector + " " + given.key, attributes: attributes, children: children };
}

/** Changes only what differs, so that focus, typing, scrolling and the button under a thumb all survive a new view. */
var patch = (function () {
  var SVG = "http://www.w3.org/2000/svg",
    XLINK = "http://www.w3.org/1999/xlink";

  function create(parent, child) {
    if (!child.tag) return document.createTextNode("");
    var drawn = child.tag === "svg" || parent.namespaceURI === SVG;
    return drawn ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
  }

  function set(node, name, value) {
    if (name.slice(0, 2) === "on") node[name] = value || null;
    else if (name === "xlink:href") node.setAttributeNS(XLINK, name, value);
    else if (typeof value === "boolean" && name.slice(0, 5) === "aria-") node.setAttribute(name, value);
    else if (value === false || value === null || value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }

  function update(node, child) {
    if (!child.tag) {
      if (node.data !== child) node.data = child;
      return;
    }
    var was = node.given || {},
      now = child.attributes;
    Object.keys(was)
      .concat(Object.keys(now))
      .forEach(function (name) {
        if (was[name] !== now[name]) set(node, name, now[name]);
      });
    node.given = now;
    fill(node, child.children);
    // After the children, since a select needs its options. Setting the same value would move the caret.
    if ("value" in now && node.value !== String(now.value)) node.value = now.value;
  }

  function fill(parent, children) {
    var counts = {},
      wanted = {},
      kept = {};
    var names = children.map(function (child) {
      var name = child.name || "#text";
      counts[name] = (counts[name] || 0) + 1;
      name += " " + counts[name];
      wanted[name] = true;
      return name;
    });
    Array.prototype.slice.call(parent.childNodes).forEach(function (node) {
      if (wanted[node.knownAs]) kept[node.knownAs] = node;
      else parent.removeChild(node);
    });
    children.forEach(function (child, place) {
      var node = kept[names[place]] || create(parent, child),
        there = parent.childNodes[place];
      node.knownAs = names[place];
      update(node, child);
      if (node !== there) parent.insertBefore(node, there || null);
    });
  }

  return function (parent, children) {
    fill(parent, h("div", children).children);
  };
})();
