// The six traits, in the order of the sheet.

export const TRAITS = ["agility", "strength", "finesse", "instinct", "presence", "knowledge"];
