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
  hero: Hero;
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
  listed(items: string[], last: string): string;
  counted(number: number, noun: string): string;
  upTo(last: number): number[];
};

declare const Signs: {
  sign(name: string, more?: string): Drawn;
  pips(kind: string, name: string, track: Track): Drawn;
  seal(type: string, words?: string): Drawn;
};

declare const Table: Record<"reckoning" | "lastRoll" | "countdowns" | "adversaries" | "year" | "party", (table: Public) => unknown> & {
  framed(table: Public): boolean;
  panel(name: string, heading: string, body: unknown, aside?: string): Drawn;
  TRACKS: [keyof Counts, string][];
  list(name: string, heading: string, entries: unknown[]): Drawn | false;
  boxes(track: object): Drawn;
  throwOf(roll: { total: number | null }, who: string, outcome: string, more?: string): Drawn;
  lastThrow(roll: SeenRoll): Drawn;
  conditions(names: string[]): Drawn[];
  clause(lead: string, text: unknown, more?: string): Drawn;
  titleOf(thing: { name: string; type: string }): Drawn;
  knownCharm(charm: object): Drawn;
  trouble(state: string): Drawn | undefined;
};

declare function patch(parent: Element, children: unknown): void;
declare function buzz(pattern: number): void;
declare function Heralds(changed: () => void): (view: View | null) => Drawn | undefined;
declare function Line(changed: () => void): {
  state: string;
  view: View | null;
  send(message: object, answered: (answer: any) => void): void;
};
declare const Story: { draw(view: Seated): unknown; opened(): void };

declare const Seat: {
  notice: { text: string; good?: boolean } | null;
  line: ReturnType<typeof Line>;
  live: boolean;
  sending: string[];
  busy(name: string): boolean;
  draw(): void;
  change(step: (event: Event) => void): (event: Event) => void;
  tell(text: string, good?: boolean, lasts?: number): void;
  ask(name: string, message: object, done?: () => void): void;
  act(me: Me, name: string, commands: object, done?: () => void): void;
};

declare const Controls: {
  send(
    name: string,
    words: unknown,
    onclick: (event: Event) => void,
    more?: { key?: string; quiet?: boolean; disabled?: boolean }
  ): Drawn;
  plain(words: unknown, step: () => void): Drawn;
  round(sign: string, label: string, onclick: (event: Event) => void, disabled?: boolean): Drawn;
  toggle(words: unknown, on: boolean, flip: () => void, disabled?: boolean): Drawn;
  choices(label: string, options: unknown[][], chosen: unknown, choose: (value: any) => void, look?: string): Drawn;
  labelled(label: string, ...body: unknown[]): Drawn;
  drawer(parts: Partial<DrawerParts> & { key: string; title: string; close: () => void; unasked?: boolean }): Drawn;
  notice(): Drawn | null;
  stepper(
    label: string,
    value: string | number,
    least: number,
    most: number,
    set: (value: number) => void,
    words?: (value: number) => unknown
  ): Drawn;
};
