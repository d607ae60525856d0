import type { JSX } from 'preact';

/** A line of phrases with dots between them. It wraps between phrases before it wraps inside one. */
export function DotSeparatedText({ line }: { readonly line: string }): JSX.Element {
  const phrases = line.split(' · ');
  return (
    <small>
      {phrases.map((phrase, index) =>
        index < phrases.length - 1 ? (
          [<span key={index} class="phrase">{`${phrase} ·`}</span>, ' ']
        ) : (
          <span key={index} class="phrase">
            {phrase}
          </span>
        ),
      )}
    </small>
  );
}
