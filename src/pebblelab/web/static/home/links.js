// The home page's other doors. Each shows if its page exists, with its words from home.toml.

export const LINKS = [
  { page: "journey", icon: "map" },
  { page: "puzzles", icon: "puzzle" },
  { page: "explorer", icon: "search" },
  { page: "room", icon: "people" },
  { page: "print", icon: "print" },
];
