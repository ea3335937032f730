import manifest from '../../package.json' with { type: 'json' };

/** Each entry point, as users import it, with its ESM types inside the package. */
export const entries = Object.entries(manifest.exports).flatMap(([subpath, target]) =>
  typeof target === 'string' ? [] : [{ name: manifest.name + subpath.slice(1), types: target.import.types }],
);
