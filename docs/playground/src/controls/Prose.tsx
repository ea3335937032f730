/** An item of a list in the narrator's plain text, with two spaces for each list around its own. */
const ITEM = /^((?: {2})*)• (.*)/;

/** Narration, a paragraph to a line. An outline keeps its levels. */
export function Prose({ text }: { text: string }) {
  return text.split('\n').map((line, index) => {
    const [, indent, item] = ITEM.exec(line) ?? [];
    if (indent === undefined) return line && <p key={index}>{line}</p>;
    return (
      <p key={index}>
        <span className="item" style={{ marginLeft: `${indent.length / 2 + 1}em` }}>
          {item}
        </span>
      </p>
    );
  });
}
