// The parts of the server's view that a player's turn uses. They add to those in globals.d.ts.

/** As `Sheet` in games/daggerheart/players/public.py. */
type Counts = Record<"hope" | "stress" | "hp" | "armor", Track>;

interface Hero {
  name: string;
  calling: string;
  conditions: string[];
  sheet: Counts | null;
}

interface SeenRoll {
  who: string;
  outcome: string;
  mood: "hope" | "fear" | "ill" | "text";
  total: number | null;
  dice: [number, number] | null;
  open: boolean;
}

/** These three are as in games/daggerheart/players/turn.py. */
interface Target {
  id: string;
  name: string;
  foe: boolean;
}

interface Arm {
  id: string;
  name: string;
  damage: string;
  trait: string | null;
  bonus: number;
}

interface Ally {
  id: string;
  name: string;
  rolling: boolean;
  judged: boolean;
}

/** These are as in games/daggerheart/players/asked.py. */
interface Asked {
  kind: string;
  moves?: number;
}

interface AskedBlow extends Asked {
  by: string;
  damage: number | null;
  type: string;
  direct: boolean;
  to_hit: number | null;
  hp: number | null;
  armor: boolean;
}

interface AskedReaction extends Asked {
  by: string;
  traits: string[];
}

interface AskedRoll extends Asked {
  what: string;
  modifier: number;
  edge: number;
}

interface AskedHit extends Asked {
  on: string;
  weapon: string;
  damage: string;
  dice: number[];
  notes: string[];
  added: number | null;
  critical: boolean;
  either_type: boolean;
}

interface AskedSplit extends Asked {
  points: number;
}

interface AskedDowntime extends Asked {
  rest: "short" | "long";
  moves: number;
  begun: boolean;
  tier: number;
  may_borrow: boolean;
  projects: { id: string; name: string; left: number }[];
}

/** As `OwnCharm` in games/salt_and_thorn/players/own.py. */
interface Charm {
  id: string;
  name: string;
  type: string;
  observance: string;
  belief: string;
  faces: { face: string; text: string }[];
  great: string;
  trait: string | null;
}

interface Me {
  awake: boolean;
  away: boolean;
  waiting: Asked | null;
  ask: string;
  undo: { tap: string; words: string } | null;
  sent: { what: string; total: number; call: string; ahead: number } | null;
  turn: {
    targets: Target[];
    arms: Arm[];
    allies: Ally[];
    helping: string;
    helpers: string[];
    blazing: boolean;
    result: SeenRoll | null;
  };
  /** These three are only in Salt and Thorn. */
  charms: Charm[];
  temptation?: {
    bargain: number | null;
    offered: string;
    sweeten: string | null;
    hope: number;
    may_stand: boolean;
  } | null;
  unleashing?: string;
}

interface Public {
  name: string;
  session: number;
  party: Hero[];
  roll: SeenRoll | null;
  /** These three are only in Salt and Thorn. */
  reckoning: object;
  wishes: string[];
  charms: { name: string }[];
}

interface View {
  me: Me | null;
  table: Public;
  seats: { id: string; name: string; taken: boolean }[];
}

interface DrawerParts {
  colour?: string;
  under?: unknown;
  body: unknown;
  foot: unknown;
}
