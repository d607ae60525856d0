import type { JSX } from 'preact';
import { useMessages } from './context.ts';
import { Button } from './controls/button.tsx';
import { Dialog } from './dialog.tsx';
import type { Question } from './messages.ts';

export function QuestionDialog({ question }: { readonly question: Question }): JSX.Element {
  const messages = useMessages();
  const { title, body, yes, no } = question.text();
  const { prefersNo } = question;
  const answer = (action?: () => void) => (): void => {
    messages.show(null);
    action?.();
  };
  return (
    <Dialog title={title}>
      <p>{body}</p>
      {question.detail && <p class="detail">{question.detail}</p>}
      <div class="answers">
        <Button look={prefersNo ? 'main' : 'plain'} label={no} onPress={answer(question.onNo)} />
        <Button look={prefersNo ? 'plain' : 'main'} label={yes} onPress={answer(question.onYes)} />
      </div>
    </Dialog>
  );
}
