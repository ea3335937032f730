/** Narration, a paragraph to a line. */
export function Prose({ text }: { text: string }) {
  return text.split('\n').map((line, index) => line && <p key={index}>{line}</p>);
}
