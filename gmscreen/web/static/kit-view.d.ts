// As in games/daggerheart/players/kit.py, which leaves out whatever is empty.

interface KitUse {
  id: string;
  name: string;
  terms?: string;
  why?: string;
  cast?: { trait?: string; bonus?: number; attack?: boolean; hope?: number; cost?: string; optional?: boolean };
  die?: number;
  shared?: boolean;
}

interface KitRow {
  id: string;
  name: string;
  note?: string;
  uses?: KitUse[];
  fixed?: boolean;
  cost?: number;
  why?: string;
  count?: number;
  most?: number;
  gear?: boolean;
  replaces?: string[];
}

interface Me {
  kit: Record<"loadout" | "vault" | "features" | "gear" | "items" | "forms", KitRow[]> & {
    full: boolean;
    resting: boolean;
    gold: number;
    beastform: KitRow | null;
    evolving: KitUse | null;
    allies: Record<string, string>;
    edition: number;
  };
}
