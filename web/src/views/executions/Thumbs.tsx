import "./Thumbs.css";
import { MessageSquareText, ThumbsDown, ThumbsUp } from "lucide-react";
import { useState } from "react";
import { useKey } from "~/api/key";
import { useAction, useMutation } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { useOnScreen } from "~/lib/useOnScreen";
import { Button } from "~/ui/Button";
import { FormDialog } from "~/ui/Dialog";
import { Field, TextArea } from "~/ui/Field";
import { showDialog } from "~/ui/showDialog";
import { useScores, type Score } from "./Scores";

const ScoreExecution = graphql(`
  mutation ScoreExecution($input: ScoreInput!) {
    scoreExecution(input: $input) {
      value
    }
  }
`);
const DeleteScore = graphql(`
  mutation DeleteScore($executionId: ID!, $name: String!) {
    deleteScore(executionId: $executionId, name: $name)
  }
`);

const name = "thumbs";

/** The signed-in key's own opinion of an execution. It is read only while in sight, since a chat has one for each turn. */
export function Thumbs({ executionId }: { executionId: string }) {
  const { key } = useKey();
  const [ref, onScreen] = useOnScreen();
  const query = useScores(executionId, { enabled: onScreen });
  const mine = query.data?.execution?.scores.find(
    (score) => score.name === name && score.source === "BACK_END" && score.author === key.name,
  );
  const rate = useAction(async (value: number) => {
    if (value === mine?.value) await roost().request(DeleteScore, { executionId, name });
    else await roost().request(ScoreExecution, { input: { executionId, name, value, comment: mine?.comment } });
    // The next click must know what this one did.
    await query.refetch();
  });
  const thumb = (value: number) => ({ "aria-pressed": mine?.value === value, busy: rate.isPending, onClick: () => rate.mutate(value) });
  return (
    <div ref={ref} className="thumbs row" role="group" aria-label="Your rating">
      {mine && (
        <Button
          variant="ghost"
          icon={MessageSquareText}
          label={mine.comment ? "Edit your comment" : "Add a comment"}
          onClick={() => showDialog(CommentDialog, { executionId, score: mine })}
        />
      )}
      <Button variant="ghost" icon={ThumbsUp} label="Good answer" data-tone="success" {...thumb(1)} />
      <Button variant="ghost" icon={ThumbsDown} label="Bad answer" data-tone="danger" {...thumb(0)} />
    </div>
  );
}

function CommentDialog({ executionId, score, onClose }: { executionId: string; score: Score; onClose: () => void }) {
  const [comment, setComment] = useState(score.comment ?? "");
  const save = useMutation(ScoreExecution, { inline: true, success: "Saved your comment", onSuccess: onClose });
  return (
    <FormDialog
      title={score.value === 0 ? "What was wrong?" : "What was good?"}
      submit="Save"
      mutation={save}
      onSubmit={() => save.mutate({ input: { executionId, name, value: score.value, comment: comment.trim() || null } })}
      onClose={onClose}
    >
      <Field label="Comment" hint="It is kept with your rating. The agent does not see it.">
        <TextArea value={comment} onValue={setComment} />
      </Field>
    </FormDialog>
  );
}
