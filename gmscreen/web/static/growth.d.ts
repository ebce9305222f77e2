// As in games/daggerheart/players/growth.py. The book's entries leave out whatever has its usual value.

interface BookAbility {
  name: string;
  text?: string;
  bonus?: Record<string, number>;
  experience?: number;
  allows?: string[];
}

interface BookEntry extends BookAbility {
  features?: BookAbility[];
}

interface BookCard extends BookEntry {
  domain: string;
  level?: number;
  type?: string;
  recall?: number;
  permanent?: boolean;
  choices?: Record<string, Record<string, number>>;
  choose?: number;
}

interface BookWeapon extends BookEntry {
  slot?: string;
  trait: string;
  range?: string;
  damage: string;
  types?: string[];
  magic?: boolean;
  hands?: number;
}

interface BookClass extends BookEntry {
  domains: string[];
  evasion: number;
  hp: number;
  hope_feature?: BookAbility;
  items?: string[];
  traits?: Record<string, number>;
}

interface BookSubclass extends BookEntry {
  class: string;
  spellcast?: string;
  specialization?: BookAbility[];
  mastery?: BookAbility[];
}

interface Book {
  classes: Record<string, BookClass>;
  subclasses: Record<string, BookSubclass>;
  ancestries: Record<string, BookEntry>;
  communities: Record<string, BookEntry>;
  cards: Record<string, BookCard>;
  weapons: Record<string, BookWeapon>;
  armors: Record<string, BookEntry & { major: number; severe: number; score: number }>;
  potions: Record<string, BookEntry>;
  spread: number[];
  kit: string[];
  starting_cards: number;
}

interface Growth {
  numbers: Numbers;
  ids: Record<string, string>;
  held: string[];
  vault: string[];
  items: string[];
  due: Due;
  boxes: { what: string; words: string; left: number; takes: number }[];
  traits: string[];
  subclasses: Record<string, number>;
  second_classes: Record<string, string[]>;
  extra_cards: string[];
  cards: string[];
}
