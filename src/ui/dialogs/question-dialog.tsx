import type { JSX } from 'preact';
import type { Question } from '../../app/messages.ts';
import { words } from '../../i18n/words.ts';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from './dialog.tsx';

export function QuestionDialog({ question }: { readonly question: Question }): JSX.Element {
  const app = useApp();
  const { title, body, yes, no } = words.value.questions[question.about];
  const answer = (action?: () => void) => (): void => {
    app.messages.show(null);
    action?.();
  };
  return (
    <Dialog title={title}>
      <p>{body}</p>
      {question.detail && <p class="detail">{question.detail}</p>}
      <div class="answers">
        <Button label={no} onPress={answer(question.onNo)} />
        <Button look="main" label={yes} onPress={answer(question.onYes)} />
      </div>
    </Dialog>
  );
}
