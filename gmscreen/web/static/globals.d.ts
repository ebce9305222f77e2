// What the modules use of the server's view, and of the plain scripts that the page loads before them.

/** As `Numbers` in games/daggerheart/players/own.py. */
interface Numbers {
  player: string;
  calling: string;
  level: number;
  evasion: number | null;
  thresholds: [number, number] | null;
  hp: number;
  stress: number;
  armor: number;
  proficiency: number | null;
  traits: Record<string, number>;
  own_traits: Record<string, number>;
  experiences: Record<string, number>;
  weapons: { name: string; damage: string; trait?: string; types?: string[] }[];
  entered: string[];
  worked_out: Record<string, number | number[]>;
  built: boolean;
  blank: boolean;
  may_build: boolean;
  due: Due[];
}

interface Due {
  level: number;
  experiences?: number;
  advancements?: number;
  cards?: number;
}

interface Me {
  id: string;
  hero: { name: string };
  numbers: Numbers;
  own_dice: boolean;
  ids: Record<string, string>;
  classes: Record<string, [number, number]>;
}

interface Track {
  filled: number;
  slots: number;
}

/** As `Public` in games/daggerheart/players/public.py. */
interface Public {
  fear: Track;
}

/** The view of a phone that has a seat. */
interface Seated {
  me: Me;
  table: Public;
}

interface Drawn {
  tag: string;
}

declare function h(selector: string, ...attributesAndChildren: unknown[]): Drawn;

declare const Words: {
  titled(id: string): string;
  capital(text: string): string;
  signed(number: number): string;
  counted(number: number, noun: string): string;
  upTo(last: number): number[];
  listed(items: string[], last: string): string;
};

declare const Signs: {
  sign(name: string, more?: string): Drawn;
  pips(kind: string, name: string, track: Track): Drawn;
};

declare const Table: Record<"reckoning" | "lastRoll" | "countdowns" | "adversaries" | "year" | "party", (table: Public) => unknown> & {
  framed(table: Public): boolean;
  clause(lead: string, text: unknown, more?: string): unknown;
  panel(name: string, heading: string, body: unknown, aside?: string): Drawn;
};

declare const Self: { draw(view: Seated, toSheet: () => void): unknown };
declare const Charms: { draw(view: Seated): unknown };
declare const Story: { draw(view: Seated): unknown; opened(): void };

declare const Seat: {
  notice: { text: string; good?: boolean } | null;
  live: boolean;
  sending: string[];
  line: { send(message: object, answered: (answer: any) => void): void };
  draw(): void;
  change(step: (event: Event) => void): (event: Event) => void;
  tell(text: string, good?: boolean): void;
  ask(name: string, message: object, done?: () => void): void;
  act(me: Me, name: string, commands: object, done?: () => void): void;
};

declare const Controls: {
  send(name: string, words: unknown, onclick: (event: Event) => void, more?: { quiet?: boolean; disabled?: boolean }): Drawn;
  labelled(label: string, ...body: unknown[]): Drawn;
  drawer(parts: object): Drawn;
  plain(words: string, step: () => void): Drawn;
  round(sign: string, label: string, onclick: (event: Event) => void): Drawn;
  choices(label: string, options: string[][], chosen: unknown, choose: (value: string) => void, look?: string): Drawn;
  stepper(
    label: string,
    value: string | number,
    least: number,
    most: number,
    set: (value: number) => void,
    words?: (value: number) => unknown
  ): Drawn;
};
