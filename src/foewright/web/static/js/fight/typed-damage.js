// What deals damage that is typed in. Exactly what these controls show is sent.

import { $, fill } from "../dom.js";
import { Form } from "../form/form.js";
import { commitTyping } from "../form/typing.js";

export class TypedDamage {
  /** @param {{fields: any[], sources: any[], shared: any[]}} qualities The form that describes a weapon. */
  constructor(qualities) {
    // A spell has no material or size, and no type unless one is chosen.
    const type = qualities.fields.filter(({ name }) => name.endsWith("type"));
    const untyped = type.map((field) => ({ ...field, default: null }));
    this.forms = {
      weapon: new Form($("#weapon-qualities"), qualities),
      spell: new Form($("#spell-qualities"), { ...qualities, fields: untyped }),
    };
    $("#source").addEventListener("change", () => this.#showForm());
  }

  /** Start afresh, for another combatant or after a change to this one. */
  reset(who) {
    fill(
      $("#source"),
      who.weapon && new Option(`Its ${who.weapon}`, "own"),
      new Option(who.weapon ? "Another weapon" : "A weapon", "weapon"),
      new Option("A spell", "spell"),
    );
    for (const form of Object.values(this.forms)) form.values = {};
    for (const id of ["#direct", "#area", "#critical"]) $(id).checked = false;
    this.#showForm();
  }

  /** The keys of the `damage` action, but for its amount and its targets. */
  values(who) {
    commitTyping();
    const source = $("#source").value;
    return {
      by: source === "own" ? who.name : undefined,
      spell: source === "spell",
      using: this.forms[source]?.values,
      direct: $("#direct").checked,
      area: $("#area").checked,
      critical: $("#critical").checked,
    };
  }

  #showForm() {
    for (const [source, form] of Object.entries(this.forms))
      form.element.hidden = source !== $("#source").value || form.fields.length === 0;
  }
}
