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
  experiences: Record<string, number>;
  weapons: { name: string; damage: string; trait?: string; types?: string[] }[];
  entered: string[];
}

interface Me {
  id: string;
  hero: { name: string };
  numbers: Numbers;
  ids: Record<string, string>;
  classes: Record<string, [number, number]>;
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
};

declare const Rolling: { TRAITS: string[] };

declare const Table: { panel(name: string, heading: string, body: unknown): Drawn };

declare const Seat: {
  notice: { text: string; good?: boolean } | null;
  draw(): void;
  change(step: (event: Event) => void): (event: Event) => void;
  tell(text: string, good?: boolean): void;
  ask(name: string, message: object, done?: () => void): void;
  act(me: Me, name: string, commands: object, done?: () => void): void;
};

declare const Controls: {
  send(name: string, words: string, onclick: (event: Event) => void): Drawn;
  plain(words: string, step: () => void): Drawn;
  round(sign: string, label: string, onclick: (event: Event) => void): Drawn;
  choices(label: string, options: string[][], chosen: unknown, choose: (value: string) => void): Drawn;
  stepper(
    label: string,
    value: string | number,
    least: number,
    most: number,
    set: (value: number) => void,
    words?: (value: number) => unknown
  ): Drawn;
};
