declare const RELEASE: {
  id: string;
  /** The site's own, by name. */
  files: string[];
  /** The addresses of Pyxel and Python. */
  engine: string[];
};
